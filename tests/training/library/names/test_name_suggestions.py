from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from training.library.names import NameIndex
from training.library.shipped import shipped_lifts

INDEX = NameIndex(shipped_lifts())


def suggested(name, index=INDEX):
    return [lift.slug for lift in index.suggest(name)]


@pytest.mark.parametrize(
    ("name", "slug"),
    [
        ("Cable Kickback", "cable-glute-kickback"),
        ("Cable Kickback", "cable-triceps-kickback"),
        ("Dumbbell Press", "dumbbell-shoulder-press"),
        ("Uncle Bob's seated row", "seated-cable-row"),
        ("Beinpresse neben dem Fenster", "leg-press"),
    ],
)
def test_the_likely_exercise_is_among_three(name, slug):
    assert slug in suggested(name)


def test_nothing_to_go_on_gives_nothing():
    assert suggested("") == suggested("???") == suggested("Жим") == []


def test_retired_exercises_are_not_suggested():
    index = NameIndex(replace(lift, retired=lift.slug == "plank") for lift in shipped_lifts())
    assert "plank" not in suggested("plank", index)


@settings(deadline=None)  # the first example builds the lazy indexes
@given(st.text())
def test_any_text_gets_three_or_none(text):
    assert len(set(suggested(text))) in (0, 3)
