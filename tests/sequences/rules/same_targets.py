"""Every place that shows a slot asks the same of it."""

from urllib.parse import urlencode

from tests.sequences.lifter import after_each_step
from tests.sequences.shown_rows import in_api, in_blocks, in_logger, on_cards, on_today


def assert_same(**places):
    (first, expected), *others = places.items()
    for place, rows in others:
        assert rows == expected, _difference(first, expected, place, rows)


def assert_same_where_kept(**places):
    """Today's workout may swap an exercise or leave it out, which routine_rows.py checks."""
    shared = set.intersection(*({row.name for row in rows} for rows in places.values()))
    assert_same(**{p: [row for row in rows if row.name in shared] for p, rows in places.items()})


def assert_today_agrees(today, place, rows):
    """Today shows only the heaviest sets of an exercise, and says how many are lighter."""
    loads = [{each.load for each in row.targets} for row in today]
    heaviest = [
        row._replace(targets=[each for each in row.targets if each.load in shown or not shown])
        for row, shown in zip(rows, loads, strict=False)
    ]
    assert len(today) == len(rows), _difference("today", today, place, rows)
    assert_same(today=today, **{place: heaviest})


def _difference(first, expected, place, rows):
    def only(these, those):
        return [(r.name, list(map(" × ".join, r.targets))) for r in these if r not in those]

    return f"{first} has {only(expected, rows)}, but {place} has {only(rows, expected)}"


def compare_day(screens, day):
    """Returns the rows of the day's plan."""
    query = urlencode({"day": day})
    today, rows = screens.open(f"/?{query}"), on_cards(screens.open(f"/plan/?{query}"))
    if rows and not screens.kit["open"]:
        assert_today_agrees(on_today(today), "plan_page", rows)
        logger = screens.logger_after(today, "Start$")
        assert_same(plan_page=rows, logger=in_logger(logger))
        screens.saw("Today compared with the logger")
    return rows


@after_each_step
def todays_workout_is_the_same_everywhere(screens):
    rows = in_api(screens.plan)
    kit, page = in_blocks(screens.kit_start("plan")), on_cards(screens.open("/plan/"))
    assert_same(api=rows, plan_page=page)
    if not screens.plan["done_for_today"]:  # or Today and the kit have the next one
        assert_same(api=rows, kit=kit)
    if kit and not screens.kit["open"]:
        assert_today_agrees(on_today(screens.open("/")), "kit", kit)
    if rows:
        assert_same(api=rows, chosen_day=compare_day(screens, screens.plan["day"]))
        screens.saw("plan compared")


@after_each_step
def routine_is_the_same_everywhere(screens):
    if not (pk := screens.routine_id):
        return
    page, index = screens.open(f"/routines/{pk}/"), screens.open("/routines/")
    rows = on_cards(page)
    assert_same(routine_page=rows, kit=in_blocks(screens.kit_start(f"routine-{pk}")))
    if not rows:
        return
    if not screens.kit["open"]:
        in_list = index, index.button(formaction=f"/routines/{pk}/start/")
        logger = screens.logger_after(*screens.lifter.choose([(page, "Start"), in_list]))
        assert_same(routine_page=rows, logger=in_logger(logger))
        screens.saw("routine compared with the logger")
    assert_same_where_kept(routine_page=rows, today=compare_day(screens, f"routine-{pk}"))
    if len({row.name for row in rows}) < len(rows):
        screens.saw("a lift twice in a routine")


@after_each_step
def programme_is_the_same_everywhere(screens):
    if session := screens.planned_session:
        assert_same_where_kept(programme=in_api(session), plan=in_api(screens.plan))
        screens.saw("programme compared")


@after_each_step
def open_workout_is_the_same_everywhere(screens):
    if snapshot := screens.kit["open"]:
        page = screens.open(snapshot["links"]["page"])
        asked_for = screens.open(f"/logger/{snapshot['id']}/").response.json()
        assert_same(
            logger=in_logger(page),
            kit=in_blocks(snapshot["entries"]),
            snapshot=in_blocks(asked_for["entries"]),
        )
        screens.saw("open workout compared")
