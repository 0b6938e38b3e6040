"""Made the files beside it, with the code of release 0f97426. They are never made again.

It upgrades the backup of 1c553d5, which has a row in each older table, and adds two athletes.
changes.txt is what the release's own scripts posted from Chromium after two workouts offline.
In a checkout of that release:

    FRESHSET_DATA_DIR=$(mktemp -d) PYTHONPATH=. python PATH/TO/make.py
"""

import ast
import dataclasses
import inspect
import json
import lzma
import os
import re
import runpy
import shutil
from datetime import timedelta
from decimal import Decimal
from importlib import import_module
from pathlib import Path
from urllib.parse import parse_qs
from uuid import uuid4

import django
import time_machine

os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
django.setup()

# ruff: noqa: E402
from django.conf import settings
from django.contrib.staticfiles.handlers import StaticFilesHandler
from django.test import override_settings
from django.test.testcases import LiveServerThread
from django.test.utils import setup_test_environment
from django.utils import timezone
from playwright.sync_api import sync_playwright

from recommendations.logger.changes import CHANGES
from recovery.models import RecoverySettings
from tests.browser.test_offline import NOTHING_WAITS
from tests.support.browser import PHONE
from tests.support.programmes import start_session
from tests.support.situations import situation
from training.athletes.models import Athlete
from training.equipment.gyms import create_gym
from training.exchange.archive.tables import TABLES
from training.library.lift import Lift
from training.library.models import Exercise
from training.library.own_exercises import save_own_exercise
from training.log.lookups import get_lift
from training.log.outline import Outline, Slot
from training.log.routine_store import save_routine
from training.log.set_lines import parse_lines
from training.log.workouts.delete import delete_set, delete_workout, remove_exercise
from training.log.workouts.finish_workout import finish_workout
from training.log.workouts.sets import Figures, log_set

HERE = Path(__file__).resolve().parent
questions = runpy.run_path(HERE / "questions.py")
NOW, run, browser_of = questions["NOW"], questions["run"], questions["browser_of"]
next_session, put_as_asked = questions["next_session"], questions["put_as_asked"]

STRONG = """\
Date,Workout Name,Duration,Exercise Name,Set Order,Weight,Reps,Distance,Seconds,Notes,RPE
2025-02-03 18:05:09,Heavy,1h 5m,Bench Press (Barbell),W,40,10,0,0,,
2025-02-03 18:05:09,Heavy,1h 5m,Bench Press (Barbell),1,80,5,0,0,"Slow, paused",8.5
2025-02-03 18:05:09,Heavy,1h 5m,Bench Press (Barbell),2,8000,5,0,0,,
2025-02-03 18:05:09,Heavy,1h 5m,Zorblax,1,20,12,0,0,,
2025-02-05 09:30:00,Legs,42min,Squat (Barbell),1,100,5,0,0,,
2025-02-05 09:30:00,Legs,42min,Squat (Barbell),2,100,5,0,0,,
2025-02-05 09:30:00,Legs,42min,Leg Press,1,150,10,0,0,,
2025-02-07 09:30:00,Mistake,5min,Squat (Barbell),1,20,5,0,0,,
"""
SET_LINES = {
    "front-squat": "1x5 @40kg w, 2x3 @80kg, 1xAMRAP @60kg",
    "barbell-bench-press": "1x3 @8, 3x5 @90%",
    "plank": "2x45s",
}
STABLE_PATHS = """
config.cli config.settings config.models recovery.models training.athletes.models
training.equipment.models training.exchange.models training.library.models training.log.models
recovery.algorithm recovery.volume recovery.effort recovery.personal
recommendations.opportunity recommendations.risk recommendations.ranking
recommendations.situation recommendations.swaps recommendations.plan
training.library.lift training.log.values training.exchange.readers
"""


def days_ago(days, hours=0):
    return time_machine.travel(NOW - timedelta(days, hours=hours), tick=False)


def fill_account(dora):
    lift = Lift("", "Zorb Lift", "legs", (("quads", 90),), frozenset({"barbell"}))
    own = save_own_exercise(dora, lift)
    Exercise.objects.get(pk=own.id).aliases.create(name="Zorbing")
    dora.exercise_settings.create(exercise_id=own.id, note="Seat 4", preference="favourite")
    dora.name_answers.create(name="zorb", exercise_id=own.id)
    dora.feelings.create(muscle="calves", level="sore", at=NOW - timedelta(hours=5))
    dora.activities.create(sport="run", minutes=40, effort="hard", at=NOW - timedelta(1))
    RecoverySettings.objects.update_or_create(
        athlete=dora,
        defaults={
            "model": "effort",
            "paces": {"chest": "faster"},
            "spared": {"elbow": "2025-01-01"},
        },
    )
    garage = create_gym(dora, "home-barbell", "Garage")
    garage.weights = {"unit": "kg", "plates": [20.0, 5.0], "machine_steps": {own.slug: 5.0}}
    garage.save()
    written = (Slot.of_lines(get_lift(dora, k), parse_lines(v)) for k, v in SET_LINES.items())
    save_routine(dora, Outline("Heavy", (*written, Slot(own, 3, 5, 8))))


def delete_one_of_each(dora):
    legs = dora.workouts.get(title="Legs")
    delete_set(dora, legs.entries.first().sets.last().pk)
    remove_exercise(dora, legs.entries.last().uuid)
    delete_workout(dora, dora.workouts.get(title="Mistake").uuid)


def lift_session(athlete, last_reps=None, more_weight=0):
    """In the logger. Both options apply to the first lift, and `last_reps` to its plus set."""
    session, workout = next_session(browser_of(athlete.username)), start_session(athlete)
    at = timezone.now()
    for entry, asked in zip(workout.entries.all(), session["exercises"], strict=True):
        for target in asked["sets"]:
            is_first = entry.position == 0
            reps = last_reps if is_first and last_reps and target["amrap"] else target["reps"]
            weight = Decimal(str(target["weight"])) + (more_weight if is_first else 0)
            at += timedelta(minutes=3)
            log_set(athlete, uuid4(), entry.uuid, Figures(asked["unit"], weight, reps), at)
    finish_workout(athlete, workout.uuid, at)


def put_session(athlete):
    program = browser_of(athlete.username)
    assert put_as_asked(program, next_session(program), timezone.now()).status_code == 201


def submit(athlete, page, **changes):
    """Sends the form on a page of the running programme, with these changes."""
    browser, url = browser_of(athlete.username), athlete.programmes.get().get_absolute_url() + page
    fields = {} if {"do", "exercise"} & changes.keys() else browser.get(url).context["form"]
    response = browser.post(url, {each.html_name: each.value() for each in fields} | changes)
    assert response.status_code == 302, (page, changes)


def run_gzclp(dora):
    weights = "back-squat=100 barbell-bench-press=70 deadlift=120 barbell-overhead-press=45"
    steps = [
        lambda: run(f"programme --user dora --start gzclp --weight {weights}"),
        lambda: lift_session(dora),
        lambda: put_session(dora),
        lambda: submit(dora, "", **{"weight-press-t1": "42.5"}),
        lambda: lift_session(dora, last_reps=1),  # a miss, which moves the bench to 6x2+
        lambda: submit(dora, "steer/", do="skip:3"),
        lambda: lift_session(dora, more_weight=5),
        lambda: submit(dora, "day/?day=1", name="Press day", **{"sets-2": "4x12+"}),
        lambda: submit(dora, "add/?day=2", exercise="dumbbell-curl"),
        lambda: submit(dora, "day/?day=2", **{"sets-3": "2x10"}),
        lambda: submit(dora, "edit/", **{"add-deadlift-t1": "7.5"}),
        lambda: lift_session(dora, last_reps=8),
    ]
    for number, step in enumerate(steps):
        with days_ago(len(steps) + 1 - number):
            step()


def run_531(emil):
    """Stops two days before the end of a cycle, in which one plus set was missed."""
    weights = "back-squat=275 barbell-bench-press=185 deadlift=315 barbell-overhead-press=115"
    with days_ago(31):
        run(f"programme --user emil --start 531-bbb --weight {weights}")
    for day in range(13):
        with days_ago(30 - 2 * day):
            lift_session(emil, last_reps={1: 9, 6: 2}.get(day))
    with days_ago(3):
        submit(emil, "steer/", do="ease:90")
        submit(emil, "steer/", do="jump:14")


def train_offline(page):
    """A programme's session with every type of change, and then some of a routine."""

    def tap(name, within=page):
        page.clock.fast_forward(60_000)
        within.get_by_role("button", name=name).first.tap()

    def choose(entry, action):
        entry.get_by_label("Options for").tap()
        entry.locator(f"[data-act={action}]").tap()

    def pick(name):
        page.get_by_label("Search exercises").fill(name)
        page.get_by_role("dialog").get_by_text(name, exact=True).tap()

    log, entries, row = (
        re.compile("^Log set"),
        page.locator(".entry"),
        page.locator("form.set").first,
    )
    tap(re.compile("^Start$"))
    tap("+ Warm-up", entries.nth(1))
    choose(entries.nth(1), "superset")
    choose(entries.nth(2), "swap")
    pick("Seated Cable Row")
    for entry in (entries.nth(0), entries.nth(1)):
        while entry.get_by_role("button", name=log).count():
            tap(log, entry)
    row.get_by_label("Reps", exact=True).fill("4")
    row.locator("summary").tap()
    tap("Delete", row)
    tap("Undo")
    page.get_by_role("link", name="Add exercise").tap()
    pick("Plank")
    tap("Add set", entries.last)
    tap(log, entries.last)
    choose(entries.last, "up")
    choose(entries.last, "remove")
    tap("Finish workout")
    tap("Start Heavy")
    for _ in range(3):
        tap(log)
    tap("Finish workout")


def posted_by_the_queue(session_key):
    server = LiveServerThread("localhost", StaticFilesHandler)
    server.daemon = True
    server.start()
    server.is_ready.wait()
    url, bodies = f"http://localhost:{server.port}", []

    def keep(route):
        bodies.append(route.request.post_data)
        route.fulfill(json={"saved_at": 1})

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        phone = chromium.new_context(**PHONE, service_workers="block")
        phone.add_cookies(
            [{"name": settings.SESSION_COOKIE_NAME, "value": session_key, "url": url}]
        )
        phone.set_default_timeout(10_000)
        page = phone.new_page()
        page.clock.install()
        page.goto(url)
        page.wait_for_function("() => Object.keys(localStorage).some((k) => k.startsWith('kit:'))")
        phone.set_offline(True)
        train_offline(page)
        page.route("**/changes/", keep)
        phone.set_offline(False)
        page.wait_for_function(NOTHING_WAITS)
    server.terminate()
    assert {parse_qs(body)["type"][0] for body in bodies} == CHANGES.keys()
    return bodies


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


def constants_of(module):
    statements = ast.parse(inspect.getsource(module)).body
    assignments = (each for each in statements if isinstance(each, ast.Assign | ast.AnnAssign))
    names = (node for each in assignments for node in ast.walk(each) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Store) and name.id.isupper()}


def public_names(path):
    module = import_module(path)
    listed = constants_of(module) | set(getattr(module, "__all__", ()))
    yield path, None
    for name, value in vars(module).items():
        is_defined_here = callable(value) and getattr(value, "__module__", "") == path
        if name.startswith("_") or not (is_defined_here or name in listed):
            continue
        yield f"{path}:{name}", parameters_of(value)
        if inspect.isclass(value):
            for member in {**vars(value), **getattr(value, "__dataclass_fields__", {})}:
                if not member.startswith("_"):
                    yield f"{path}:{name}.{member}", parameters_of(getattr(value, member, None))


def attributes_of(value):
    return [name for name in dir(value) if not name.startswith("_") and name not in dir(tuple)]


def write_json(name, pairs):
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in pairs)
    (HERE / name).write_text("{\n" + ",\n".join(lines) + "\n}\n")


os.chdir(settings.DATA_DIR)
os.environ["FRESHSET_PASSWORD"] = questions["PASSWORD"]
setup_test_environment()  # for the forms in a response's context
override_settings(STORAGES=settings.STORAGES | questions["UNCOLLECTED"]).enable()
earlier_backup = (HERE.parent / "1c553d5/backup.sqlite3.xz").read_bytes()
Path("freshset.sqlite3").write_bytes(lzma.decompress(earlier_backup))
run("migrate")
with days_ago(32):
    run("add_user dora --timezone Europe/Berlin --bodyweight 68")
    run("add_user emil --unit lb --bodyweight 180 --timezone America/New_York")
    Path("strong.csv").write_text(STRONG)
    run("import_log strong.csv --user dora --unit kg")
    dora, emil = (Athlete.objects.get(username=name) for name in ("dora", "emil"))
    fill_account(dora)
run_gzclp(dora)
run_531(emil)
with days_ago(0):
    delete_one_of_each(dora)
    tokens = {"dora": run("add_token dora"), "dora, read only": run("add_token dora --read-only")}
    write_json("tokens.json", ((name, token.strip()) for name, token in tokens.items()))
    browser = browser_of("dora")
    change = {"change": uuid4(), "type": "delete-set", "id": uuid4()}
    assert browser.post("/changes/", change).status_code == 200  # leaves a receipt
    run("backup released.sqlite3")
    run("export_account archive.jsonl.gz --user dora")
    assert questions["archived_by"]("dora").keys() == {table.name for table in TABLES}
    shutil.copyfile("archive.jsonl.gz", HERE / "archive.jsonl.gz")
    (HERE / "export.csv").write_bytes(run("export_log --user dora").encode())
    file = browser.get(f"{dora.programmes.get().get_absolute_url()}file/")
    (HERE / "programme.toml").write_bytes(file.content)
    bodies = posted_by_the_queue(browser.session.session_key)
    (HERE / "changes.txt").write_text("".join(f"{body}\n" for body in bodies))
(HERE / "backup.sqlite3.xz").write_bytes(lzma.compress(Path("released.sqlite3").read_bytes()))
answers = json.dumps(questions["ask"](HERE / "export.csv"))
(HERE / "answers.json.xz").write_bytes(lzma.compress(answers.encode()))
write_json("names.json", (pair for path in STABLE_PATHS.split() for pair in public_names(path)))
values = questions["offered_values"](situation())
write_json("attributes.json", ((way, attributes_of(value)) for way, value in values.items()))
