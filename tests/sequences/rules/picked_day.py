"""A day that the lifter picked on Today stays through a category tab and a gym switch."""

from tests.sequences.lifter import after_each_step
from tests.sequences.markup import choices_of, form_of


@after_each_step
def picked_day_survives_a_tab_and_a_gym_switch(screens):
    lifter = screens.lifter
    if not (days := screens.open("/").links(r"/\?day=[^&]*$")):
        return
    picked = screens.open(lifter.choose(days))
    tab = picked.html.first("a", id=f"category-{lifter.choose(['push', 'legs'])}").get("href")
    filtered = lifter.open(tab)
    assert filtered.url.startswith(f"{picked.url}&category=")
    assert filtered.html.first("h1").text == picked.html.first("h1").text
    switch = filtered.button("Switch$")
    with lifter.trying_out():
        gym = lifter.choose(choices_of(form_of(switch), "gym"))
        assert filtered.press(switch, {"gym": gym}).url == filtered.url
