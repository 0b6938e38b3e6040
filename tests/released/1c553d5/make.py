"""Made the files beside it, with the code of release 1c553d5. They are never made again.

In a checkout of that release:

    FRESHSET_DATA_DIR=$(mktemp -d) PYTHONPATH=. python PATH/TO/make.py
"""

import dataclasses
import inspect
import json
import lzma
import os
import runpy
from datetime import UTC, date, datetime, timedelta
from importlib import import_module
from pathlib import Path

import django
import time_machine

os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
django.setup()

# ruff: noqa: E402, I001
from axes.models import AccessAttempt, AccessAttemptExpiration, AccessFailureLog, AccessLog
from django.conf import settings
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.models import Group, Permission
from django.test import Client

from config.models import Invitation
from recovery.models import RecoverySettings
from training.athletes.models import Athlete
from training.equipment.gyms import create_gym, stock_gym
from training.exchange.models import Upload
from training.library.lift import Lift
from training.library.models import Exercise
from training.library.own import save_own_exercise
from training.log.deleting import delete_undoably

HERE = Path(__file__).resolve().parent
questions = runpy.run_path(HERE / "questions.py")
NOW, run = questions["NOW"], questions["run"]

STRONG = """\
Date,Workout Name,Duration,Exercise Name,Set Order,Weight,Reps,Distance,Seconds,Notes,RPE
2025-03-03 18:05:09,Push,1h 5m,Bench Press (Barbell),W,45,10,0,0,,
2025-03-03 18:05:09,Push,1h 5m,Bench Press (Barbell),1,137.5,8,0,0,"Slow, paused",8.5
2025-03-11 09:30:00,Legs,42min,Squat (Barbell),1,225,5,0,0,,
2025-03-11 09:30:00,Legs,42min,Zorblax,1,20,12,0,0,,
"""
STABLE_PATHS = """
config.cli config.settings config.models recovery.models training.athletes.models
training.equipment.models training.exchange.models training.library.models training.log.models
recovery.algorithm recovery.volume recovery.effort recovery.personal
recommendations.opportunity recommendations.risk recommendations.ranking
recommendations.situation recommendations.swaps recommendations.plan
training.library.lift training.log.values training.exchange.readers
"""


def exercise(slug):
    return Exercise.objects.get(slug=slug)


def add_workout(athlete, title, day, **fields):
    start = datetime(2025, 3, day, 11, tzinfo=UTC)
    end = start + timedelta(minutes=50)
    return athlete.workouts.create(
        title=title, started_at=start, ended_at=end, date=start.date(), **fields
    )


def add_entry(workout, slug, *sets, **fields):
    lift = exercise(slug)
    entry = workout.entries.create(
        position=workout.entries.count(), exercise=lift, logged_as=lift.name, **fields
    )
    for position, values in enumerate(sets):
        done_at = workout.started_at + timedelta(minutes=10 * entry.position + position)
        entry.sets.create(position=position, done_at=done_at, **{"unit": "kg", **values})
    return entry


def fill_log(ada):
    own = save_own_exercise(
        ada,
        Lift("", "Sandbag Heave", "pull", (("lats", 80), ("biceps", 40)), frozenset({"barbell"})),
    )
    ada.name_answers.create(name="The Usual", exercise_id=own.id)
    routine = ada.routines.create(name="Upper", position=0)
    for position, slug in enumerate(["barbell-bench-press", "barbell-row", "dip"]):
        routine.items.create(
            position=position,
            exercise=exercise(slug),
            sets=3,
            rep_min=5,
            rep_max=8,
            superset=1 if position < 2 else None,
        )
    five = {"weight": "80", "reps": 5}
    upper = add_workout(ada, "Upper", 12, routine=routine, notes="=Tab\t, line\n and \U0001f4aa")
    add_entry(
        upper,
        "barbell-bench-press",
        {"kind": "warmup", "weight": "40", "reps": 10},
        {"weight": "82.125", "reps": 5, "rpe": "8.5", "notes": "Paused"},
        {"kind": "failure", "weight": "80", "reps": 7},
        {"kind": "drop", "weight": "60", "reps": 9},
        {"weight": "8000", "reps": 5, "review": "flagged"},
        superset=1,
    )
    row = {"weight": "155", "unit": "lb", "reps": 8}
    rows = add_entry(upper, "barbell-row", row, row | {"review": "confirmed"}, row, superset=1)
    add_entry(upper, own.slug, {"weight": "30", "reps": 6, "metres": "12.5"}, notes="Outside")
    pull = add_workout(ada, "Pull", 13, time_known=False)
    add_entry(pull, "pull-up", {"weight": "75", "reps": 8}, bodyweight_included=True)
    add_entry(pull, "plank", {"seconds": 75})

    delete_undoably(ada, rows.sets.last())
    delete_undoably(ada, add_entry(pull, "barbell-curl", {"weight": "30", "reps": 10}))
    mistake = add_workout(ada, "Mistake", 10, routine=routine)
    add_entry(mistake, "barbell-bench-press", five, five)
    delete_undoably(ada, mistake)

    current = add_workout(ada, "Today", 14, routine=routine, is_open=True)
    add_entry(current, "barbell-bench-press", five, planned_sets=3, rep_min=5, rep_max=8)
    add_entry(current, "dip", planned_sets=3)


def fill_accounts(ada, bob):
    ada.body_weights.create(date=date(2025, 3, 1), weight="68.45", unit="kg")
    ada.feelings.create(muscle="quads", level="sore", at=NOW - timedelta(hours=5))
    ada.exercise_settings.create(
        exercise=exercise("dip"), note="Wide", unit="lb", rest_seconds=90, preference="favourite"
    )
    RecoverySettings.objects.filter(athlete=ada).update(
        model="volume", age="45-59", sleep="short", paces={"chest": "faster"}, rested=["calves"]
    )
    RecoverySettings.objects.filter(athlete=bob).update(model="effort", has_chosen=True)
    stock_gym(create_gym(bob, "full-gym", "Garage"), {"barbell": 1})
    Upload.objects.create(athlete=bob, name="log.xlsx", content=bytes(range(256)))
    Invitation.objects.create()

    edited = exercise("dip")
    edited.cue = "An admin's edit"
    edited.save()
    LogEntry.objects.log_actions(ada.pk, [edited], CHANGE, "Changed cue.")
    coaches = Group.objects.create(name="Coaches")
    coaches.permissions.add(Permission.objects.get(codename="view_exercise"))
    bob.groups.add(coaches)
    bob.user_permissions.add(Permission.objects.get(codename="view_alias"))

    Client().force_login(bob, "django.contrib.auth.backends.ModelBackend")
    visitor = {"username": "bob", "ip_address": "127.0.0.1"}
    attempt = AccessAttempt.objects.create(failures_since_start=1, **visitor)
    AccessAttemptExpiration.objects.create(access_attempt=attempt, expires_at=NOW)
    AccessFailureLog.objects.create(**visitor)
    AccessLog.objects.create(**visitor)


def parameters_of(value):
    """None unless it is a function, a method or a dataclass."""
    is_dataclass = inspect.isclass(value) and dataclasses.is_dataclass(value)
    if not (is_dataclass or inspect.isfunction(inspect.unwrap(value)) or inspect.ismethod(value)):
        return None
    parameters = inspect.signature(value).parameters.values()
    return {
        "positional": [p.name for p in parameters if p.kind is p.POSITIONAL_OR_KEYWORD],
        "keyword": [p.name for p in parameters if p.kind is p.KEYWORD_ONLY],
        "optional": [p.name for p in parameters if p.default is not p.empty],
    }


def public_names(path):
    module = import_module(path)
    yield path, None
    for name, value in vars(module).items():
        is_defined_here = callable(value) and getattr(value, "__module__", "") == path
        if name.startswith("_") or not (is_defined_here or name in getattr(module, "__all__", ())):
            continue
        yield f"{path}:{name}", parameters_of(value)
        if inspect.isclass(value):
            for member in {**vars(value), **getattr(value, "__dataclass_fields__", {})}:
                if not member.startswith("_"):
                    yield f"{path}:{name}.{member}", parameters_of(getattr(value, member, None))


def write_json(name, pairs):
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in pairs)
    (HERE / name).write_text("{\n" + ",\n".join(lines) + "\n}\n")


os.chdir(settings.DATA_DIR)
os.environ["FRESHSET_PASSWORD"] = questions["PASSWORD"]
with time_machine.travel(NOW, tick=False):
    run("add_user ada --admin --timezone Europe/Berlin")
    run("add_user bob --unit lb --bodyweight 180 --timezone America/New_York")
    Path("strong.csv").write_text(STRONG)
    run("import_log strong.csv --user ada --unit lb")
    run("import_log strong.csv --user bob --unit lb")
    ada, bob = Athlete.objects.order_by("username")
    fill_log(ada)
    fill_accounts(ada, bob)
    run("backup released.sqlite3")
    (HERE / "export.csv").write_bytes(run("export_log --user ada").encode())
(HERE / "backup.sqlite3.xz").write_bytes(lzma.compress(Path("released.sqlite3").read_bytes()))
answers = json.dumps(questions["ask"](HERE / "export.csv"))
(HERE / "answers.json.xz").write_bytes(lzma.compress(answers.encode()))
write_json("names.json", (pair for path in STABLE_PATHS.split() for pair in public_names(path)))
