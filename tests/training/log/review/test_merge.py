from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from tests.support.factories import AthleteFactory, EntryFactory, SetFactory, log_workout
from tests.support.programmes import do_session, programme, sets_of
from training.library.catalogue import catalogue_for
from training.library.install import install_library
from training.library.models import Exercise, ExerciseSetting, Revision
from training.library.shipped import shipped_lifts
from training.log.history.stretch import read_log
from training.log.models import Entry, RoutineItem
from training.log.outline import Outline, Slot
from training.log.programmes.store import state_of
from training.log.review.merge_exercise import CannotMerge, merge_exercise
from training.log.routine_store import save_routine

SQUAT, FRONT, BENCH, ROW = "back-squat", "front-squat", "barbell-bench-press", "barbell-row"
PAIR = "dumbbell-curl"


def exercise(slug):
    return Exercise.objects.get(slug=slug)


def merge(old, new):
    return merge_exercise(exercise(old), exercise(new))


def url_of(slug):
    return f"/admin/library/exercise/{exercise(slug).pk}/merge/"


def volume(athlete):
    now = timezone.now()
    log = read_log(athlete, catalogue_for(athlete), now - timedelta(1), now)
    return sum(entry.volume_kg for workout in log for entry in workout.entries)


def routine_of(athlete, *slots):
    lifts = catalogue_for(athlete).by_slug
    made = (Slot(lifts[slug], sets, superset=superset) for slug, sets, superset in slots)
    return save_routine(athlete, Outline("Legs", tuple(made)))


def items(routine):
    return list(routine.items.values_list("exercise__slug", "sets", "superset"))


@pytest.fixture
def admin(client, athlete):
    athlete.is_staff = athlete.is_superuser = True
    athlete.save()
    return client


@pytest.fixture
def one_arm(db):
    return Exercise.objects.create(slug="one-arm", name="Zorb Curl", category="pull").slug


def test_the_preview_counts_and_changes_nothing(admin):
    other = AthleteFactory(username="grace")
    log_workout(other, {FRONT: [(100, 5)] * 3}, title="Private")
    routine_of(other, (FRONT, 3, None), (SQUAT, 3, None))
    other.exercise_settings.create(exercise=exercise(FRONT), note="Private")
    tables = (Exercise, Entry, RoutineItem, ExerciseSetting, Revision)
    before = [list(table.objects.values()) for table in tables]
    page = admin.get(url_of(FRONT), {"target": exercise(SQUAT).pk})
    changes = page.context["changes"]
    assert (changes.sets, changes.routines, changes.settings) == (3, 1, 1)
    assert "Private" not in page.text
    assert "grace" not in page.text
    assert [list(table.objects.values()) for table in tables] == before


def test_confirming_twice_merges_once_and_a_stale_page_is_refused(admin, athlete):
    log_workout(athlete, {FRONT: [(100, 5)]})
    first, second = (admin.post(url_of(FRONT), {"target": exercise(SQUAT).pk}) for _ in range(2))
    assert first.url == second.url
    stale = admin.post(url_of(FRONT), {"target": exercise(BENCH).pk})
    assert "already been merged" in stale.text
    assert admin.post(url_of(SQUAT), {"target": exercise(FRONT).pk}).status_code == 422
    assert Entry.objects.get().exercise.slug == SQUAT


def test_only_an_admin_who_may_change_the_library_merges(client, athlete):
    form = {"target": exercise(SQUAT).pk}
    assert "login" in client.post(url_of(FRONT), form).url
    athlete.is_staff = True
    athlete.save()
    assert client.post(url_of(FRONT), form).status_code == 403
    assert not exercise(FRONT).retired


def test_an_athletes_own_exercise_is_not_merged(admin, athlete):
    own = Exercise.objects.create(owner=athlete, slug="own", name="Own", category="legs")
    assert admin.post(url_of("own"), {"target": exercise(SQUAT).pk}).status_code == 404
    assert admin.post(url_of(SQUAT), {"target": own.pk}).status_code == 422


def test_a_one_arm_lift_that_joins_a_pair_keeps_its_volume(athlete, one_arm):
    log_workout(athlete, {one_arm: [(20, 10)], PAIR: [(10, 10)]})
    assert volume(athlete) == 400
    assert merge(one_arm, PAIR).sets_marked_total == 1
    assert volume(athlete) == 400


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        (PAIR, "one-arm", "halved"),
        ("pull-up", "lat-pulldown", "change their meaning"),
        ("push-up", "dip", "of the body's weight"),
        (SQUAT, SQUAT, "itself"),
    ],
)
def test_loadings_that_cannot_be_reconciled_are_refused(one_arm, old, new, reason):
    with pytest.raises(CannotMerge, match=reason):
        merge(old, new)
    assert not exercise(old).retired


def test_settings_move_and_the_targets_stand(athlete):
    other = AthleteFactory()
    other.exercise_settings.create(exercise=exercise(FRONT), note="Belt", preference="hidden")
    settings = athlete.exercise_settings
    settings.create(exercise=exercise(FRONT), note="Belt", unit="lb", rest_seconds=90)
    settings.create(exercise=exercise(SQUAT), note="Pin 4", rest_seconds=0)
    merge(FRONT, SQUAT)
    fields = ("exercise__slug", "note", "unit", "rest_seconds", "preference")
    assert settings.values_list(*fields).get() == (SQUAT, "Pin 4 / Belt", "lb", 0, "")
    assert other.exercise_settings.values_list(*fields).get() == (SQUAT, "Belt", "", None, "hidden")


@pytest.mark.parametrize(
    ("old", "new", "logged", "expected"),
    [
        ("favourite", "hidden", FRONT, "favourite"),
        ("hidden", "favourite", FRONT, "favourite"),
        ("hidden", "", FRONT, "hidden"),
        ("hidden", "", SQUAT, ""),
        ("", "hidden", SQUAT, "hidden"),
    ],
)
def test_hiding_a_duplicate_does_not_hide_a_wanted_lift(athlete, old, new, logged, expected):
    log_workout(athlete, {logged: [(100, 5)]})
    athlete.exercise_settings.create(exercise=exercise(FRONT), preference=old)
    athlete.exercise_settings.create(exercise=exercise(SQUAT), preference=new)
    merge(FRONT, SQUAT)
    assert athlete.exercise_settings.get().preference == expected


@pytest.mark.parametrize(("steps", "kept"), [({FRONT: 5}, 5), ({FRONT: 5, SQUAT: 7}, 7)])
def test_a_gyms_step_moves(athlete, steps, kept):
    athlete.gyms.update(weights={"unit": "lb", "machine_steps": steps})
    merge(FRONT, SQUAT)
    assert athlete.gyms.get().weights == {"unit": "lb", "machine_steps": {SQUAT: kept}}


def test_a_routine_keeps_all_its_rows(athlete):
    both = routine_of(athlete, (FRONT, 2, 1), (ROW, 3, 1), (SQUAT, 5, None))
    one = routine_of(athlete, (FRONT, 2, None))
    merge(FRONT, SQUAT)
    assert items(both) == [(SQUAT, 2, 1), (ROW, 3, 1), (SQUAT, 5, None)]
    assert items(one) == [(SQUAT, 2, None)]


def test_starters_offer_the_end_of_a_chain_of_merges_once(client, athlete):
    merge(SQUAT, FRONT)
    merge(FRONT, "leg-press")
    merge(ROW, BENCH)
    install_library(shipped_lifts())
    client.post("/routines/new/", {"starter": "Full body"})
    slugs = [slug for slug, *_ in items(athlete.routines.first())]
    assert slugs == ["leg-press", BENCH, "dumbbell-lateral-raise", "crunch"]


def test_a_shipped_programme_starts_with_the_target(athlete):
    merge(SQUAT, "leg-press")
    slugs = [each["slug"] for each in programme("--start", "5x5")["exercises"]]
    assert slugs == ["leg-press", BENCH, ROW]


@pytest.mark.parametrize("target", [FRONT, BENCH])
def test_a_programme_stands_where_it_stood_and_goes_on(athlete, target):
    programme("--start", "5x5", "--weight", f"{SQUAT}=100")
    do_session(athlete)
    do_session(athlete, {SQUAT: 3})
    before = state_of(athlete.programmes.get())
    assert merge(SQUAT, target).programmes == 1
    after = state_of(athlete.programmes.get())
    assert replace(after, text=before.text) == before
    assert SQUAT not in after.definition.exercises
    assert programme()["exercises"][0]["targets"][-1]["weight"] == 102.5
    do_session(athlete)
    assert sets_of(programme(), target)[-1][0] == 105


def test_a_merge_that_would_move_a_programme_is_refused_whole(athlete):
    programme("--start", "5x5", "--weight", f"{SQUAT}=100")
    workout = do_session(athlete, only=[BENCH, ROW])
    SetFactory.create_batch(5, entry=EntryFactory(workout=workout, slug=FRONT))
    before = state_of(athlete.programmes.get())
    with pytest.raises(CannotMerge, match="programme"):
        merge(FRONT, SQUAT)
    assert state_of(athlete.programmes.get()) == before
    assert exercise(FRONT).entries.exists()
