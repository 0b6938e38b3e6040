from django.urls import path

from recovery import views

urlpatterns = [
    path("workouts/<int:pk>/summary/", views.summary, name="workout-summary"),
    path("api/recovery", views.api, name="api-recovery"),
]
