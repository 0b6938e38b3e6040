from django.urls import path

from recommendations.views import api, dashboard, exercise, muscle, planning, wishes, workout

urlpatterns = [
    path("", dashboard.dashboard, name="dashboard"),
    path("muscles/<slug:slug>/", muscle.deep_dive, name="muscle"),
    path("exercises/<slug:slug>/", exercise.arithmetic, name="exercise"),
    path("exercises/<slug:slug>/variations/", exercise.variations, name="variations"),
    path("workouts/<int:pk>/advice/", workout.advice, name="workout-advice"),
    path("entries/<int:pk>/swap/", workout.swap, name="entry-swap"),
    path("plan/", planning.plan, name="plan"),
    path("plan/start/", planning.start, name="plan-start"),
    path("routines/<int:pk>/", planning.routine, name="routine"),
    path("routines/<int:pk>/swap/", planning.swap_for_good, name="routine-swap"),
    path("settings/favourites/", wishes.index, name="wishes"),
    path("exercises/<slug:slug>/prefer/", wishes.prefer, name="exercise-prefer"),
    path("muscles/<slug:slug>/rest/", wishes.rest, name="muscle-rest"),
    path("api/recommendations", api.recommendations, name="api-recommendations"),
]
