from collections import Counter
from dataclasses import replace

import pytest

from training.library.guides import GUIDES_DIR, guide_of, shipped_guides
from training.library.shipped import shipped_lifts

LIFTS = {lift.slug: lift for lift in shipped_lifts()}
GUIDES = list(shipped_guides())


def test_every_guide_is_of_an_exercise_in_the_library():
    assert {slug for slug, _ in GUIDES} - LIFTS.keys() == set()


def test_no_exercise_has_two_guides():
    counts = Counter(slug for slug, _ in GUIDES)
    assert [slug for slug, count in counts.items() if count > 1] == []


def test_a_guide_is_three_or_four_short_steps_and_a_mistake():
    for slug, guide in GUIDES:
        assert len(guide.steps) in (3, 4), slug
        for text in (*guide.steps, guide.mistake):
            assert 20 <= len(text) <= 120, (slug, text)
            assert text[0].isupper(), (slug, text)
            assert text.endswith("."), (slug, text)


@pytest.mark.parametrize("path", sorted(GUIDES_DIR.glob("*.toml")), ids=lambda path: path.name)
def test_each_file_says_that_it_is_model_written(path):
    assert "model-written" in path.read_text(encoding="utf-8").splitlines()[0]


def test_a_guide_serves_the_variations_that_it_names():
    guide = guide_of(LIFTS["assisted-chest-dip"])
    assert guide is not None
    assert guide_of(LIFTS["assisted-dip"]) == guide


def test_an_exercise_may_have_no_guide():
    assert guide_of(LIFTS["other-activity"]) is None


def test_an_own_exercise_has_no_guide_whatever_its_slug():
    assert guide_of(replace(LIFTS["barbell-bench-press"], is_own=True)) is None


def test_every_staple_has_a_guide():
    staples = [lift for lift in LIFTS.values() if lift.staple_rank]
    assert [lift.slug for lift in staples if not guide_of(lift)] == []
