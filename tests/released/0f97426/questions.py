"""What this release's docs/commands.md added, asked of the release's database.

The release and today's code both run this file, so it imports only the paths that the release
offered. Dora runs GZCLP in kilograms, and Emil 5/3/1 in pounds; make.py says what they have done.
"""

import gzip
import json
import os
import re
import runpy
import shutil
from datetime import timedelta
from pathlib import Path
from uuid import NAMESPACE_URL, uuid5

import time_machine
from django.conf import settings
from django.test import Client, override_settings

from recommendations.plan import build_plan
from training.athletes.models import Athlete
from training.exchange.readers import parse
from training.exchange.values import Answers  # `parse` cannot be called without it

HERE = Path(__file__).resolve().parent
earlier = runpy.run_path(HERE.parent / "1c553d5/questions.py")
NOW, PASSWORD, run, visit = (earlier[name] for name in ("NOW", "PASSWORD", "run", "visit"))
UNCOLLECTED = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
SHEET = "Date,Exercise,Weight (kg),Reps,Body Weight (kg)\n2024-04-03,Bench Press,100,5,80\n"
SESSIONS_AHEAD = 5  # more than a round of the lifts, so that each shows where it stood
TARGETS = "targets --user dora --exercise"

COMMANDS = [
    "export_log --user dora",
    "export_log --user emil",
    "recovery --user dora --json",
    "recovery --user dora --model volume --json",
    "recovery --user emil --json",
    "recommend --user dora --category pull --json",
    "plan --user dora --json",
    "plan --user ada --at 2025-03-20T09:00 --minutes 45 --json",
    "plan --user bob --json",
    f"{TARGETS} barbell-bench-press",
    f"{TARGETS} barbell-bench-press --at 2025-03-15T09:00 --model volume --json",
    f"{TARGETS} barbell-bench-press --workout Heavy --done 40x10w,80x5@8 --json",
    f"{TARGETS} plank --routine Heavy --json",
    "programme --user dora",
    "programme --user dora --json",
    "programme --user emil --json",
    "programme --user bob --start 5x5 --weight back-squat=135 barbell-row=95 --json",
    "backtest --user dora --json",
    "add_token emil --read-only",
    "add_user cleo",
    "import_log export.csv --user cleo --json",
    "import_log sheet.csv --user cleo --encoding cp1252 --column weight=3 reps=Reps --json",
    "export_log --user cleo",
    "add_user copy",
    "import_account archive.jsonl.gz --user copy",
    "export_log --user copy",
]
ROUTES = [
    "/api/openapi.json",
    "/api/recovery",
    "/api/recommendations?muscle=lats",
    "/api/plan?minutes=45",
    "/api/plan?minutes=soon",
    "/api/programme",
    "/api/targets?exercise=back-squat&done=60x5w",
    "/api/targets?exercise=nothing",
    "/api/workouts",
    "/api/workouts?from=2025-03-01&to=2025-03-10&page=2&page_size=2",
    "/api/workouts?from=March",
    "/api/workouts/00000000-0000-4000-a000-000000000000",
]
PAGES = ["/", "/exercises/back-squat/picture.svg", "/exercises/nothing/picture.svg"]


def program_with(token):
    headers = {"Host": "localhost", "Authorization": f"Bearer {token}"}
    return Client(enforce_csrf_checks=True, headers=headers)


def browser_of(name):
    client = Client(headers={"Host": "localhost"})
    athlete = Athlete.objects.get(username=name)
    client.force_login(athlete, "django.contrib.auth.backends.ModelBackend")
    return client


def working_targets(targets):
    """Without the warm-ups, which are the coach's advice."""
    figures = ("weight", "reps", "seconds", "amrap")
    return [{key: each[key] for key in figures} for each in targets if each["kind"] != "warmup"]


def next_session(program):
    session = program.get("/api/programme").json()
    exercises = [
        {"slug": each["slug"], "unit": each["unit"], "sets": working_targets(each["targets"])}
        for each in session["exercises"]
    ]
    place = {key: session[key] for key in ("programme", "name", "week", "day")}
    return place | {"exercises": exercises}


def put_as_asked(program, session, at):
    entries = [
        {"exercise": each["slug"], "sets": [done | {"unit": each["unit"]} for done in each["sets"]]}
        for each in session["exercises"]
    ]
    workout = {"started_at": at.isoformat(), "entries": entries, "programme": True}
    path = f"/api/workouts/{uuid5(NAMESPACE_URL, at.isoformat())}"
    return program.put(path, workout, "application/json")


def sessions_ahead(program):
    """What the programme asks next, if each session is lifted exactly as asked."""
    sessions = []
    for number in range(1, SESSIONS_AHEAD + 1):
        with time_machine.travel(at := NOW + timedelta(2 * number), tick=False):
            sessions.append(next_session(program))
            assert put_as_asked(program, sessions[-1], at).status_code == 201
    return sessions


def send_waiting_changes(phone):
    """The status of each. A phone takes a change for saved only if the answer has `saved_at`."""
    bodies = (HERE / "changes.txt").read_text().splitlines()
    form = "application/x-www-form-urlencoded;charset=UTF-8"
    answers = [phone.post("/changes/", body, form) for body in bodies]
    return [[each.status_code, sorted(each.json().keys() & {"saved_at"})] for each in answers]


def without_ids(value):
    """An import gives sets new ids, and an own exercise a slug with a new ending."""
    if isinstance(value, str):
        return re.sub(r"-[0-9a-f]{10}$", "", value)
    if isinstance(value, dict):
        keys = (key for key in value if key not in ("id", "added_ids"))
        return {without_ids(key): without_ids(value[key]) for key in keys}
    return list(map(without_ids, value)) if isinstance(value, list) else value


def archived_by(name):
    """The records of the account's archive, by table."""
    run(f"export_account {name}.jsonl.gz --user {name}")
    tables = {}
    for line in gzip.decompress(Path(f"{name}.jsonl.gz").read_bytes()).splitlines()[1:-1]:
        table, record = json.loads(line)
        for part in record.keys() & {"stock", "needs", "engagements"}:  # these have no order
            record[part].sort(key=json.dumps)
        tables.setdefault(table, []).append(record)
    return tables


def stored_data(tokens):
    """What the lifters' own data comes to. Better advice changes none of it."""
    dora, read_only = program_with(tokens["dora"]), program_with(tokens["dora, read only"])
    emil, copy = (program_with(run(f"add_token {name}").strip()) for name in ("emil", "copy"))
    phone = browser_of("dora")
    lines = dora.get("/api/targets", {"exercise": "front-squat", "routine": "Heavy"}).json()
    return {
        "a routine's set lines": working_targets(lines["sets"]),
        "a read-only token": [
            read_only.get("/api/workouts").status_code,
            put_as_asked(read_only, next_session(read_only), NOW).status_code,
        ],
        "the sessions of 5/3/1": emil.get("/api/workouts").json(),
        "the next sessions of 5/3/1": sessions_ahead(emil),
        "the sessions from the archive": without_ids(copy.get("/api/workouts").json()),
        "the next sessions from the archive": sessions_ahead(copy),
        "the answers to waiting changes": send_waiting_changes(phone),
        "the answers to changes sent again": send_waiting_changes(phone),
        "the log after waiting changes": dora.get("/api/workouts").json(),
        "the next sessions after waiting changes": sessions_ahead(dora),
    }


def ask(export):
    """Writes files in the current folder."""
    shutil.copyfile(export, "export.csv")
    shutil.copyfile(HERE / "archive.jsonl.gz", "archive.jsonl.gz")
    Path("sheet.csv").write_text(SHEET)
    os.environ["FRESHSET_PASSWORD"] = PASSWORD
    tokens = json.loads((HERE / "tokens.json").read_text())
    with (
        time_machine.travel(NOW, tick=False),
        override_settings(STORAGES=settings.STORAGES | UNCOLLECTED),
    ):
        answers = {line: run(line) for line in COMMANDS}
        program, browser = program_with(tokens["dora"]), browser_of("dora")
        answers |= {path: visit(program, path) for path in ("/healthz", *ROUTES)}
        answers |= {path: visit(browser, path) for path in PAGES}
        stored = {
            "the account": archived_by("dora"),
            "the account from the archive": without_ids(archived_by("copy")),
        }
        stored |= stored_data(tokens)
        return answers | {f"stored: {name}": value for name, value in stored.items()}


def offered_values(situation):
    """By the way to reach them, values whose classes may be in modules that are not offered."""
    plan = build_plan(situation, [])
    log = parse(SHEET.encode(), Answers())
    return {
        "Situation": situation,
        "Plan": plan,
        "Plan.picks[0]": plan.picks[0],
        "Plan.picks[0].slot": plan.picks[0].slot,
        "parse()": log,
        "parse().columns[0]": log.columns[0],
        "parse().weigh_ins[day]": next(iter(log.weigh_ins.values())),
        "parse().workouts[0]": log.workouts[0],
        "parse().workouts[0].entries[0]": log.workouts[0].entries[0],
        "parse().workouts[0].entries[0].sets[0]": log.workouts[0].entries[0].sets[0],
    }
