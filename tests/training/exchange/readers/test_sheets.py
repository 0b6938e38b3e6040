from datetime import UTC, date, datetime

import pytest
import time_machine

from tests.support.files import SHEET, sets_of, workbook
from training.exchange.errors import Question
from training.exchange.importer.import_log import import_log
from training.exchange.readers import parse
from training.exchange.values import Answers

HEADER = ["Day", "Lift", "# of sets", "Repetitions", "Load (kg)"]


def figures(data):
    return [(done.weight, done.unit, done.reps) for done in sets_of(parse(data, Answers()))]


def test_sets_multiply_dates_carry_down_and_a_cell_may_name_its_unit():
    assert figures(SHEET.encode()) == (
        [(102.5, "kg", 5)] * 3 + [(None, "kg", 8)] * 2 + [(185, "lb", 5)]
    )


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (";2x8;62,5kg", [(62.5, "kg", 8)] * 2),
        (";8/6;BW + 10 lbs", [(10, "lb", 8), (10, "lb", 6)]),
        ("2;10,8;bodyweight", [(None, "kg", 10), (None, "kg", 8)]),
    ],
)
def test_shorthand(cells, expected):
    assert figures(f"Date;Exercise;Sets;Reps;Weight\n45365;Dip;{cells}\n".encode()) == expected


def test_sets_side_by_side():
    text = "Date,Exercise,Set 1 kg,Set 1 reps,Set 2 kg,Set 2 reps\n2024-03-14,Squat,60,5,70,3\n"
    assert figures(text.encode()) == [(60, "kg", 5), (70, "kg", 3)]


def test_a_bare_weight_raises_the_question():
    with pytest.raises(Question, match="unit"):
        figures(b"Date,Exercise,Weight,Reps\n2024-03-14,Squat,60,5\n")


def test_rows_below_an_unreadable_date_do_not_join_the_day_before():
    log = parse(f"{SHEET}2024-13-45,Squat,1,5,60,,\n,Dip,1,5,,,\n".encode(), Answers())
    assert log.skipped == {"a date that cannot be read": [5, 6]}


def test_a_workbook_with_titles_date_cells_and_a_sheet_for_each_month():
    march = [[], [None, "My log"], [None, *HEADER], [None, date(2024, 3, 4), "Squat", 2, 5, 62.5]]
    march.append([None, None, "Dip", 10**9, 5])
    log = parse(workbook(march, [HEADER, [45385, "Squat", 1, 5, 65]]), Answers())
    assert [workout.key for workout in log.workouts] == ["2024-03-04", "2024-04-03"]
    assert log.skipped == {"a number of sets outside the limit of 1 to 100": [5]}


def test_a_date_alone_starts_at_noon_but_not_later_than_now(athlete):
    now = datetime(2024, 3, 16, 9, tzinfo=UTC)
    with time_machine.travel(now, tick=False):
        import_log(athlete, parse(SHEET.encode(), Answers()), "")
    starts = list(athlete.workouts.values_list("started_at", "time_known"))
    assert starts == [(now, False), (datetime(2024, 3, 14, 12, tzinfo=UTC), False)]
