"""The commands and routes in this release's docs/commands.md, asked of the release's database.

The release and today's code both run this file, so it imports nothing of Freshset's. It asks
everything in one process, because starting one takes longer than any answer.
"""

import io
import os
import shlex
import shutil
from datetime import UTC, datetime
from pathlib import Path

import time_machine
from django.conf import settings
from django.core.management import call_command
from django.test import Client, override_settings

NOW = datetime(2025, 3, 14, 12, tzinfo=UTC)
PASSWORD = "a released password"
MUSCLES = """
chest front-delts side-delts rear-delts triceps biceps forearms lats rhomboids traps lower-back
abs obliques quads hamstrings glutes adductors calves
"""
SHEET = "Date,Exercise,Weight,Reps\n03/04/2024,Bench Press,100,5\n"

COMMANDS = [
    "export_log --user ada",
    "export_log --user bob",
    "recovery --user ada",
    "recovery --user ada --json",
    "recovery --user bob --json",
    "recovery --user ada --at 2025-03-13T09:00 --model volume --json",
    "recovery --user ada --at 2025-03-15T09:00-05:00 --model effort --json",
    "recommend --user ada",
    "recommend --user ada --model effort --json",
    "recommend --user ada --at 2025-03-16T09:00 --category pull --muscle lats --json",
    "plan --user ada",
    "plan --user ada --at 2025-03-20T09:00 --json",
    "plan --user ada --at 2025-03-20T09:00 --model effort --minutes 30 --category push --json",
    "backtest --user ada",
    "backtest --user ada --json",
    "add_user cleo --admin --timezone Europe/Berlin --unit lb --bodyweight 150",
    "import_log export.csv --user cleo --dry-run",
    "import_log export.csv --user cleo --json",
    "import_log sheet.csv --user cleo --unit lb --dates mdy",
    "export_log --user cleo",
    "reset_password bob",
    "backup copy.sqlite3",
]
PAGES = [
    "/",
    "/?category=legs",
    "/admin/",
    "/api/recovery?at=yesterday-ish",
    "/api/recovery?model=other",
    "/api/recommendations?category=other",
    "/api/recommendations?muscle=other",
    "/api/recovery",
    "/api/recovery?at=2025-03-13T09:00&model=effort",
    "/api/recommendations?at=2025-03-16T09:00&model=effort",
    *(f"/api/recommendations?category={name}" for name in ("push", "pull", "legs", "core")),
    *(f"/api/recommendations?muscle={name}" for name in MUSCLES.split()),
]


def run(line):
    output = io.StringIO()
    call_command(*shlex.split(line), stdout=output)
    return output.getvalue()


def visit(client, path):
    response = client.get(path)
    is_page = response["Content-Type"].startswith("text/html") and path != "/healthz"
    return {"status": response.status_code, "body": "" if is_page else response.text}


def ask(export):
    """Writes files in the current folder."""
    shutil.copyfile(export, "export.csv")
    Path("sheet.csv").write_text(SHEET)
    os.environ["FRESHSET_PASSWORD"] = PASSWORD
    uncollected = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
    with (
        time_machine.travel(NOW, tick=False),
        override_settings(STORAGES=settings.STORAGES | {"staticfiles": uncollected}),
    ):
        answers = {line: run(line) for line in COMMANDS}
        client = Client(enforce_csrf_checks=True, headers={"Host": "localhost"})
        answers |= {path: visit(client, path) for path in ("/healthz", "/login/")}
        token = client.cookies["csrftoken"].value
        form = {"username": "ada", "password": PASSWORD, "csrfmiddlewaretoken": token}
        client.post("/login/", form)
        return answers | {path: visit(client, path) for path in PAGES}
