"""The Week page starts with the workout that Today shows."""

from tests.sequences.lifter import after_each_step
from tests.sequences.rules.same_targets import assert_same, assert_today_agrees
from tests.sequences.shown_rows import in_api, on_today


@after_each_step
def first_session_of_the_week_is_todays(screens):
    days = screens.open("/api/week").response.json()["days"]
    if screens.plan["exercises"] and not screens.plan["done_for_today"]:
        assert_same(plan=in_api(screens.plan), week=in_api(days[0]))
    if today := on_today(screens.open("/")):
        assert_today_agrees(today, "week", in_api(days[0]))
        assert screens.open("/week/").html.first("h2").text == " ".join(days[0]["name"].split())
