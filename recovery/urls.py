from django.urls import path

from recovery.views import activities, feelings, pictures, settings
from training.library.pictures.views import picture

urlpatterns = [
    path("muscles/<slug:slug>/feeling/", feelings.report_feeling, name="muscle-feeling"),
    path("settings/recovery/", settings.edit, name="recovery-settings"),
    path("settings/recovery/model/", settings.choose_model, name="recovery-model"),
    path("activities/", activities.add, name="activities"),
    path("activities/delete/", activities.delete, name="activity-delete"),
    path("exercises/<slug:slug>/picture.svg", picture, name="exercise-picture"),
    path("exercises/<slug:slug>/muscles.svg", pictures.muscles, name="exercise-muscles"),
]
