"""No row of a routine or of a programme's day goes missing without a word."""

import re
from collections import Counter

from tests.sequences.lifter import after_each_step
from tests.sequences.shown_rows import on_cards, on_today


def written_rows(screens, pk):
    editor = screens.open(f"/routines/{pk}/edit/").html
    return [row.first("h2").text for row in editor.all("li", "routine-row")]


def assert_accounted_for(written, shown, words, place):
    if not shown and re.search(r"None of this workout can be done, as \w", words):
        return
    for name, missing in (Counter(written) - Counter(shown)).items():
        lift = re.escape(name)
        reasons = re.findall(rf"(Replaces {lift}|{lift} is left out),? \w", words)
        assert len(reasons) >= missing, f"{place} drops {name} without a word: {shown}, “{words}”"


@after_each_step
def every_row_is_done_or_explained(screens):
    if not (pk := screens.routine_id) or not (written := written_rows(screens, pk)):
        return
    on_its_page = [row.name for row in on_cards(screens.open(f"/routines/{pk}/"))]
    assert on_its_page == written, f"The routine has {written}, and its page {on_its_page}"
    if not screens.kit["open"]:  # or Today shows that
        today = screens.open(f"/?day=routine-{pk}")
        shown = [row.name for row in on_today(today)]
        remarks = today.html.first(id="workout").all(css_class="hint")
        assert_accounted_for(written, shown, " ".join(each.text for each in remarks), "Today")
        screens.saw("a row left out" if Counter(written) - Counter(shown) else "every row kept")


@after_each_step
def every_row_is_in_the_api_or_explained(screens):
    plan = screens.plan
    if session := screens.planned_session:
        written = [each["name"] for each in session["exercises"]]
    elif routine := re.fullmatch(r"routine-(\d+)", plan["day"] or ""):
        written = written_rows(screens, routine[1])
        screens.saw("a routine in the API")
    else:
        return
    words = " ".join([*plan["left_out"], *(each["reason"] for each in plan["exercises"])])
    assert_accounted_for(written, [each["name"] for each in plan["exercises"]], words, "The API")


@after_each_step
def a_planned_exercise_gives_one_reason_at_most(screens):
    for card in screens.open("/plan/").html.all("article", "planned"):
        assert len(card.all("p", "reason")) <= 1, card.text
