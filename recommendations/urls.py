from django.urls import path

from recommendations.views import api, dashboard, exercise, muscle

urlpatterns = [
    path("", dashboard.dashboard, name="dashboard"),
    path("muscles/<slug:slug>/", muscle.deep_dive, name="muscle"),
    path("exercises/<slug:slug>/", exercise.arithmetic, name="exercise"),
    path("exercises/<slug:slug>/variations/", exercise.variations, name="variations"),
    path("api/recommendations", api.recommendations, name="api-recommendations"),
]
