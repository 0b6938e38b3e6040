import json
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import timezone

from tests.support.factories import AthleteFactory, log_workout
from training.equipment.gyms import stock_gym
from training.equipment.shipped import PRESET_INVENTORIES
from training.library.catalogue import catalogue_for
from training.log.models import RoutineItem
from training.log.programmes.text_file import read_definition
from training.log.remedy_store import take_easy_week
from training.log.routine_store import read_routines

PUSH = {"barbell-bench-press": 80, "barbell-overhead-press": 40, "dumbbell-lateral-raise": 8}
PULL = {"barbell-row": 70, "lat-pulldown": 60, "dumbbell-curl": 12}
LEGS = {"leg-press": 150, "leg-extension": 50, "hip-thrust": 80}
HINGE = {"deadlift": 180, "back-extension": 60, "seated-leg-curl": 40}
QUADS = {"leg-extension": 20, "standing-calf-raise": 40}


def week_json(*flags):
    call_command("week", "--user", "ada", "--json", *flags, stdout=(output := StringIO()))
    return json.loads(output.getvalue())


def build(goal="size", days=3, minutes=60, *more):
    return week_json(
        "--build", "--goal", goal, "--days", str(days), "--minutes", str(minutes), *more
    )


def train(athlete, days, gap=2, sets=4):
    """Three weeks of these days, of which the first is due."""
    for week in range(3):
        for place, (title, lifts) in enumerate(days.items()):
            ago = timedelta(7 * (3 - week) - gap * place, hours=1)
            done = {slug: [(weight, 8)] * sets for slug, weight in lifts.items()}
            log_workout(athlete, done, started_at=timezone.now() - ago, title=title)


def names(week):
    return [day["name"] for day in week["days"]]


def routines(athlete):
    return read_routines(athlete, catalogue_for(athlete).lifts)


def mend(client, place=0, **fields):
    finding = client.get("/week/").context["findings"][place]
    return client.post("/week/mend/", {"finding": finding.key} | fields)


def undo(client, mended):
    change = mended.url.partition("mended=")[2].partition("#")[0]
    return client.post("/week/mend/undo/", {"mended": change})


@pytest.fixture
def no_hamstrings(athlete):
    train(athlete, {"Push": PUSH, "Pull": PULL, "Legs": LEGS})


def test_found_days_come_in_turn_and_the_first_is_todays(client, no_hamstrings):
    week, plan = client.get("/api/week").json(), client.get("/api/plan?whole=true").json()
    assert names(week) == ["Push", "Pull", "Legs"] == names(week_json())
    first = week["days"][0]
    assert (first["day"], first["minutes"]) == (plan["day"], plan["minutes"])
    for ours, todays in zip(first["exercises"], plan["exercises"], strict=True):
        assert ours.items() <= todays.items()
    assert week["days"][1]["recovery"]["chest"] < first["recovery"]["chest"]
    assert week["muscles"]["quads"]["planned"] == week["muscles"]["quads"]["done"] >= 8
    assert week["muscles"]["chest"]["done"] == 0  # it was an hour more than seven days ago


def test_after_a_workout_the_first_session_is_the_one_that_today_shows(client, athlete):
    first, *rest = names(build())
    slots = routines(athlete)[0].slots
    log_workout(athlete, {s.lift.slug: [(20, 8)] * 3 for s in slots}, title=first)
    assert names(week_json()) == [*rest, first]
    shown = client.get("/week/").context["week"].sessions[0].workout
    assert shown.outline == client.get("/").context["workout"].outline


def test_a_programme_gives_a_week_of_its_sessions_with_rising_weights(client, athlete):
    call_command(
        "programme", "--user=ada", "--start=5x5", "--weight=back-squat=60", stdout=StringIO()
    )
    week = week_json()
    squats = [day["exercises"][0]["targets"][-1]["weight"] for day in week["days"]]
    assert squats == [60, 62.5, 65]
    assert week["days"][1]["name"] in client.get("/week/").text


def test_a_new_lifter_gets_starter_days_and_no_findings(client):
    page = client.get("/week/")
    assert len(page.context["sessions"]) >= 2
    assert page.context["findings"] == []


def test_a_missing_lift_is_added_once_and_undo_takes_all_of_it_back(client, athlete, no_hamstrings):
    assert "Add Seated Leg Curl to Legs" in client.get("/week/").text
    before, key = week_json(), client.get("/week/").context["findings"][0].key
    mended = client.post("/week/mend/", {"finding": key})
    assert "Undo" in client.get(mended.url).text
    assert "Nothing was changed" in client.post("/week/mend/", {"finding": key}, follow=True).text
    assert RoutineItem.objects.filter(exercise__slug="seated-leg-curl").count() == 1
    after = week_json()
    assert names(after) == names(before)
    assert after["muscles"]["hamstrings"]["planned"] >= 4
    for _ in range(2):
        undo(client, mended)
        assert not athlete.routines.exists()
    assert week_json() == before


def test_a_sound_week_from_the_log_gets_no_findings(athlete):
    push, legs = PUSH | {"triceps-pushdown": 30}, LEGS | {"seated-leg-curl": 40}
    train(athlete, {"Push": push, "Pull": PULL, "Legs": legs}, sets=6)
    assert week_json()["findings"] == []


def test_an_easy_week_has_half_the_sets_and_no_findings(athlete, no_hamstrings):
    take_easy_week(athlete)
    week = week_json()
    assert {each["sets"] for day in week["days"] for each in day["exercises"]} == {2}
    assert week["findings"] == []


def test_an_easy_week_halves_each_session_of_a_programme_once(athlete):
    call_command("programme", "--user=ada", "--start=5x5", stdout=StringIO())
    take_easy_week(athlete)
    assert [day["exercises"][0]["sets"] for day in week_json()["days"]] == [3, 3, 3]


def test_a_second_tap_leads_to_the_same_undo(client, no_hamstrings):
    key = client.get("/week/").context["findings"][0].key
    form = {"finding": key, "csrfmiddlewaretoken": "same"}
    assert client.post("/week/mend/", form).url == client.post("/week/mend/", form).url


def test_rows_after_deadlifts_are_moved_and_can_be_moved_back(client, athlete):
    train(athlete, {"Hinge": HINGE, "Pull": PULL, "Legs": QUADS, "Push": PUSH}, gap=1, sets=6)
    client.post("/routines/from-log/")
    before = routines(athlete)
    problem = week_json()["findings"][0]["problem"]
    assert problem.startswith("Barbell Row can come a day after ")
    assert "spinal erectors" in problem
    mended = mend(client)
    order = [each.name for each in routines(athlete)]
    assert order[order.index("Pull") - 1] != "Hinge"
    assert not [each for each in week_json()["findings"] if "Exchange" in each["mend"]]
    undo(client, mended)
    assert routines(athlete) == before


@pytest.mark.parametrize("gym", PRESET_INVENTORIES)
@pytest.mark.parametrize(("days", "minutes"), [(2, 30), (4, 45), (6, 90)])
def test_a_built_week_has_its_days_and_no_findings(athlete, gym, days, minutes):
    stock_gym(athlete.gyms.get(), PRESET_INVENTORIES[gym])
    week = build("size", days, minutes, "--priority", "calves", "Biceps")
    assert names(week) == [each.name for each in routines(athlete)]
    assert len(week["days"]) == days
    assert week["muscles"]["biceps"]["target"] == [12, 24]
    assert week["findings"] == []


def test_a_built_week_that_has_lost_a_muscle_gets_a_finding(client, athlete):
    build()
    slots = (slot for each in routines(athlete) for slot in each.slots)
    lifts = [slot.lift.id for slot in slots if "hamstrings" in slot.lift.set_shares]
    RoutineItem.objects.filter(exercise__in=lifts).delete()
    assert any(f["problem"] == "Hamstrings get 0 sets a week" for f in week_json()["findings"])


@pytest.mark.parametrize(
    ("flags", "error"),
    [
        ("--build --goal bulk --days 3 --minutes 60", "--goal: Choose a goal"),
        ("--build --goal size --days 7 --minutes 60", "--days: Choose from 2 to 6"),
        ("--build --goal size --days 3", "--minutes: Give a whole number"),
        ("--build --goal size --days 3 --minutes 60 --priority wings", "--priority: “wings”"),
        ("--build --goal size --days 3 --minutes 60 --at soon", "--at: "),
        ("--days 3", "--days: It needs --build"),
    ],
)
def test_bad_answers_are_named_and_change_nothing(athlete, flags, error):
    build("general", 2, 30)
    before = week_json()
    with pytest.raises(CommandError, match=error):
        week_json(*flags.split())
    assert week_json() == before


def test_the_command_prints_tables(athlete, no_hamstrings):
    call_command("week", "--user", "ada", stdout=(output := StringIO()))
    assert "Push, 36 min" in output.getvalue()
    assert "Add Seated Leg Curl to Legs." in output.getvalue()


@pytest.mark.parametrize("url", ["/week/", "/week/mend/", "/week/mend/undo/"])
def test_a_stranger_has_to_log_in(db, url):
    assert Client().post(url).url.startswith("/login/")
    assert Client().get("/api/week").status_code == 401


def test_another_athlete_can_neither_see_nor_mend_nor_undo(client, athlete, no_hamstrings):
    client.post("/routines/from-log/")
    (other := Client()).force_login(AthleteFactory())
    key, before = client.get("/week/").context["findings"][0].key, routines(athlete)
    other.post("/week/mend/", {"finding": key})
    assert routines(athlete) == before
    mended = mend(client)
    after = routines(athlete)
    assert other.get(mended.url).context["mended"] is None
    assert other.get("/api/week").json()["muscles"]["quads"]["done"] == 0
    undo(other, mended)
    other.post("/week/mend/undo/", {"mended": "nonsense"})
    assert routines(athlete) == after != before


def test_add_user_takes_a_gym(db, monkeypatch, django_user_model):
    monkeypatch.setenv("FRESHSET_PASSWORD", "a long password")
    call_command("add_user", "bo", "--gym", "home-dumbbells", stdout=StringIO())
    items = django_user_model.objects.get(username="bo").gyms.get().items
    wanted = {slug: count for slug, count in PRESET_INVENTORIES["home-dumbbells"].items() if count}
    assert dict(items.values_list("equipment", "quantity")) == wanted


def test_a_programme_gets_a_missing_lift_in_every_week_and_undo_takes_it_back(client, athlete):
    call_command("programme", "--user=ada", "--start=531-fsl", stdout=StringIO())
    before, text = week_json(), athlete.programmes.get().text
    assert before["findings"][0]["problem"] == "Lats get 0 sets a week"
    mended = mend(client)
    after = week_json()
    assert names(after) == names(before)
    assert after["muscles"]["lats"]["planned"] >= 4
    definition = read_definition(athlete.programmes.get().text)
    (new,) = definition.tracks.keys() - read_definition(text).tracks.keys()
    weeks = [day.week for day in definition.days if day.items[-1].track == new]
    assert weeks == sorted({day.week for day in definition.days})
    undo(client, mended)
    assert (week_json(), athlete.programmes.get().text) == (before, text)


@pytest.mark.parametrize("due", range(3))
def test_findings_count_as_the_bars_do_and_mend_on_a_fitting_day(client, athlete, due):
    days = [("Push", PUSH | {"cable-fly": 20}), ("Pull", PULL)]
    days += [("Legs", LEGS | {"seated-leg-curl": 40})]
    train(athlete, dict(days[due:] + days[:due]), sets=2)
    client.post("/week/build/?goal=size&days=4&minutes=60", {"save": "answers"})
    before, page = week_json(), client.get("/week/")
    assert len(page.context["findings"]) == 3
    for place, finding in enumerate(page.context["findings"]):
        assert finding.sets == before["muscles"][finding.muscle]["planned"]
        assert finding.day.name.lower() == finding.slot.lift.category
        mended = mend(client, place)
        after = week_json()
        assert names(after) == names(before)
        assert after["muscles"][finding.muscle]["planned"] > finding.sets
        undo(client, mended)
        assert week_json() == before


def test_an_exchange_leaves_the_same_session_next(client, athlete):
    train(athlete, {"Pull": PULL, "Legs": QUADS, "Push": PUSH, "Hinge": HINGE}, gap=1, sets=6)
    before = week_json()
    assert "Exchange" in before["findings"][0]["mend"]
    mended = mend(client)
    assert names(week_json())[0] == names(before)[0]
    undo(client, mended)
    assert week_json() == before


def test_sets_done_once_hide_no_gap_and_main_muscles_lead(client, athlete, no_hamstrings):
    start = timezone.now() - timedelta(4)
    log_workout(athlete, {"lying-leg-curl": [(30, 10)] * 4}, started_at=start)
    page = client.get("/week/")
    assert "hamstrings" in {each.muscle for each in page.context["findings"]}
    assert not {"obliques", "abs", "calves"} & {each.muscle for each in page.context["muscles"]}


def test_the_page_names_an_easy_week_and_an_open_workout(client, athlete, no_hamstrings):
    take_easy_week(athlete)
    start = timezone.now() - timedelta(minutes=5)
    log_workout(athlete, {"back-squat": [(60, 5)]}, started_at=start, ended_at=start, is_open=True)
    page = client.get("/week/").text
    assert "Easy week" in page
    assert "is open" in page
    assert "yellow status-text" not in page


def test_a_sound_week_is_not_built_again(client, monkeypatch):
    build("size", 4, 60)
    monkeypatch.delattr("recommendations.week.findings.build_week")
    assert client.get("/week/").context["findings"] == []
