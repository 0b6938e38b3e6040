from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.exchange.files import HEVY, STRONG, strong
from training.exchange.errors import Question, RefusedFile
from training.exchange.readers import parse
from training.exchange.values import Answers, ParsedSet

POUNDS = Answers(unit="lb")
WHEN = "2024-03-14 18:00"


def sets_of(log):
    return [done for workout in log.workouts for entry in workout.entries for done in entry.sets]


def test_strong_sets_are_read_and_other_rows_accounted_for():
    log = parse(STRONG.encode(), POUNDS)
    assert sets_of(log) == [
        ParsedSet("lb", "warmup", 45, 10),
        ParsedSet("lb", weight=Decimal("137.5"), reps=8, rpe=8.5, notes="Slow, paused"),
        ParsedSet("lb", weight=225, reps=5),
        ParsedSet("lb", seconds=600, metres=Decimal("2414.016")),
    ]
    assert [workout.duration.seconds for workout in log.workouts] == [3900, 2520]
    assert log.skipped == {"a rest timer": [4]}


def test_hevy_is_read_oldest_first_and_its_unit_beats_an_answer():
    log = parse(HEVY.encode(), POUNDS)
    assert [entry.superset for w in log.workouts for entry in w.entries] == [None, 0, 0]
    assert [done.kind for done in sets_of(log)] == ["normal", "failure", "drop"]
    assert {done.unit for done in sets_of(log)} == {"kg"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_titles_blank_rows_and_windows_change_only_line_numbers(encoding):
    log = parse(f"My log\n,,\n{STRONG}\n".replace("\n", "\r\n").encode(encoding), POUNDS)
    assert log.workouts == parse(STRONG.encode(), POUNDS).workouts
    assert log.skipped == {"a rest timer": [6]}


@pytest.mark.parametrize(
    "text", ["Aug 12, 2024, 6:08 PM", "12 August 2024, 18:08", "2024-08-12T18:08:00"]
)
def test_spellings_of_a_date(text):
    assert parse(strong(f"{text};Squat;1;60;5"), Answers()).workouts[0].key == "2024-08-12T18:08:00"


def test_the_order_of_day_and_month_comes_from_the_file_or_is_asked():
    unsure, sure = "3/4/2024 18:00;Squat;1;60;5", "3/14/2024 18:00;Squat;1;60;5"
    with pytest.raises(Question, match="Line 2"):
        parse(strong(unsure), Answers())
    assert parse(strong(unsure), Answers(dates="dmy")).workouts[0].start.month == 4
    assert parse(strong(unsure, sure), Answers(dates="dmy")).workouts[0].start.month == 3


def test_the_decimal_mark_comes_from_the_file_or_is_refused():
    unsure, sure = f"{WHEN};Squat;1;1,125;5", f"{WHEN};Squat;2;62,5;5"
    with pytest.raises(RefusedFile, match="Line 2: 1,125"):
        parse(strong(unsure), Answers())
    assert sets_of(parse(strong(unsure, sure), Answers()))[0].weight == Decimal("1.125")


def test_a_repeated_workout_is_read_once_but_a_returning_exercise_stays():
    rows = [f"{WHEN};Squat;1;60;5", f"{WHEN};Dip;1;0;5"]
    assert len(sets_of(parse(strong(*rows * 3), Answers()))) == 2
    assert len(sets_of(parse(strong(*rows, rows[0]), Answers()))) == 3


@pytest.mark.parametrize(
    "row", ["soon;Squat;2;60;5", f"{WHEN};;2;60;5", f"{WHEN};Squat;2;1e30;5", f"{WHEN};A;2;6;5;4"]
)
def test_a_bad_row_is_skipped_by_line(row):
    assert [*parse(strong(f"{WHEN};Squat;1;60;5", row), Answers()).skipped.values()] == [[3]]


@pytest.mark.parametrize("data", [b"", bytes(range(256)), b"a,b\n1,2\n", strong(), strong('"cut')])
def test_a_file_without_sets_is_refused(data):
    with pytest.raises(RefusedFile):
        parse(data, POUNDS)


@settings(derandomize=True, deadline=None)
@given(st.sampled_from([STRONG, HEVY]), st.integers(0, 400), st.integers(0, 20), st.text())
def test_damage_never_causes_a_traceback(text, at, lost, noise):
    try:
        log = parse((text[:at] + noise + text[at + lost :]).encode(), POUNDS)
    except RefusedFile:
        return
    assert log.workouts
