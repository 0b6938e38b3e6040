from dataclasses import replace
from xml.etree import ElementTree

import pytest
from django.template import Context, Template

from recovery.drawing.picture_urls import thumbnail_url
from tests.support.factories import AthleteFactory
from training.library.lift import Lift
from training.library.own_exercises import save_own_exercise
from training.library.pictures.drawing import draw_loop, draw_still
from training.log.lookups import get_lift

LOOP, MAP = "/exercises/dip/picture.svg", "/exercises/dip/muscles.svg"
OWN = Lift("", "My <press>", "push", (("chest", 90),))


def render(tag, lift):
    return Template(f"{{% load pictures %}}{{% lift_{tag} lift %}}").render(Context({"lift": lift}))


@pytest.mark.parametrize("url", [LOOP, f"{LOOP}?still", MAP])
def test_a_drawing_is_kept_by_the_browser_and_may_style_itself(client, url):
    response = client.get(url)
    assert response["Content-Type"] == "image/svg+xml"
    assert ElementTree.fromstring(response.content).tag.endswith("svg")
    assert response["Cache-Control"] == "private, max-age=31536000"
    assert "style-src 'unsafe-inline'" in response["Content-Security-Policy"]
    assert "default-src 'none'" in response["Content-Security-Policy"]
    again = client.get(url, headers={"If-None-Match": response["ETag"]})
    assert (again.status_code, again["Cache-Control"]) == (304, response["Cache-Control"])


def test_pages_and_refusals_stay_out_of_caches(client):
    assert "no-store" in client.get("/exercises/dip/")["Cache-Control"]
    assert "no-store" in client.get("/exercises/nothing/picture.svg")["Cache-Control"]
    client.logout()
    response = client.get(LOOP)
    assert response.status_code == 302
    assert "no-store" in response["Cache-Control"]


def test_only_the_loop_moves(client):
    assert "<animate" in client.get(LOOP).text
    assert "<animate" not in client.get(f"{LOOP}?still").text


def test_an_exercise_without_a_picture_shows_its_muscles(client, athlete):
    assert client.get("/exercises/turkish-get-up/picture.svg").status_code == 404
    url = thumbnail_url(get_lift(athlete, "turkish-get-up"))
    assert url.startswith("/exercises/turkish-get-up/muscles.svg?v=")
    assert 'class="primary"' in client.get(url).text


def test_an_own_exercise_has_a_muscle_map_for_its_owner_alone(client, athlete):
    own = save_own_exercise(athlete, OWN)
    theirs = save_own_exercise(AthleteFactory(), replace(OWN, name="Theirs"))
    assert client.get(thumbnail_url(own)).status_code == 200
    assert client.get(f"/exercises/{own.slug}/picture.svg").status_code == 404
    assert client.get(thumbnail_url(theirs)).status_code == 404


def test_an_own_exercise_never_borrows_a_picture(athlete):
    assert "muscles.svg" in thumbnail_url(replace(get_lift(athlete, "dip"), is_own=True))


def test_the_address_changes_with_the_muscles(athlete):
    dip = get_lift(athlete, "dip")
    assert thumbnail_url(dip) != thumbnail_url(replace(dip, engagements=(("abs", 90),)))


def test_the_tags_name_a_picture_without_drawing_it(athlete):
    dip, before = get_lift(athlete, "dip"), (draw_still.cache_info(), draw_loop.cache_info())
    assert '&amp;still" width="44" height="44" loading="lazy" alt=""' in render("thumbnail", dip)
    assert f'alt="How {dip.name} is done"' in render("picture", dip)
    assert (draw_still.cache_info(), draw_loop.cache_info()) == before


def test_a_name_stays_text_in_the_description(athlete):
    assert "My &lt;press&gt;" in render("picture", save_own_exercise(athlete, OWN))
