from datetime import timedelta

import pytest
from django.utils import timezone

from tests.support.factories import SetFactory, log_workout
from training.log.lookups import workout_in_progress
from training.log.outline import STARTERS


def items(routine):
    return list(routine.items.values_list("exercise__slug", "sets", "rep_min", "rep_max"))


def form_of(routine, **changes):
    form = {"name": routine.name, "in_rotation": "on"}
    for item in routine.items.values("id", "sets", "rep_min", "rep_max"):
        form |= {f"{item['id']}-{name}": value for name, value in item.items()}
    return form | changes


@pytest.fixture
def push(client, athlete):
    client.post("/routines/new/", {"starter": "Push / pull / legs"})
    return athlete.routines.first()


@pytest.mark.parametrize("programme", STARTERS)
def test_every_starter_can_be_added(client, athlete, programme):
    client.post("/routines/new/", {"starter": programme})
    assert [routine.name for routine in athlete.routines.all()] == list(STARTERS[programme])


def test_the_rotation_moves_on_after_a_real_workout_and_wraps(client, athlete, push):
    def up_next():
        return client.get("/routines/").context["next"].name

    for routine, following in zip(athlete.routines.all(), ["Pull", "Legs", "Push"], strict=True):
        client.post(f"/routines/{routine.pk}/start/")
        workout = workout_in_progress(athlete)
        SetFactory(entry=workout.entries.first())
        assert up_next() == routine.name
        SetFactory.create_batch(2, entry=workout.entries.first())
        client.post(f"/workouts/{workout.pk}/finish/")
        assert up_next() == following


def test_last_times_warm_ups_are_not_among_a_routines_sets(client, athlete, push):
    earlier = log_workout(athlete, {}, started_at=timezone.now() - timedelta(3))
    SetFactory(entry__workout=earlier, kind="warmup")
    client.post(f"/routines/{push.pk}/start/")
    entry = workout_in_progress(athlete).entries.first()
    assert (entry.planned_sets, entry.rep_min, entry.rep_max) == (3, 5, 8)


def test_a_workout_becomes_a_routine_with_the_range_of_its_heavy_sets(client, athlete):
    workout = log_workout(athlete, {"back-squat": [(40, 15), (100, 8), (100, 5)]}, title="Legs")
    client.post(f"/workouts/{workout.pk}/routine/")
    routine = athlete.routines.get()
    assert (routine.name, items(routine)) == ("Legs", [("back-squat", 3, 5, 8)])


def test_moving_an_exercise_also_saves_what_was_typed(client, push):
    first = push.items.first().pk
    client.post(
        f"/routines/{push.pk}/edit/", form_of(push, then=f"down:{first}", **{f"{first}-sets": 5})
    )
    assert items(push)[1] == ("barbell-bench-press", 5, 5, 8)


def test_a_rep_range_must_ascend(client, push):
    before, field = items(push), f"{push.items.first().pk}-rep_min"
    response = client.post(f"/routines/{push.pk}/edit/", form_of(push, **{field: 20}))
    assert "Enter 20 or more." in response.text
    assert items(push) == before
