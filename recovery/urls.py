from django.urls import path

from recovery import activity_views, summary_view, views

urlpatterns = [
    path("workouts/<int:pk>/summary/", summary_view.summary, name="workout-summary"),
    path("muscles/<slug:slug>/feeling/", views.report_feeling, name="muscle-feeling"),
    path("settings/recovery/", views.settings, name="recovery-settings"),
    path("settings/recovery/model/", views.choose_model, name="recovery-model"),
    path("activities/", activity_views.add, name="activities"),
    path("activities/delete/", activity_views.delete, name="activity-delete"),
    path("api/recovery", views.api, name="api-recovery"),
]
