"""The kit's two parts, and when a phone has to fetch each again."""

import json
from datetime import timedelta

import pytest
from django.utils import timezone

from recommendations.logger.blocks import LoggerSettings, block_of
from recommendations.state import read_situation
from recommendations.workout.coached import coach_workout
from tests.support.factories import AthleteFactory, log_workout
from training.log.outline import Outline, Slot

KIT, BENCH = "/offline/kit/", "barbell-bench-press"


@pytest.fixture(autouse=True)
def clock(time_machine):
    time_machine.move_to(timezone.now().replace(hour=9, minute=5), tick=False)


def test_the_kit_is_sent_again_only_after_a_write_or_the_half_hour(client, athlete, time_machine):
    def status_after(change):
        etag = client.get(KIT)["ETag"]
        change()
        return client.get(KIT, headers={"If-None-Match": f"W/{etag}"}).status_code

    assert status_after(lambda: time_machine.shift(timedelta(minutes=20))) == 304
    assert status_after(lambda: time_machine.shift(timedelta(minutes=10))) == 200
    assert status_after(lambda: log_workout(athlete, {BENCH: [(100, 5)]})) == 200
    assert status_after(lambda: client.force_login(AthleteFactory())) == 200


def test_the_library_is_the_same_for_everyone_and_kept_for_good(client, athlete):
    log_workout(athlete, {BENCH: [(100, 5)]}, started_at=timezone.now() - timedelta(400))
    kit = client.get(KIT).json()
    assert [each["block"]["key"] for each in kit["exercises"]] == [BENCH]
    client.force_login(AthleteFactory(unit="lb"))
    assert client.get(KIT).json()["library"] == kit["library"]
    assert "immutable" in client.get(kit["library"])["Cache-Control"]
    assert client.get("/offline/library/?v=older").status_code == 404


def test_after_a_workout_it_offers_the_one_that_today_has_for_tomorrow(client, athlete):
    client.post("/routines/new/", {"starter": "Push / pull / legs"})
    log_workout(athlete, {BENCH: [(100, 5)] * 3}, started_at=timezone.now())
    first = client.get(KIT).json()["starts"][0]
    assert (first["label"], first["title"]) == (
        "Your next workout",
        client.get("/").context["plan"].name,
    )


@pytest.mark.parametrize(("unit", "dumbbells"), [("kg", ""), ("lb", "both")])
def test_a_patterns_rows_are_what_the_coach_gives_each_of_its_exercises(
    client, athlete, unit, dumbbells
):
    athlete.unit, athlete.dumbbells = unit, dumbbells
    athlete.save()
    kit = client.get(KIT).json()
    library, situation = client.get(kit["library"]).json(), read_situation(athlete)
    outline = Outline(slots=tuple(Slot(situation.by_slug[slug]) for slug in kit["order"]))
    settings = LoggerSettings.read(athlete)
    for coached in coach_workout(situation, outline).slots:
        block = json.loads(json.dumps(block_of(coached, settings, ranks_choices=False)))
        shared = library["exercises"][block["key"]]
        named = {"key": block["key"], "name": shared["name"]}
        about = shared["about"] | {"history": []}
        assert kit["first_rows"][shared["pattern"]] | named | {"about": about} == block
