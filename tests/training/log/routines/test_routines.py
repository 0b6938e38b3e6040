from datetime import timedelta

import pytest
from django.utils import timezone

from tests.support.factories import SetFactory, log_workout
from tests.support.sets import blocks
from training.log.lookups import workout_in_progress
from training.log.order import superset_letters
from training.log.outline import STARTERS


def items(routine):
    return list(routine.items.values_list("exercise__slug", "sets", "rep_min", "rep_max"))


def form_of(client, routine, **changes):
    fields = client.get(f"/routines/{routine.pk}/edit/").context["form"]
    return {field.name: field.value() for field in fields} | changes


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
    assert (routine.name, items(routine)) == ("Legs", [("back-squat", 3, 6, 8)])


def test_moving_an_exercise_saves_what_was_typed_and_keeps_the_place(client, push):
    first, _, third, *_ = (item.pk for item in push.items.all())
    form = form_of(client, push, then=f"up:{third}", **{f"sets-{first}": "5 × 5 – 8"})
    assert client.post(f"/routines/{push.pk}/edit/", form).url.endswith(f"#row-{third}")
    assert items(push)[0] == ("barbell-bench-press", 5, 5, 8)
    assert push.items.all()[1].pk == third


def test_a_routine_that_is_saved_untouched_stays_as_it_was(client, push):
    push.items.filter(position=1).update(rep_min=None, rep_max=None)
    before = items(push)
    client.post(f"/routines/{push.pk}/edit/", form_of(client, push))
    assert items(push) == before


def test_a_mistake_is_named_where_it_stands(client, push):
    before, field = items(push), f"sets-{push.items.last().pk}"
    response = client.post(f"/routines/{push.pk}/edit/", form_of(client, push, **{field: "3x20-8"}))
    assert response.context["form"].errors == {field: ["“3x20-8” has its range backwards."]}
    assert "autofocus" in response.text
    assert items(push) == before


def test_a_new_routine_is_made_with_its_first_exercise(client, athlete):
    assert client.get("/routines/new/").status_code == 200
    assert not athlete.routines.exists()
    client.post("/routines/new/", {"exercise": "plank"})
    assert items(athlete.routines.get()) == [("plank", 3, None, None)]


@pytest.mark.parametrize(
    ("lines", "rows"),
    [
        ("1x5 @50% w, 2x3+ @85%", [("57.5", "5"), ("97.5", "3"), ("97.5", "3")]),
        ("1x3 @8, 2x5 @90%", [("100", "3"), ("90", "5"), ("90", "5")]),
        ("2x5 @225lb", [("100", "5")] * 2),
    ],
)
def test_set_lines_become_the_loggers_rows(client, athlete, push, lines, rows):
    earlier = timezone.now() - timedelta(5)
    log_workout(athlete, {"barbell-bench-press": [(100, 5)]}, started_at=earlier)
    typed = {f"sets-{push.items.first().pk}": lines}
    client.post(f"/routines/{push.pk}/edit/", form_of(client, push, **typed))
    client.post(f"/routines/{push.pk}/start/")
    targets = blocks(workout_in_progress(athlete))[0]["targets"]
    assert [(row["figures"]["weight"], row["figures"]["reps"]) for row in targets] == rows


def edit(client, routine, **changes):
    url = f"/routines/{routine.pk}/edit/"
    return client.post(url, form_of(client, routine, **changes), follow=True)


@pytest.mark.parametrize(("typed", "reps"), [("6 - 9", (6, 9)), ("5", (5, 5)), ("", (None, None))])
def test_the_steppers_fields_give_the_sets_and_the_reps(client, push, typed, reps):
    first = push.items.first().pk
    edit(client, push, **{f"count-{first}": "4", f"reps-{first}": typed})
    assert items(push)[0] == ("barbell-bench-press", 4, *reps)


@pytest.mark.parametrize(
    ("name", "typed"), [("count", "0"), ("count", ""), ("reps", "9-6"), ("reps", "1001")]
)
def test_a_bad_figure_in_a_stepper_saves_nothing(client, push, name, typed):
    before, field = items(push), f"{name}-{push.items.first().pk}"
    assert list(edit(client, push, **{field: typed}).context["form"].errors) == [field]
    assert items(push) == before


def test_rows_are_stored_in_the_order_in_which_the_page_sends_them(client, push):
    first, second, *others = push.items.values_list("pk", flat=True)
    edit(client, push, order=[second, "gone", first])
    assert list(push.items.values_list("pk", flat=True)) == [second, first, *others]


def test_a_removed_row_comes_back_in_its_place_and_its_superset(client, push):
    second = push.items.all()[1].pk
    assert edit(client, push, then=f"join:{second}").text.count("Superset A") == 2
    before = list(push.items.values())
    page = edit(client, push, then=f"remove:{second}")
    assert "Superset A" not in page.text
    edit(client, push, then=f"undo:{page.context['removed'].change}")
    assert list(push.items.values()) == before


def test_the_list_marks_only_the_routine_that_is_too_tired(client, athlete, push):
    log_workout(athlete, {"back-squat": [(100, 8)] * 10})
    page = client.get("/routines/")
    assert [day.name for day, tired in page.context["days"] if tired] == ["Legs"]
    assert "Too tired today: quad" in page.text


def test_supersets_are_lettered_in_order_and_a_row_left_alone_is_in_none():
    assert superset_letters([4, 4, 2, 2, None, None, 7]) == ["A", "A", "B", "B", "", "", ""]
