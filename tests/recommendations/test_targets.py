"""The plan, the logger, `targets` and /api/targets all show the one coach."""

import json
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from tests.support.factories import log_workout
from tests.support.html import squeezed
from tests.support.sets import blocks, rows, send, send_change
from training.log.lookups import workout_in_progress

BENCH = "barbell-bench-press"
PUSH = {
    BENCH: [(40, 10), (60, 8), (80, 5)],
    "dumbbell-shoulder-press": [(20, 12)] * 2,
    "triceps-pushdown": [(30, 12), (35, 10), (40, 9)],
}


@pytest.fixture
def pushed(athlete):
    return log_workout(athlete, PUSH, started_at=timezone.now() - timedelta(6), title="Push")


def run(*words):
    call_command(*words, "--user", "ada", "--json", stdout=(output := StringIO()))
    return json.loads(output.getvalue())


def as_rows(targets):
    return [(f"{each['weight']:g}", str(each["reps"]), "planned") for each in targets]


def test_they_all_give_the_same_sets(client, athlete, pushed):
    planned = run("plan")["exercises"]
    client.post(f"/workouts/{pushed.pk}/repeat/")
    workout = workout_in_progress(athlete)
    for place, exercise in enumerate(planned):
        answer = run("targets", "--exercise", exercise["slug"], "--workout", "Push")
        assert answer == client.get(f"/api/targets?exercise={exercise['slug']}&workout=Push").json()
        assert answer["sets"] == exercise["targets"]
        assert as_rows(answer["sets"]) == rows(workout, place)
        assert exercise["next_load"]["weight"] == max(each["weight"] for each in answer["sets"])

    send(client, workout.entries.first(), weight="45", reps="10")
    answer = run("targets", "--exercise", BENCH, "--workout", "Push", "--done", "45x10")
    assert as_rows(answer["sets"]) == rows(workout)[1:]
    offered = blocks(workout)[0]["targets"][0]["choices"]
    assert [float(each["weight"]) for each in offered] == [c["weight"] for c in answer["choices"]]


def test_the_log_is_seen_strictly_before_the_time_asked_for(pushed):
    def weight_at(moment):
        return run("targets", "--exercise", BENCH, "--at", moment.isoformat())["sets"][-1]["weight"]

    assert weight_at(pushed.started_at) == 20
    assert weight_at(pushed.started_at + timedelta(seconds=1)) == 80


def test_a_set_beyond_the_plan_has_choices(pushed):
    answer = run("targets", "--exercise", BENCH, "--done", "20x10w, 40x10,60x8,80x6@9")
    assert answer["sets"] == []
    assert answer["choices"][0]["reps"]


def test_a_routine_gives_its_sets_and_range(client, pushed):
    client.post("/routines/new/", {"starter": "Push / pull / legs"})
    assert len(run("targets", "--exercise", "barbell-row", "--routine", "pull")["sets"]) == 3


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("", "exercise"),
        ("exercise=zorb", "exercise"),
        (f"exercise={BENCH}&routine=None", "routine"),
        (f"exercise={BENCH}&done=80", "done"),
        (f"exercise={BENCH}&done=80x", "done"),
        (f"exercise={BENCH}&done={'80x5,' * 101}", "done"),
    ],
)
def test_a_bad_parameter_is_named(client, query, name):
    response = client.get(f"/api/targets?{query}")
    assert (response.status_code, response.json()["error"].split(":")[0]) == (400, name)


def test_the_command_prints_a_table_or_one_error(pushed):
    call_command("targets", "--user", "ada", "--exercise", BENCH, stdout=(output := StringIO()))
    assert output.getvalue().splitlines()[-1].split() == ["normal", "80", "6"]
    with pytest.raises(CommandError, match="--exercise"):
        run("targets")


def test_one_change_adds_the_warm_ups_and_one_skips_them(client, athlete):
    log_workout(athlete, {BENCH: [(100, 9)]}, started_at=timezone.now() - timedelta(6))
    client.post("/workouts/start/", {"exercise": BENCH})
    workout = workout_in_progress(athlete)
    entry = workout.entries.get()
    send_change(client, "plan-warm-ups", entry.uuid, wanted=True)
    assert [weight for weight, _, _ in rows(workout)] == ["20", "50", "70", "85", "100"]
    client.post(f"/entries/{entry.pk}/arrange/", {"action": "skip-warm-up"})
    assert rows(workout) == [("100", "10", "planned")]


def test_a_gyms_weights_are_learned_and_can_be_corrected(client, athlete, pushed):
    url = f"/gyms/{athlete.gyms.get().pk}/"
    assert "used here: 20." in squeezed(client.get(url))
    form = {"unit": "kg", "plates": "20, 10, 2,5 0.5", "heaviest_dumbbell": "20"}
    form |= {each.html_name: each.value() for each in client.get(url).context["inventory"]}
    form["name"] = "Shed"
    client.post(url, form | {"bar-barbell": "15", "step-triceps-pushdown": "2,5"})
    weights = athlete.gyms.get().weights
    assert (weights["plates"], weights["bars"]) == ([20, 10, 2.5, 0.5], {"barbell": 15})
    assert "No heavier" in run("targets", "--exercise", "dumbbell-shoulder-press")["reason"]
    too_hard = run("targets", "--exercise", "back-squat", "--done", "16x8@10")
    assert too_hard["sets"][0]["weight"] == 15

    refused = client.post(url, form | {"plates": "20,10,5"})
    assert (refused.status_code, athlete.gyms.get().weights) == (422, weights)
    assert "with spaces" in refused.text
