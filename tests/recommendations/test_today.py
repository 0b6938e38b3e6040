"""What Today says, and how little of it."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from recommendations.opportunity import assess
from recommendations.templatetags.cards import tired_helpers
from tests.sequences.markup import parse
from tests.support.factories import log_workout
from tests.support.values import lift
from training.equipment.gyms import stock_gym
from training.log.models import Entry

MOST_WORDS = 350
DAYS = {
    "Legs": ["back-squat", "romanian-deadlift", "leg-press", "lying-leg-curl", "leg-extension"],
    "Pull": ["deadlift", "barbell-row", "lat-pulldown", "face-pull", "dumbbell-curl"],
    "Push": ["barbell-bench-press", "barbell-overhead-press", "dip", "dumbbell-lateral-raise"],
}


def train(athlete, last_days_ago, every=2):
    """Three rounds of the split, which end on Push."""
    for age, title in enumerate([*reversed(DAYS)] * 3):
        start = timezone.now() - timedelta(last_days_ago + every * age)
        lifts = {slug: [(60, 10)] * 4 for slug in DAYS[title]}
        log_workout(athlete, lifts, title=title, started_at=start, finished_at=start)


def shown_words(element):
    """Without the insides of closed folds and menus, tooltips, or what only a reader hears."""
    if isinstance(element, str):
        return [word for word in element.split() if re.search(r"\w", word)]
    is_unseen = element.get("class") == "unseen" or element.get("role") == "tooltip"
    if is_unseen or not element.is_shown or element.tag in ("svg", "template", "noscript"):
        return []
    only = {"details": "summary", "select": "option"}.get(element.tag)
    children = [element.first(only)] if only else element.children
    return [word for child in children for word in shown_words(child)]


@pytest.mark.parametrize("history", [None, (2, 2), (0.6, 1), (0, 2)], ids=str)
def test_today_lists_ten_exercises_in_few_words(client, athlete, history):
    if history:
        train(athlete, *history)
    main = parse(client.get("/").text).first("main")
    names = [card.first("h3").text for card in main.all("article")]
    assert len(names) == len(set(names)) >= 10
    assert len(shown_words(main)) <= MOST_WORDS


def test_a_closed_card_holds_its_sentences_and_its_badge(client, athlete):
    log_workout(athlete, {"barbell-bench-press": [(100, 10)] * 9})
    response = client.get("/?category=push")
    items = [*response.context["leaders"], *response.context["page"]]
    assert any(item.warnings for item in items)
    for item, card in zip(items, parse(response.text).all("article"), strict=True):
        for text in (item.status_label, item.explanation, *item.warnings, item.risk_level.tooltip):
            assert text in card.text


def test_only_the_specified_sentence_says_fatigued(client, athlete):
    train(athlete, 0.6, every=1)
    for url in ("/", "/?category=pull", "/muscles/lats/", "/exercises/barbell-row/"):
        assert not re.search("fatigued(?! and may limit performance)", client.get(url).text)


@pytest.mark.parametrize(
    ("recovery", "chips"),
    [
        ({"lower-back": 68}, []),
        ({"lower-back": 67}, [("lower-back", 67, "yellow")]),
        ({"lower-back": 60, "biceps": 46}, [("biceps", 46, "yellow")]),
        ({"forearms": 31}, []),
        ({"forearms": 30, "biceps": 50}, [("forearms", 30, "red"), ("biceps", 50, "yellow")]),
        ({"lats": 10}, []),
    ],
)
def test_chips_name_the_limiting_helper_and_every_exhausted_one(recovery, chips):
    row = lift(lats=80, lower_back=45, biceps=30, forearms=29)
    assert tired_helpers(assess(row, recovery)) == chips


def test_the_reason_names_the_muscles_that_are_fresh(client, athlete):
    train(athlete, 3)
    plan = client.get("/").context["plan"]
    assert plan.basis == "Quads and hamstrings are fresh, and were last trained 5 days ago"
    assert client.get("/plan/", {"day": plan.day}).context["plan"].basis == plan.basis


def test_after_a_workout_days_count_from_today_and_forecasts_say_tomorrow(client, athlete):
    train(athlete, 0)
    page = parse(client.get("/").text)
    card = page.first(id="workout").text
    assert "Tomorrow:" in card
    assert "hamstrings will be mostly recovered, and were last trained 2 days ago" in card
    chips = page.first(css_class="days").all("a")
    assert {chip.text.split()[-1] for chip in chips} == {"tomorrow"}


def test_with_one_dumbbell_a_one_arm_variation_takes_the_place_of_a_pair(client, athlete):
    stock_gym(athlete.gyms.get(), {"dumbbells": 1, "bench": 1})
    for days in (10, 20):
        start = timezone.now() - timedelta(days)
        log_workout(athlete, {"dumbbell-bench-press": [(30, 8)] * 3}, started_at=start)
    today = client.get("/?category=push").context
    assert "single-arm-dumbbell-bench-press" in [item.lift.slug for item in today["leaders"]]
    chest = client.get("/muscles/chest/").context["page"].paginator.object_list
    presses = client.get("/exercises/dumbbell-bench-press/variations/").context["items"]
    for items in ([*today["leaders"], *today["page"].paginator.object_list], chest, presses):
        assert {item.lift.implements for item in items} == {1}
        assert any(i.lift.family == "bench-press" and i.lift.is_on_dumbbells for i in items)


def test_a_cause_has_the_librarys_name_and_the_api_keeps_the_logged_one(client, athlete):
    log_workout(athlete, {"back-squat": [(100, 10)] * 9})
    Entry.objects.update(logged_as="Squat (Barbell)")
    for url in ("/", "/muscles/quads/", "/exercises/leg-press/"):
        page = client.get(url).text
        assert "Back Squat" in page
        assert "Squat (Barbell)" not in parse(page).first("main").text
    [cause] = client.get("/api/recovery").json()["muscles"]["quads"]["top_contributors"]
    assert cause["exercise"] == "Squat (Barbell)"
