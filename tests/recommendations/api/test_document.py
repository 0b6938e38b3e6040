"""The OpenAPI document and the manual's examples, against a real server."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from recommendations.api.schemas import EXAMPLE_ID
from tests.support.installation import ROOT, prepared_installation

pytestmark = pytest.mark.slow

THEIRS = "Only for Bea"
CHECKS = "not_a_server_error,status_code_conformance,response_schema_conformance"
# Bea has a workout with an id that Schemathesis is sure to try.
SET_UP = f"""
from django.core.management import call_command
from recommendations.api.schemas import EXAMPLE_ID
from tests.support.factories import log_workout
for name in ("ada", "bea"):
    call_command("add_user", name)
bea = Athlete.objects.get(username="bea")
log_workout(bea, {{"dip": [(0, 5)]}}, uuid=EXAMPLE_ID, title="{THEIRS}")
call_command("programme", "--user=ada", "--start=5x5")
call_command("add_token", "ada")
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = prepared_installation(tmp_path_factory.mktemp("api"), PYTHONPATH=str(ROOT))
    server.token = server.run("shell", "--command", SET_UP).stdout.split()[-1]
    yield server.start("--workers", "1")
    server.kill()


def run(server, command):
    variables = {"URL": server.url, "TOKEN": server.token, "no_proxy": "127.0.0.1"}
    return subprocess.run(
        command, cwd=server.folder, env=os.environ | variables, capture_output=True, text=True
    )


def test_the_manuals_examples(server):
    examples = re.findall(r"```sh\n(curl .*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)
    plan, stored, listed = (json.loads(run(server, ["sh", "-c", each]).stdout) for each in examples)
    assert plan["exercises"]
    assert (stored["title"], listed["workouts"]) == ("Legs", [stored])


@pytest.mark.sweep
def test_schemathesis_finds_no_error_and_no_other_athletes_data(server):
    result = run(
        server,
        [
            *(
                Path(sys.executable).with_name("schemathesis"),
                "run",
                f"{server.url}/api/openapi.json",
            ),
            *("--header", f"Authorization: Bearer {server.token}", "--checks", CHECKS),
            *("--phases", "examples,fuzzing", "--max-examples", "25", "--seed", "0"),
            *("--generation-database", "none", "--suppress-health-check", "all"),
            *("--report", "har", "--report-har-path", "answers.har"),
        ],
    )
    assert result.returncode == 0, result.stdout
    answers = (server.folder / "answers.har").read_text()
    assert len({each["request"]["url"] for each in json.loads(answers)["log"]["entries"]}) > 50
    assert str(EXAMPLE_ID) in answers
    assert THEIRS not in answers
    assert THEIRS in server.run("export_log", "--user=bea").stdout
    assert "Traceback" not in server.output
