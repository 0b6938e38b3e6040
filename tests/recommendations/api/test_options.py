import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command, get_commands, load_command_class

from training.library.catalogue import catalogue_for
from training.log.outline import Outline, Slot
from training.log.routine_store import save_routine

COMMANDS = {name: name for name in ("recovery", "plan", "targets")}
COMMANDS |= {"recommendations": "recommend"}
AT = "2026-03-01T18:30"


def run(*arguments):
    call_command(*arguments, "--user=ada", "--json", stdout=(output := StringIO()))
    return json.loads(output.getvalue())


@pytest.mark.parametrize(("route", "command"), COMMANDS.items())
def test_the_document_gives_a_route_the_flags_of_its_command(api, route, command):
    operation = api.get("/api/openapi.json").json()["paths"][f"/api/{route}"]["get"]
    parser = load_command_class(get_commands()[command], command).create_parser("", command)
    parameters = {each["name"]: each["schema"] for each in operation["parameters"]}
    assert parameters.keys() <= vars(parser.parse_args(["--user=ada"])).keys()
    assert parameters["model"]["enum"] == ["volume", "effort"]


def test_a_blank_option_is_absent_and_a_word_may_have_any_case(api):
    given = api.get("/api/plan", {"at": AT, "minutes": "", "model": " ", "category": " PUSH"})
    assert given.json() == run("plan", f"--at={AT}", "--category=push")
    assert {each["category"] for each in given.json()["exercises"]} == {"push"}


def test_whole_lifts_the_cut_to_an_hour_unless_minutes_are_given(api, athlete):
    slugs = ("back-squat", "barbell-bench-press", "barbell-row", "deadlift", "pull-up", "dip")
    lifts = catalogue_for(athlete).by_slug
    save_routine(athlete, Outline("Long", tuple(Slot(lifts[slug], 6) for slug in slugs)))
    whole = run("plan", "--whole")
    assert [each["sets"] for each in whole["exercises"]] == [6] * 6
    assert run("plan")["minutes"] <= 60 < whole["minutes"]
    assert api.get("/api/plan?whole=true").json() == whole
    assert api.get("/api/plan?whole=false").json() == run("plan")
    assert run("plan", "--whole", "--minutes=30") == run("plan", "--minutes=30")


@pytest.mark.parametrize("name", ["at", "model", "minutes", "category"])
@pytest.mark.parametrize("value", ["\0", "\udcff", "{x}", "9" * 5000], ids=range(4))
def test_an_odd_value_is_refused_by_name(api, name, value):
    refused = api.get("/api/plan", {name: value.encode(errors="surrogateescape")})
    assert (refused.status_code, refused.json()["error"].split(":")[0]) == (400, name)
    with pytest.raises(CommandError, match=f"--{name}: "):
        run("plan", f"--{name}={value}")


def test_an_unknown_route_or_method_is_an_error_in_json(api):
    for path in ("/api/", "/api/zorb", "/api/docs", "/api/plan/"):
        assert "no such route" in api.get(path).json()["error"]
    refused = api.post("/api/plan")
    assert (refused.status_code, refused["Allow"], list(refused.json())) == (405, "GET", ["error"])
    assert api.head("/api/recovery").status_code == 200
