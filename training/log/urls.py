from django.urls import path

from training.log.views import entries, own_exercises, review, sets, workouts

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
    path("sets/<uuid:pk>/confirm/", review.confirm, name="set-confirm"),
    path("review/", review.unmapped, name="review"),
    path("review/matched/", review.mapped, name="review-mapped"),
    path("review/name/", review.answer, name="review-name"),
    path("review/sets/", review.doubtful, name="review-sets"),
    path("own-exercises/", own_exercises.index, name="own-exercises"),
    path("own-exercises/new/", own_exercises.create, name="own-exercise-new"),
    path("own-exercises/<int:pk>/", own_exercises.edit, name="own-exercise"),
]
