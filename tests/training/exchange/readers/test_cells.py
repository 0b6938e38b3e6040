"""What lifters type in a cell is read as they meant it, or else reported."""

import csv
from datetime import time, timedelta
from io import BytesIO, StringIO

import pytest
from openpyxl import load_workbook

from tests.support import files
from tests.support.files import figures_of, sets_of, workbook
from training.exchange.errors import RefusedFile
from training.exchange.readers import parse
from training.exchange.values import Answers

DAY = "2024-03-14"


def read(header, *rows):
    lines = [f"Date,Exercise,{header}", *(f"{DAY},Row,{row}" for row in rows), ""]
    return parse("\n".join(lines).encode(), Answers("kg"))


def read_formatted(header, cells, number_format):
    """The last cell has the format."""
    book = load_workbook(BytesIO(workbook([["Date", "Exercise", *header], [DAY, "Row", *cells]])))
    book.worksheets[-1].cell(2, len(cells) + 2).number_format = number_format
    book.save(output := BytesIO())
    return parse(output.getvalue(), Answers("kg"))


@pytest.mark.parametrize(
    ("header", "row", "expected"),
    [
        ("Sets x Reps x Weight", "3x10x25lb", [(25, "lb", 10)] * 3),
        ("Sets x Reps x Weight", "1x8x95lb;2x6x135lb", [(95, "lb", 8), *[(135, "lb", 6)] * 2]),
        ("Sets x Reps x Weight", "5x135lb;4x155lb", [(135, "lb", 5), (155, "lb", 4)]),
        ("Sets x Reps x Weight (lb)", "2x12x5", [(5, "lb", 12)] * 2),
        ("Sets x Reps x Weight", "2x12", [(None, "kg", 12)] * 2),
        ("Weight x Reps x Sets", "10x8x2", [(10, "kg", 8)] * 2),
        ("Weight x Reps", "60x5 70x3", [(60, "kg", 5), (70, "kg", 3)]),
        ("Reps", '"2 × 5 × 62,5 kg, 1 × 3 × 70 kg"', [(62.5, "kg", 5)] * 2 + [(70, "kg", 3)]),
        ("Set 1,Set 2", "60kg x 5,8 x 50kg", [(60, "kg", 5), (50, "kg", 8)]),
        ("kg,Reps", ",2x5 @ 100", [(100, "kg", 5)] * 2),
        ("kg,Reps", "40,2x8;1x6", [(40, "kg", 8)] * 2 + [(40, "kg", 6)]),
        ("kg,Reps", ",2x7.5", [(None, "kg", 7)] * 2),
        ("kg,Reps", ",2x8x7.5", [(7.5, "kg", 8)] * 2),
        ("kg,Reps", '40,"2x8, 6"', [(40, "kg", 8), (40, "kg", 6)]),
        ("kg,Reps", "40,2 minutes", [(40, "kg", 120)]),
        ("kg,Reps,Unit", "40,5,ｌｂ", [(40, "lb", 5)]),
        ("kg,Reps", "40,8+8/7+7", [(40, "kg", 8), (40, "kg", 7)]),
        ("kg,Reps", "40,2x10 each leg", [(40, "kg", 10)] * 2),
    ],
)
def test_sets_in_one_cell(header, row, expected):
    assert figures_of(read(header, row)) == expected


@pytest.mark.parametrize(
    ("header", "row", "reason"),
    [
        ("kg,Reps", ",12x10x3", "two ways"),
        ("kg,Reps", ",3x5@8", "two ways"),
        ("kg,Reps", ",100kg x 3 x 5", "two ways"),
        ("Sets x Reps x Weight", "5x135", "two ways"),
        ("kg,Reps", "50,3x5x60kg", "both in its column"),
        ("kg,Reps", ",3x5 @ 75%", "percentage"),
        ("Sets,kg,Reps", "3,,5x5x60kg", "do not match"),
        ("kg,Reps", "75%,5", "percentage"),
        ("Sets,kg,Reps", "2-4,50,5", "a range"),
        ("Set,kg,Reps", "2024-02-04,50,5", "turned into a date"),
    ],
)
def test_a_cell_in_doubt_is_reported(header, row, reason):
    with pytest.raises(RefusedFile, match=f"Line 2: .*{reason}"):
        parse(
            f"Date,Exercise,{header}\n{DAY},Row,{row}\n".encode(),
            Answers("kg", columns=(("set_number", "Set"),) * header.startswith("Set,")),
        )


@pytest.mark.parametrize(("cell", "reps"), [("8+8", 8), ("1+1", 1), ("10/side", 10)])
def test_sides_and_complexes_keep_their_cell(cell, reps):
    sets = sets_of(read("Sets,kg,Reps", f"3,20,{cell}"))
    assert [(done.reps, cell in done.notes) for done in sets] == [(reps, True)] * 3


@pytest.mark.parametrize(
    ("rows", "reps"),
    [
        (["1,40,8", "2-4,60,5"], [8, 5, 5, 5]),
        (["1,40,8", "2–3,60/70,5"], [8, 5, 5]),
        (["1-1,40,8", "1-2,60,5"], [8, 5]),
    ],
)
def test_a_range_of_set_numbers(rows, reps):
    assert [done.reps for done in sets_of(read("Set,kg,Reps", *rows))] == reps


@pytest.mark.parametrize(
    ("times", "starts"),
    [
        (["18:30:00", "18:34:00"], ["18:30"]),
        (["", "6:30 PM", ""], ["18:30"]),
        (["7am", "", "18.30"], ["07:00", "18:30"]),
    ],
)
def test_a_separate_time_of_day(times, starts):
    log = read("Time,kg,Reps", *(f"{each},50,5" for each in times))
    assert [workout.key for workout in log.workouts] == [f"{DAY}T{each}:00" for each in starts]


def test_an_end_after_midnight():
    [workout] = read("Start time,End time,kg,Reps", "23:30,0:20,50,5").workouts
    assert workout.duration == timedelta(minutes=50)


@pytest.mark.parametrize(
    ("text", "value", "number_format", "minutes", "seconds"),
    [
        ("1:15", time(1, 15), "h:mm", 75, 75),
        ("1:15", timedelta(minutes=75), "[h]:mm", 75, 75),
        ("1:15:00", timedelta(minutes=75), "[h]:mm:ss", 75, 4500),
        ("45:00", time(0, 45), "mm:ss", 45, 2700),
    ],
)
def test_durations_in_csv_and_xlsx(text, value, number_format, minutes, seconds):
    header = ["kg", "Reps", "Workout length"]
    for log in (
        read(",".join(header), f"50,5,{text}"),
        read_formatted(header, [50, 5, value], number_format),
    ):
        assert log.workouts[0].duration == timedelta(minutes=minutes)
    header = ["kg", "Reps", "Time"]
    for log in (
        read(",".join(header), f"5,,{text}"),
        read_formatted(header, [5, None, value], number_format),
    ):
        assert [done.seconds for done in sets_of(log)] == [seconds]


@pytest.mark.parametrize("number_format", ["0%", "0.0%"])
def test_a_percent_cell_is_reported(number_format):
    with pytest.raises(RefusedFile, match="Line 2: a percentage"):
        read_formatted(["Reps", "kg"], [5, 0.75], number_format)


@pytest.mark.parametrize("day", ["5-Jan-26", "05-JAN-2026", "Jan 5 26", "5Jan26"])
def test_a_named_month_with_a_short_year(day):
    log = parse(f"Date,Exercise,kg,Reps\n{day},Row,50,5\n".encode(), Answers())
    assert log.workouts[0].key == "2026-01-05"


def test_liftosaurs_older_rpe():
    header = "Workout DateTime,Exercise,Completed Reps,RPE,Weight Value,Weight Unit"
    log = parse(f"{header}\n{DAY}T18:00:00Z,Squat,5,8.5,100,kg\n".encode(), Answers())
    assert [done.rpe for done in sets_of(log)] == [8.5]


@pytest.mark.parametrize("label", ["Total", ""])
def test_lyftas_total_row_is_no_set(label):
    log = parse(f"{files.LYFTA}{label},,,,,12.5,16,,,\n".encode(), Answers("kg"))
    assert log.workouts == parse(files.LYFTA.encode(), Answers("kg")).workouts
    assert len(log.skipped) == 1


def test_a_total_is_found_in_any_column_and_is_not_carried_down():
    text = f"Set,Date,Exercise,kg,Reps\n1,{DAY},Row,50,5\nTotal,,,50,5\n1,,Dip,5,8\n"
    log = parse(text.encode(), Answers())
    assert (len(sets_of(log)), log.skipped) == (2, {"a total": [3]})


@pytest.mark.parametrize("delimiter", ";\t")
def test_jefit_saved_by_a_spreadsheet(delimiter):
    csv.writer(text := StringIO(), delimiter=delimiter).writerows(
        csv.reader(files.JEFIT.splitlines())
    )
    assert parse(text.getvalue().encode(), Answers()) == parse(files.JEFIT.encode(), Answers())


def test_an_error_in_a_workbook_is_no_empty_weight():
    with pytest.raises(RefusedFile, match="Line 2: a formula without a value"):
        read_formatted(["Reps", "kg"], [5, "#DIV/0!"], "General")
