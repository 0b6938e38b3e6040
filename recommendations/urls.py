from django.urls import path

from recommendations.views import api, dashboard, exercise, muscle, workout

urlpatterns = [
    path("", dashboard.dashboard, name="dashboard"),
    path("muscles/<slug:slug>/", muscle.deep_dive, name="muscle"),
    path("exercises/<slug:slug>/", exercise.arithmetic, name="exercise"),
    path("exercises/<slug:slug>/variations/", exercise.variations, name="variations"),
    path("workouts/<int:pk>/advice/", workout.advice, name="workout-advice"),
    path("api/recommendations", api.recommendations, name="api-recommendations"),
]
