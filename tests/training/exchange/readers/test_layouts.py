"""A sheet is read as it was meant, or else it raises a question."""

from io import BytesIO
from zipfile import ZipFile

import pytest
from openpyxl import load_workbook

from tests.support.files import figures_of, sets_of, workbook
from training.exchange.errors import ColumnQuestion, Question, RefusedFile
from training.exchange.readers import parse
from training.exchange.values import Answers

DAY = "2024-03-14"
HEADER = ["Date", "Exercise", "kg", "Reps"]


def read(header, *rows, **answers):
    lines = [header, *(f"{DAY},{row}" for row in rows)]
    return parse("\n".join(filter(None, lines)).encode() + b"\n", Answers(**answers))


def kg(*sets):
    return [(weight, "kg", reps) for weight, reps in sets]


@pytest.mark.parametrize(
    ("header", "rows", "expected"),
    [
        (
            "Date,Exercise 1,Sets 1,Reps 1,kg 1,Exercise 2,Sets 2,Reps 2,kg 2",
            ["Curl,2,9,20,Dip,1,7,5", "Row,1,8,50,,,,"],
            kg((20, 9), (20, 9), (5, 7), (50, 8)),
        ),
        (
            "Date,Exercise 1,Exercise 2,kg 1,kg 2,Reps 1,Reps 2",
            ["Curl,Row,20,50,9,8"],
            kg((20, 9), (50, 8)),
        ),
        (
            "Date,Exercise,Working Sets,Warmup,kg,Reps",
            ["Row,2,1,50,8", "Dip,1,2,5,6"],
            kg((50, 8), (50, 8), (5, 6)),
        ),
        ("Date,Exercise,kg,Reps", ["Row,50,8", "〃,〃,6"], kg((50, 8), (50, 6))),
        (
            "Date,Exercise,Sets,Reps,kg",
            ["Row,1,9,40", "Row,2,8,45", "Row,3,7,50"],
            kg((40, 9), (45, 8), (50, 7)),
        ),
        ("Date,Exercise,kg,Reps,Done", ["Row,40,9,yes", "Row,90,9,no"], kg((40, 9))),
        ("Date,Exercise,kg,Reps,Done", ["Row,40,9,x", "Row,90,9,"], kg((40, 9))),
        (
            "Date,Exercise,Weight (kg),Weight (lb),Reps",
            ["Row,40,,9", "Row,,95,8"],
            [(40, "kg", 9), (95, "lb", 8)],
        ),
        ("Date,Exercise,Weight,WeightUnit,Reps,TargetReps", ["Row,95,lbs,8,12"], [(95, "lb", 8)]),
        (
            "Date,Exercise,kg,Reps",
            ['Row,"40,50","9,7"', "Dip,5/10/15,6"],
            kg((40, 9), (50, 7), (5, 6), (10, 6), (15, 6)),
        ),
        ("Date,Exercise,kg,Reps", ['Row,"42,5","9,7"'], kg((42.5, 9), (42.5, 7))),
        ("Date,Workout,kg,Reps", ["Bench Press,60,5"], kg((60, 5))),
        (
            "Date,Exercise,kg,Reps,Duration",
            ["Row,40,9,01:00:00", "Dip,5,6,01:00:00"],
            kg((40, 9), (5, 6)),
        ),
        ("Date,Exercise,kg,Reps,Notes", ["Row,40,9,slow, then fast"], kg((40, 9))),
    ],
)
def test_layouts(header, rows, expected):
    log = read(header, *rows)
    assert figures_of(log) == expected
    assert not any(done.seconds or done.kind != "normal" for done in sets_of(log))


@pytest.mark.parametrize(
    ("header", "rows", "doubt"),
    [
        ("Date,Weight,Exercise,Load (kg),Reps", ["79,Row,50,8"], "Weight could be “Weight”"),
        ("Date,Exercise,kg,Reps (left),Reps (right)", ["Curl,9,8,7"], "Reps could be"),
        ("Date,Exercise,kg,Reps,kg,Reps", ["Row,50,8,50,6"], "Reps could be"),
        ("Date,When,Exercise,kg,Reps", ["2024-01-02,Row,50,8"], "Date could be"),
        ("Date,Exercise,Sets,Reps,kg", ["Row,1,9,40", "Row,2,8,45"], "count the sets, or number"),
        ("Date,Exercise,Set,Reps,kg", ["Row,3,9,40", "Dip,4,8,5"], "count the sets, or number"),
        ("Date,Workout Name,kg,Reps", ["Leg day,50,8"], "as exercise"),
        ("Päivä,Liike,Paino,Toistot", ["Row,50,8"], "as date or exercise"),
        ("", ["Row,50,8"], "No column"),
    ],
)
def test_a_guess_is_a_question(header, rows, doubt):
    with pytest.raises(ColumnQuestion, match=doubt):
        read(header, *rows)


@pytest.mark.parametrize("header", ["", "Päivä,Liike,Toistot,Paino", "Date,Exercise,Weight,Reps"])
def test_the_lifter_says_which_column_is_which(header):
    columns = (("date", "1"), ("exercise", "2"), ("reps", "3"), ("weight", "4"))
    log = read(header, "Row,8,50", "Row,8,50", unit="kg", columns=columns)
    assert figures_of(log) == kg((50, 8), (50, 8))


def test_one_answer_leaves_the_other_columns_to_their_headings():
    log = read(
        "Date,Weight,Exercise,Load (kg),Reps", "79,Row,50,8", columns=(("weight", "load (KG)"),)
    )
    assert figures_of(log) == kg((50, 8))
    assert [(each.heading, each.example) for each in log.columns if each.role == "ignore"] == [
        ("Weight", "79")
    ]


@pytest.mark.parametrize(
    ("header", "row", "reason"),
    [
        ("Date,Exercise,kg,Set 1,Set 2", "Curl,,10x8,12x6", "two numbers"),
        ("Date,Exercise,kg,Reps", 'Curl,"22,25","8,6"', "one number or two"),
        ("Date,Exercise,Sets,kg,Reps", "Curl,3,20,10x3", "do not match"),
        ("Date,Exercise,kg,Reps,Notes", "Curl,22,5,8,slow", "more cells"),
    ],
)
def test_a_row_in_doubt_is_reported(header, row, reason):
    with pytest.raises(RefusedFile, match=f"Line 2: .*{reason}"):
        read(header, row)


def test_half_a_rep_is_dropped_and_noted():
    [done] = sets_of(read("Date,Exercise,kg,Reps", "Row,50,7.5"))
    assert (done.reps, done.notes) == (7, "Logged as 7.5 reps.")


def test_a_second_header_has_its_own_columns():
    text = f"Date,Exercise,kg,Reps\n{DAY},Row,50,8\nDate,Exercise,Reps,lb\n{DAY},Dip,6,25\n"
    log = parse(text.encode(), Answers())
    assert (len(log.workouts), figures_of(log)) == (1, [(50, "kg", 8), (25, "lb", 6)])


@pytest.mark.parametrize(
    ("days", "order", "first"),
    [
        (["28/02/98"], "", "1998-02-28"),
        (["14/03/24", "16/03/24"], "", "2024-03-14"),
        (["23/05/17", "23/05/19"], "ymd", "2023-05-17"),
        (["1710439200"], "", "2024-03-14T18:00:00+00:00"),
    ],
)
def test_years(days, order, first):
    data = "".join(["Date,Exercise,kg,Reps\n", *(f"{day},Row,50,8\n" for day in days)]).encode()
    assert parse(data, Answers(dates=order)).workouts[0].key == first
    if order:
        with pytest.raises(Question, match="day or the year"):
            parse(data, Answers())


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("cp1251", "Тяга"),
        ("cp1250", "Martwy ciąg"),
        ("mac_roman", "Soulevé"),
        ("cp932", "デッドリフト"),
    ],
)
def test_an_encoding_is_named_and_can_be_chosen(encoding, name):
    data = f"Date,Exercise,kg,Reps\n{DAY},{name},50,8\n".encode(encoding)
    assert parse(data, Answers()).encoding
    assert parse(data, Answers(encoding=encoding)).workouts[0].entries[0].name == name


def test_a_merged_weight_counts_for_each_row_and_a_formula_without_a_value_is_reported():
    rows = [[DAY, "Row", 50, 8], [DAY, "Row", None, 7], [DAY, "Row", "=25*2", 6]]
    book = load_workbook(BytesIO(workbook([[None, *row] for row in (HEADER, *rows)])))
    book.worksheets[-1].merge_cells("D2:D3")
    book.save(output := BytesIO())
    log = parse(output.getvalue(), Answers())
    assert (figures_of(log), log.skipped) == (
        kg((50, 8), (50, 7)),
        {"a formula without a value": [4]},
    )


def test_a_sheet_with_other_columns_is_reported():
    log = parse(workbook([HEADER, [DAY, "Row", 50, 8]], [["a", "b", "c"], [1, 2, 3]]), Answers())
    assert list(log.skipped) == ["on the sheet “Sheet2”, whose columns are not known"]


def test_cells_without_references_count_toward_the_limit():
    output, cell = BytesIO(workbook([HEADER])), "<c><v>1</v></c>"
    with ZipFile(output, "a") as archive:
        archive.writestr(
            "xl/worksheets/sheet9.xml", f"<row>{cell * 3000}</row>" + f"<row>{cell}</row>" * 3000
        )
    with pytest.raises(RefusedFile, match="5,000,000 cells"):
        parse(output.getvalue(), Answers())


def test_equipment_joins_the_name_and_a_missing_weight_is_pointed_out():
    log = read("Date,Exercise,Equipment,kg,Reps", "Bench,Dumbbell,20,8", "Bench,Dumbbell,,8")
    assert log.workouts[0].entries[0].name == "Bench (Dumbbell)"
    assert log.notices[0].startswith("Line 3 has no weight")
