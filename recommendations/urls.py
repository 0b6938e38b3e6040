from django.urls import path

from recommendations.first_run import views as first_run
from recommendations.logger import phone_views
from recommendations.logger import views as logger
from recommendations.plan import for_good_views
from recommendations.plan import views as plan
from recommendations.programme import editor
from recommendations.programme import views as programme
from recommendations.views import (
    dashboard,
    exercise,
    gyms,
    joints,
    muscle,
    new_routine,
    preferences,
    routine_list,
    stalls,
    summary,
)
from recommendations.week import builder_views
from recommendations.week import page as week_page

urlpatterns = [
    path("", dashboard.dashboard, name="dashboard"),
    path("start/", first_run.history, name="first-run"),
    path("start/equipment/", first_run.equipment, name="first-run-equipment"),
    path("start/time/", first_run.time, name="first-run-time"),
    path("week/build/", builder_views.build, name="week-build"),
    path("plan/swap/", for_good_views.in_found_day, name="day-swap"),
    path("routines/", routine_list.index, name="routines"),
    path("routines/new/", new_routine.create, name="routine-new"),
    path("muscles/<slug:slug>/", muscle.deep_dive, name="muscle"),
    path("exercises/<slug:slug>/", exercise.arithmetic, name="exercise"),
    path("exercises/<slug:slug>/variations/", exercise.variations, name="variations"),
    path("exercises/<slug:slug>/stall/", stalls.remedies, name="stall"),
    path("exercises/<slug:slug>/remedy/", stalls.take_remedy, name="stall-remedy"),
    path("exercises/<slug:slug>/remedy/undo/", stalls.undo, name="stall-undo"),
    path("easy-week/", stalls.easy_week, name="easy-week"),
    path("workouts/<int:pk>/", logger.detail, name="workout"),
    path("workouts/<int:pk>/summary/", summary.summary, name="workout-summary"),
    path("entries/<int:pk>/sets/", logger.save_set, name="set-save"),
    path("changes/", phone_views.change, name="change"),
    path("logger/<uuid:uuid>/", phone_views.snapshot, name="snapshot"),
    path("offline/", phone_views.offline_page, name="offline"),
    path("offline/kit/", phone_views.kit, name="kit"),
    path("offline/library/", phone_views.kit_library, name="kit-library"),
    path("search/", phone_views.search, name="search"),
    path("entries/<int:pk>/swap/", logger.swap, name="entry-swap"),
    path("plan/", plan.plan, name="plan"),
    path("plan/start/", plan.start, name="plan-start"),
    path("week/", week_page.week, name="week"),
    path("week/mend/", week_page.mend, name="week-mend"),
    path("week/mend/undo/", week_page.undo, name="week-undo"),
    path("routines/from-log/", plan.save_days, name="routines-from-log"),
    path("routines/<int:pk>/", plan.routine, name="routine"),
    path("routines/<int:pk>/start/", plan.start_routine, name="routine-start"),
    path("routines/<int:pk>/swap/", for_good_views.in_routine, name="routine-swap"),
    path("programmes/", programme.index, name="programmes"),
    path("shipped-programmes/<slug:slug>/", programme.shipped, name="programme-shipped"),
    path("programmes/<int:pk>/", programme.detail, name="programme"),
    path("programmes/<int:pk>/start/", programme.start, name="programme-start"),
    path("programmes/<int:pk>/copy/", programme.copy, name="programme-copy"),
    path("programmes/<int:pk>/for-good/", for_good_views.in_programme, name="programme-for-good"),
    path("programmes/<int:pk>/steer/", programme.steer, name="programme-steer"),
    path("programmes/<int:pk>/file/", programme.download, name="programme-file"),
    path("programmes/<int:pk>/edit/", editor.edit, name="programme-edit"),
    path("programmes/<int:pk>/day/", editor.edit_day, name="programme-day"),
    path("programmes/<int:pk>/add/", editor.add, name="programme-add"),
    path("programmes/<int:pk>/swap/", editor.swap, name="programme-swap"),
    path("gyms/", gyms.index, name="gyms"),
    path("gyms/switch/", gyms.switch, name="gym-switch"),
    path("gyms/<int:pk>/", gyms.edit, name="gym"),
    path("gyms/<int:pk>/delete/", gyms.delete, name="gym-delete"),
    path("settings/favourites/", preferences.index, name="preferences"),
    path("settings/joints/", joints.index, name="joints"),
    path("settings/joints/end/", joints.end, name="joint-end"),
    path("exercises/<slug:slug>/prefer/", preferences.prefer, name="exercise-prefer"),
    path("muscles/<slug:slug>/rest/", preferences.rest, name="muscle-rest"),
]
