from django.urls import path

from recovery import activity_views, picture_views, summary_view, views
from training.library.pictures.views import picture

urlpatterns = [
    path("workouts/<int:pk>/summary/", summary_view.summary, name="workout-summary"),
    path("muscles/<slug:slug>/feeling/", views.report_feeling, name="muscle-feeling"),
    path("settings/recovery/", views.settings, name="recovery-settings"),
    path("settings/recovery/model/", views.choose_model, name="recovery-model"),
    path("activities/", activity_views.add, name="activities"),
    path("activities/delete/", activity_views.delete, name="activity-delete"),
    path("exercises/<slug:slug>/picture.svg", picture, name="exercise-picture"),
    path("exercises/<slug:slug>/muscles.svg", picture_views.muscles, name="exercise-muscles"),
    path("api/recovery", views.api, name="api-recovery"),
]
