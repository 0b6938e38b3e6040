"""A day that the lifter picked on Today stays through a category tab and a gym switch."""

from urllib.parse import parse_qs, urlsplit

from tests.sequences.lifter import after_each_step
from tests.sequences.markup import choices_of, form_of


@after_each_step
def picked_day_survives_a_tab_and_a_gym_switch(screens):
    lifter = screens.lifter
    if not (days := screens.open("/").links(r"/\?day=[^&]*$")):
        return
    picked = screens.open(days[-1])
    filtered = lifter.open(picked.html.first("a", id="category-legs").get("href"))
    assert _choices(filtered) == _choices(picked) | {"category": ["legs"]}
    assert filtered.html.first("h1").text == picked.html.first("h1").text
    switch = filtered.button("Switch$")
    with lifter.trying_out():
        switched = filtered.press(switch, {"gym": choices_of(form_of(switch), "gym")[-1]})
    assert (switched.path, _choices(switched)) == ("/", _choices(filtered))


def _choices(page):
    return parse_qs(urlsplit(page.url).query)
