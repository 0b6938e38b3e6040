"""The commands, flags, routes and JSON keys that a release documented keep working."""

import csv
import io
import json
from copy import deepcopy
from functools import cache

import pytest
from django.core.management import get_commands, load_command_class

from tests.support.databases import database_of, execute
from tests.support.released import RELEASES, SECOND

ASK = """
import json, runpy
from django.core.management import call_command

call_command("migrate", verbosity=0)
print(json.dumps(runpy.run_path({questions!r})["ask"]({export!r})))
"""
ADVICE_AND_REPORTS = """
recommend /api/recommendations plan /api/plan targets /api/targets programme /api/programme
backtest import_log
"""
# Dora once squatted 5 kg more than was asked, which the release ignored. By question, the session.
CORRECTED_SQUATS = {
    "stored: the next sessions from the archive": 2,
    "stored: the next sessions after waiting changes": 1,
}


@pytest.fixture(scope="module")
def answers_to(tmp_path_factory):
    """Today's answers to a release's questions."""

    @cache  # also a failure, which every test would otherwise wait for again
    def ask(release):
        installation = release.installation(tmp_path_factory.mktemp("released"))
        # As if the admin had edited every exercise, so that a better library moves no figure.
        execute(database_of(installation), "UPDATE library_exercise SET shipped_digest = ''")
        questions, export = (str(release.file(name)) for name in ("questions.py", "export.csv"))
        code = ASK.format(questions=questions, export=export)
        return installation.run("shell", "--no-imports", "--command", code, check=False)

    def answers(release):
        result = ask(release)
        assert result.returncode == 0, result.stderr
        return json.loads(result.stdout.splitlines()[-1])

    return answers


@pytest.fixture(params=RELEASES, ids=str)
def release(request):
    return request.param


@pytest.fixture
def today(answers_to, release):
    return answers_to(release)


def questions(release, *starts):
    found = [question for question in release.answers if question.startswith(starts)]
    assert found
    return found


def json_answers(release, today, *starts):
    """Each question that is answered in JSON, with the release's answer and today's."""
    for question in questions(release, *starts):
        old, new = release.answers[question], today[question]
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


def test_recovery_and_the_log_give_the_same_figures(release, today):
    starts = ("recovery", "/api/recovery", "/api/workouts")
    for question, old, new in json_answers(release, today, *starts):
        assert without_added_keys(new, old) == old, question


@pytest.mark.parametrize(
    ("release", "start"),
    [
        (release, start)
        for release in RELEASES
        for start in ADVICE_AND_REPORTS.split()
        if any(question.startswith(start) for question in release.answers)
    ],
    ids=str,
)
def test_advice_and_reports_keep_their_keys(release, today, start):
    # Pooled, because better advice may leave one answer's list empty.
    _, old, new = map(list, zip(*json_answers(release, today, start), strict=True))
    assert keys_of(old) - keys_of(new) == set()


@pytest.mark.parametrize("question", questions(SECOND, "stored: "))
def test_stored_data_comes_to_the_same(answers_to, question):
    """A programme keeps its place, sessions and next weights, and a phone's changes arrive."""
    old, new = deepcopy(SECOND.answers[question]), answers_to(SECOND)[question]
    if question in CORRECTED_SQUATS:
        for each in old[CORRECTED_SQUATS[question]]["exercises"][0]["sets"]:
            each["weight"] += 5
    assert without_added_keys(new, old) == old


def test_the_api_describes_every_released_operation(answers_to):
    [(_, *documents)] = json_answers(SECOND, answers_to(SECOND), "/api/openapi.json")
    old, new = (
        {(path, method) for path, methods in document["paths"].items() for method in methods}
        for document in documents
    )
    assert old - new == set()


def test_exports_are_the_same_also_after_importing_the_released_one(release, today):
    for question in questions(release, "export_log"):
        texts = (release.answers[question], today[question])
        old, new = (list(csv.DictReader(io.StringIO(text))) for text in texts)
        assert old
        assert without_added_keys(new, old) == old, question


def test_every_command_prints_an_answer(release, today):
    assert [question for question in release.answers if not today[question]] == []


def test_routes_give_the_same_status(release, today):
    for path in questions(release, "/"):
        assert today[path]["status"] == release.answers[path]["status"], path
        if today[path]["status"] == 400:
            assert json.loads(today[path]["body"])["error"], path
    assert today["/healthz"] == release.answers["/healthz"]


@pytest.mark.parametrize(
    "line", ["serve --host 127.0.0.1 --port 8001 --workers 3", "move_from_sqlite backup.sqlite3"]
)
def test_commands_that_need_a_server_take_their_arguments(line):
    """tests/config runs them."""
    name, *arguments = line.split()
    parser = load_command_class(get_commands()[name], name).create_parser("freshset", name)
    values = {str(value) for value in vars(parser.parse_args(arguments)).values()}
    assert values >= {word for word in arguments if not word.startswith("--")}
