from django.urls import path

from training.log.views import entries, sets, workouts

urlpatterns = [
    path("log/", workouts.history, name="history"),
    path("workouts/start/", workouts.start, name="workout-start"),
    path("workouts/new/", workouts.backdate, name="workout-new"),
    path("workouts/<int:pk>/", workouts.detail, name="workout"),
    path("workouts/<int:pk>/edit/", workouts.edit, name="workout-edit"),
    path("workouts/<int:pk>/finish/", workouts.end, name="workout-finish"),
    path("workouts/<int:pk>/delete/", workouts.delete, name="workout-delete"),
    path("workouts/<int:pk>/add/", entries.add, name="entry-add"),
    path("entries/<int:pk>/", entries.edit, name="entry-edit"),
    path("entries/<int:pk>/delete/", entries.delete, name="entry-delete"),
    path("entries/<int:pk>/sets/", sets.save, name="set-save"),
    path("sets/<uuid:pk>/delete/", sets.delete, name="set-delete"),
    path("exercises/<slug:slug>/log/", sets.quick, name="set-quick"),
]
