from datetime import timedelta

import pytest
from django.utils import timezone

from tests.sequences.browser import Browser
from tests.sequences.shown_rows import on_cards
from tests.support.factories import AthleteFactory, log_workout
from training.log.lookups import get_lift
from training.log.outline import Outline, Slot
from training.log.programmes.store import state_of
from training.log.routine_store import save_routine
from training.log.set_lines import parse_lines

BENCH = "barbell-bench-press"


@pytest.fixture
def browser(athlete):
    return Browser(athlete, lambda step: None)


def bench_twice(athlete, lines="1x3, 3x6"):
    slot = Slot.of_lines(get_lift(athlete, BENCH), parse_lines(lines))
    return save_routine(athlete, Outline("Heavy", (slot, slot)))


def rows(routine):
    return list(routine.items.values_list("exercise__slug", "sets", "rep_min", "lines"))


@pytest.mark.parametrize(
    ("written", "new", "kept"),
    [
        ("1x3, 3x6", "dumbbell-bench-press", (4, 3, "1x3, 3x6")),
        ("5x5", "dumbbell-bench-press", (5, 5, "")),
        ("1x3 @8, 2x5 @100kg", "dumbbell-bench-press", (3, 3, "1x3 @8, 2x5")),
        ("1x3, 3x6", "plank", (4, None, "")),
    ],
)
def test_it_keeps_the_sets_that_can_be_kept_in_one_row(client, athlete, written, new, kept):
    routine = bench_twice(athlete, written)
    first, _ = rows(routine)
    client.post(f"/routines/{routine.pk}/swap/", {"swap": f"{BENCH}_2:{new}"})
    assert rows(routine) == [first, (new, *kept)]


def test_it_says_what_it_did_and_only_its_owner_can_undo_it(athlete, browser, client):
    routine = bench_twice(athlete)
    before = rows(routine)
    page = browser.open(routine.get_absolute_url()).press(".*, for good")
    assert "replaces Barbell Bench Press in Heavy, with the same sets." in page.html.text
    client.force_login(AthleteFactory())
    client.post("/routines/undo/", {"change": page.button("Undo").get("value")})
    assert rows(routine) != before
    assert (page.press("Undo").path, rows(routine)) == (routine.get_absolute_url(), before)


def test_a_found_day_becomes_a_routine_until_undo(athlete, browser):
    push = {BENCH: [(80, 8)] * 3, "triceps-pushdown": [(30, 12)] * 3}
    days = [("Push", push), ("Legs", {"back-squat": [(100, 5)] * 3})] * 2
    for ago, (title, lifts) in zip((11, 9, 7, 5), days, strict=True):
        log_workout(athlete, lifts, started_at=timezone.now() - timedelta(ago), title=title)
    plan = browser.open("/plan/?day=Push")
    page = plan.press(".*, for good")
    assert (page.html.first("h1").text, athlete.routines.count()) == ("Push", 2)
    assert on_cards(page)[0].name != on_cards(plan)[0].name
    assert on_cards(page.press("Undo")) == on_cards(plan)
    assert not athlete.routines.exists()


@pytest.mark.parametrize(("slug", "weeks"), [("5x5", 1), ("531-bbb", 4), ("bodyweight", 1)])
def test_a_programme_changes_in_one_row_of_each_week_until_undo(athlete, browser, slug, weeks):
    def stored():
        state = state_of(athlete.programmes.get())
        tracks, days = state.definition.tracks, state.definition.days
        return state, [tracks[item.track].exercise for day in days for item in day.items]

    browser.open(f"/shipped-programmes/{slug}/").press("Start this programme")
    state, before = stored()
    page = browser.open("/plan/").press(".*, for good")
    assert sum(old != new for old, new in zip(before, stored()[1], strict=True)) == weeks
    page.press("Undo")
    assert stored() == (state, before)


def test_a_removed_exercise_keeps_its_place_for_undo(athlete, browser):
    page = browser.open(bench_twice(athlete).get_absolute_url())
    removed = browser.open(page.links(".*drop=")[1])
    assert on_cards(removed) == on_cards(page)[:1]
    undo = removed.html.first(id=f"line-{BENCH}_2").first("a")
    assert on_cards(browser.open(page.path + undo.get("href"))) == on_cards(page)
