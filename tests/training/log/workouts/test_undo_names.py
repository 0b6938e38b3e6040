"""What comes back is named as it would be had it never been deleted."""

import pytest

from tests.support.factories import EntryFactory, SetFactory
from training.library.catalogue import catalogue_for
from training.library.models import Exercise
from training.log.models import Entry, Review, Set
from training.log.review.merge_exercise import merge_exercise
from training.log.review.names import answer_name, match_unmapped_entries
from training.log.workouts.delete import delete_set, delete_workout, remove_exercise
from training.log.workouts.undo import undo_deletion

NAME, CURL, SQUAT, PRESS = "Zorb", "dumbbell-curl", "back-squat", "leg-press"


def exercise(slug):
    return Exercise.objects.get(slug=slug)


def answer(athlete, slug):
    answer_name(athlete, NAME.upper(), catalogue_for(athlete).by_slug[slug])


def merge(old, new):
    merge_exercise(exercise(old), exercise(new))


def learn_name(_):
    exercise(CURL).aliases.create(name=NAME)
    match_unmapped_entries()


@pytest.fixture(autouse=True)
def one_arm(db):
    Exercise.objects.create(slug="one-arm", name="Blip Curl", category="pull")


@pytest.mark.parametrize("deleted", ["nothing", "set", "entry", "workout"])
@pytest.mark.parametrize(
    ("then", "meanwhile", "now"),
    [
        (None, lambda athlete: answer(athlete, CURL), (CURL, False, Review.FLAGGED)),
        (CURL, lambda athlete: answer(athlete, PRESS), (PRESS, False, Review.NONE)),
        (None, learn_name, (CURL, False, Review.FLAGGED)),
        ("one-arm", lambda _: merge("one-arm", CURL), (CURL, True, Review.FLAGGED)),
        (
            None,
            lambda athlete: (answer(athlete, "one-arm"), merge("one-arm", CURL)),
            (CURL, True, Review.FLAGGED),
        ),
    ],
    ids=["answered", "answered anew", "learned", "merged", "answered and merged"],
)
def test_it_follows_todays_names(athlete, deleted, then, meanwhile, now):
    entry = EntryFactory(workout__athlete=athlete, exercise=then and exercise(then), logged_as=NAME)
    done = SetFactory(entry=entry, weight=300, review=Review.FLAGGED if then == CURL else "")
    delete, target = {
        "nothing": (lambda *_: None, done.pk),
        "set": (delete_set, done.pk),
        "entry": (remove_exercise, entry.uuid),
        "workout": (delete_workout, entry.workout.uuid),
    }[deleted]
    delete(athlete, target)
    meanwhile(athlete)
    undo_deletion(athlete, target)
    columns = ("entry__exercise__slug", "entry__weight_is_total", "review")
    assert Set.objects.values_list(*columns).get() == now


def test_an_answer_from_before_the_entry_does_not_rename_it(athlete):
    answer(athlete, CURL)
    entry = EntryFactory(workout__athlete=athlete, slug=SQUAT, logged_as=NAME)
    remove_exercise(athlete, entry.uuid)
    undo_deletion(athlete, entry.uuid)
    assert Entry.objects.get().exercise.slug == SQUAT
