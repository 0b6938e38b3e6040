"""An account with a row in every archived table, and ways to look at accounts and archives."""

import gzip
import json
from datetime import timedelta
from decimal import Decimal

from django.apps import apps
from django.test import Client
from django.utils import timezone

from recovery.models import RecoverySettings
from tests.support.factories import EntryFactory, SetFactory, log_workout
from tests.support.programmes import do_session, start_session
from training.athletes.revision import REVISIONS
from training.equipment.gyms import create_gym, switch_to
from training.exchange.archive.export_account import export_account
from training.library.lift import Lift
from training.library.models import Exercise
from training.library.own_exercises import save_own_exercise
from training.log.lookups import get_lift
from training.log.models import ChosenRemedies
from training.log.outline import Outline, Slot
from training.log.programmes import store
from training.log.programmes.editing import with_exercises
from training.log.programmes.text_file import read_definition
from training.log.routine_store import save_routine
from training.log.set_lines import parse_lines
from training.log.week_answers import Answers
from training.log.week_targets import save_answers


def fill(athlete):
    """The athlete has to be ada, whom the programme's helpers name."""
    now = timezone.now()
    athlete.unit, athlete.time_zone, athlete.weekly_sets = "lb", "Asia/Tokyo", 14
    athlete.dumbbells = "both"
    athlete.rotation_after = now - timedelta(400)
    athlete.save()
    save_answers(athlete, Answers("size", 4, 50, ("chest",), ("calves",)))
    athlete.body_weights.update(date=athlete.today() - timedelta(40), weight=Decimal("91.5"))
    lift = Lift("", "Zorb Lift", "legs", (("quads", 90),), frozenset({"barbell"}))
    own, bench = save_own_exercise(athlete, lift), get_lift(athlete, "barbell-bench-press")
    Exercise.objects.get(pk=own.id).aliases.create(name="Zorbing")
    athlete.exercise_settings.create(exercise_id=own.id, note="Seat 4", preference="favourite")
    athlete.name_answers.create(name="zorb", exercise_id=own.id)
    athlete.feelings.create(muscle="chest", level="sore", at=now - timedelta(hours=5))
    athlete.activities.create(sport="run", minutes=40, effort="hard", at=now - timedelta(1))
    ChosenRemedies.objects.create(
        athlete=athlete,
        easy_from="2025-01-06",
        easy_until="2025-01-13",
        fresh_starts={"back-squat": ["2025-01-02", [8, 12], ""]},
    )
    RecoverySettings.objects.create(
        athlete=athlete,
        model="effort",
        paces={"chest": "faster"},
        rested=["calves"],
        spared={"wrist": None, "elbow": "2020-01-01"},
    )
    gym = create_gym(athlete, "full-gym", "Garage")
    gym.weights = {"unit": "kg", "plates": [20.0, 5.0], "machine_steps": {own.slug: 5.0}}
    gym.save()
    switch_to(gym)
    slots = (Slot(own, 3, 5, 8), Slot.of_lines(bench, parse_lines("1x3 @8, 3x5 @90%")))
    routine = save_routine(athlete, Outline("Monday", slots))
    _add_past(athlete, own, gym=gym, routine=routine)
    _run_programme(athlete, own)
    return athlete


def _add_past(athlete, own, **links):
    batch = athlete.imports.create(source="Strong", file_name="strong.csv")
    athlete.imports.update(created_at=timezone.now() - timedelta(8))
    for days in (9, 2):
        sets = {own.slug: [(100 - days, 8)] * 2, "barbell-bench-press": [("62.125", 5)]}
        start = timezone.now() - timedelta(days)
        past = log_workout(athlete, sets, started_at=start, notes="Good 💪", batch=batch, **links)
    added = SetFactory(entry=EntryFactory(workout=past, exercise=None, logged_as="Mystery"), rpe=8)
    SetFactory(entry=past.entries.first(), weight=9000, review="flagged")
    batch.keys.create(
        athlete=athlete,
        start="2024-03-01T18:00:00 #2",
        sets=[["Mystery", 100.0, "kg", 5]],
        workout_uuid=past.uuid,
        added_ids=[str(added.pk)],
    )


def _run_programme(athlete, own):
    programme = store.copy_of(athlete, "5x5")
    programme.text = with_exercises(programme.text, {"back-squat": own.slug})
    programme.save()
    lifts = read_definition(programme.text).tracks
    store.start_programme(programme, dict.fromkeys(lifts, 60), dict.fromkeys(lifts, "kg"))
    do_session(athlete)
    store.record(programme, "ease", share=0.9)
    store.record(programme, "jump", day=0)
    start_session(athlete)


def pages_of(athlete):
    """The HTML of the pages that show the account's data."""
    client = Client()
    client.force_login(athlete, "django.contrib.auth.backends.ModelBackend")
    addresses = [
        *("/", "/log/", "/progress/", "/plan/", "/routines/", "/gyms/", "/body-weight/"),
        *(
            "/review/",
            "/import/",
            "/own-exercises/",
            "/settings/joints/",
            "/muscles/chest/",
            "/settings/",
        ),
        *(f"/exercises/{each.slug}/" for each in athlete.exercises.all()),
        *(f"/exercises/{each.slug}/progress/" for each in athlete.exercises.all()),
        *(f"/gyms/{each.pk}/" for each in athlete.gyms.all()),
        *(each.get_absolute_url() for each in athlete.workouts.all()),
        *(each.get_absolute_url() for each in athlete.routines.all()),
        *(each.get_absolute_url() for each in athlete.programmes.all()),
        *(f"/programmes/{each.pk}/edit/" for each in athlete.programmes.all()),
        *("/activities/", "/settings/recovery/", "/settings/favourites/", "/review/sets/"),
    ]
    responses = [client.get(address, follow=True) for address in addresses]
    assert not [a for a, r in zip(addresses, responses, strict=True) if r.status_code != 200]
    return [response.content.decode() for response in responses]


def every_row():
    models = apps.get_models(include_auto_created=True)
    rows = {model: model.objects.order_by("pk").values() for model in models}
    revisions = dict.fromkeys(REVISIONS)
    return {model: [row | revisions for row in each] for model, each in rows.items()}


def lines_of(athlete):
    return [json.loads(line) for line in gzip.decompress(export_account(athlete)).splitlines()]


def first(lines, table):
    return next(record for name, record in lines[1:-1] if name == table)


def packed(lines):
    return gzip.compress("".join(f"{json.dumps(line)}\n" for line in lines).encode())
