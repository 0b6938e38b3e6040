from django.urls import path

from training.log.progress import log_page
from training.log.progress import views as progress
from training.log.review import dumbbell_views as dumbbells
from training.log.review import own_exercise_views as own_exercises
from training.log.review import views as review
from training.log.routines import views as routines
from training.log.workouts.views import entries, sets, start, workouts

urlpatterns = [
    path("log/", log_page.history, name="history"),
    path("workouts/start/", start.empty, name="workout-start"),
    path("workouts/new/", workouts.backdate, name="workout-new"),
    path("workouts/<int:pk>/edit/", workouts.edit, name="workout-edit"),
    path("workouts/<int:pk>/finish/", workouts.finish, name="workout-finish"),
    path("workouts/<int:pk>/resume/", workouts.resume, name="workout-resume"),
    path("workouts/<int:pk>/delete/", workouts.delete, name="workout-delete"),
    path("workouts/<int:pk>/repeat/", start.repeat, name="workout-repeat"),
    path("workouts/<int:pk>/routine/", routines.from_workout, name="workout-to-routine"),
    path("deletions/<int:pk>/undo/", workouts.undo, name="undo"),
    path("routines/undo/", routines.undo, name="routine-undo"),
    path("routines/set-lines/", routines.spell_out, name="set-lines"),
    path("routines/<int:pk>/edit/", routines.edit, name="routine-edit"),
    path("routines/<int:pk>/add/", routines.add_exercise, name="routine-add"),
    path("routines/<int:pk>/up/", routines.move_up, name="routine-up"),
    path("routines/<int:pk>/delete/", routines.delete, name="routine-delete"),
    path("entries/<int:pk>/arrange/", entries.arrange, name="entry-arrange"),
    path("workouts/<int:pk>/add/", entries.add, name="entry-add"),
    path("entries/<int:pk>/", entries.edit, name="entry-edit"),
    path("entries/<int:pk>/delete/", entries.delete, name="entry-delete"),
    path("entries/<int:pk>/sets/delete/", sets.delete, name="set-delete"),
    path("exercises/<slug:slug>/log/", sets.quick, name="set-quick"),
    path("sets/<uuid:pk>/confirm/", review.confirm, name="set-confirm"),
    path("progress/", progress.index, name="progress"),
    path("exercises/<slug:slug>/progress/", progress.of_exercise, name="exercise-progress"),
    path("logger/<uuid:uuid>/records/", progress.marks, name="workout-records"),
    path("review/", review.unmapped, name="review"),
    path("review/matched/", review.mapped, name="review-mapped"),
    path("review/alike/", review.alike, name="review-alike"),
    path("review/dumbbells/", dumbbells.answer, name="review-dumbbells"),
    path("settings/dumbbells/", dumbbells.settings, name="dumbbells"),
    path("review/name/", review.answer, name="review-name"),
    path("review/sets/", review.doubtful, name="review-sets"),
    path("own-exercises/", own_exercises.index, name="own-exercises"),
    path("own-exercises/new/", own_exercises.create, name="own-exercise-new"),
    path("own-exercises/<int:pk>/", own_exercises.edit, name="own-exercise"),
]
