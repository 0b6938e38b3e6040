"""The commands, flags, routes and JSON keys that a release documented keep working."""

import csv
import io
import json

import pytest
from django.core.management import get_commands, load_command_class

from tests.support.databases import database_of, execute, shell
from tests.support.released import RELEASE, released_installation, unpacked

RELEASED = json.loads(unpacked("answers.json"))
ASK = f"""
import json, runpy
from django.core.management import call_command

call_command("migrate", verbosity=0)
ask = runpy.run_path({str(RELEASE / "questions.py")!r})["ask"]
print(json.dumps(ask({str(RELEASE / "export.csv")!r})))
"""


@pytest.fixture(scope="module")
def today(tmp_path_factory):
    installation = released_installation(tmp_path_factory.mktemp("released"))
    # As if the admin had edited every exercise, so that a better library moves no figure.
    execute(database_of(installation), "UPDATE library_exercise SET shipped_digest = ''")
    installation.run("migrate")
    return json.loads(shell(installation, ASK))


def questions(*starts):
    found = [question for question in RELEASED if question.startswith(starts)]
    assert found
    return found


def json_answers(today, *starts):
    """Each question that is answered in JSON, with the release's answer and today's."""
    for question in questions(*starts):
        old, new = RELEASED[question], today[question]
        if question.endswith("--json"):
            yield question, json.loads(old), json.loads(new)
        elif question.startswith("/") and old["status"] == 200:
            yield question, json.loads(old["body"]), json.loads(new["body"])


def without_added_keys(new, old):
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: without_added_keys(new[key], old[key]) for key in new if key in old}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return list(map(without_added_keys, new, old))
    return new


def keys_of(value, path=""):
    """The path of every key. Of a list's items, the keys that any has."""
    if isinstance(value, list):
        return {key for item in value for key in keys_of(item, f"{path}[]")}
    if not isinstance(value, dict) or path.endswith(".engagement"):  # its keys vary by exercise
        return set()
    paths = {f"{path}.{key}": item for key, item in value.items()}
    return set(paths).union(*(keys_of(item, inner) for inner, item in paths.items()))


def test_recovery_gives_the_same_figures(today):
    for question, old, new in json_answers(today, "recovery", "/api/recovery"):
        assert without_added_keys(new, old) == old, question


def test_advice_and_reports_keep_their_keys(today):
    for start in ("recommend", "/api/recommendations", "plan", "backtest", "import_log"):
        # Pooled, because better advice may leave one answer's list empty.
        _, old, new = map(list, zip(*json_answers(today, start), strict=True))
        assert keys_of(old) - keys_of(new) == set(), start


def test_exports_are_the_same_also_after_importing_the_released_one(today):
    for question in questions("export_log"):
        old, new = (list(csv.DictReader(io.StringIO(a[question]))) for a in (RELEASED, today))
        assert old
        assert without_added_keys(new, old) == old, question


def test_every_command_prints_an_answer(today):
    assert [question for question in RELEASED if not today[question]] == []


def test_routes_give_the_same_status(today):
    for path in questions("/"):
        assert today[path]["status"] == RELEASED[path]["status"], path
        if today[path]["status"] == 400:
            assert json.loads(today[path]["body"])["error"], path
    assert today["/healthz"] == RELEASED["/healthz"]


@pytest.mark.parametrize(
    "line", ["serve --host 127.0.0.1 --port 8001 --workers 3", "move_from_sqlite backup.sqlite3"]
)
def test_commands_that_need_a_server_take_their_arguments(line):
    """tests/config runs them."""
    name, *arguments = line.split()
    parser = load_command_class(get_commands()[name], name).create_parser("freshset", name)
    values = {str(value) for value in vars(parser.parse_args(arguments)).values()}
    assert values >= {word for word in arguments if not word.startswith("--")}
