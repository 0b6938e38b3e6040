"""What the athlete says of a file: its columns, its sheet, its unit and whose rows to take."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from tests.support.files import STRONG, figures_of, workbook
from training.exchange.errors import ColumnQuestion, Question, RefusedFile
from training.exchange.readers import parse
from training.exchange.values import Answers
from training.log.models import Set

ROLES = (("date", "1"), ("exercise", "2"), ("weight", "3"), ("reps", "4"))
NAMED = ["=".join(each) for each in ROLES]
FINNISH = "Päivä,Liike,Paino,Toistot\n"
CLUB = """{},Date,Exercise,kg,Reps,Body weight,Notes
Mia,2025-03-03,Squat,50,5,60,slow descent
Tom,,,140,3,95,with a belt
,,Row,80,8,,
mia,2025-03-05,Dip,5,6,61,
"""
TABS = workbook(
    [["Date", "Exercise", "kg", "Reps"], ["2025-03-03", "Squat", 50, 5]],
    [["My log", 2026, "Mia"], FINNISH.strip().split(","), ["5-Jan-26", "Row", 70, 8]],
)


def preview_of(client, data):
    return client.post("/import/", {"file": SimpleUploadedFile("log", data)}).url


def as_shown(log):
    return tuple((column.role, str(column.number)) for column in log.columns)


def test_an_apps_file_stays_with_its_reader(client):
    log = parse(STRONG.encode(), Answers("kg"))
    again = parse(STRONG.encode(), Answers("kg", columns=as_shown(log)))
    assert (again.source, again.workouts) == ("Strong", log.workouts)
    assert "as that app wrote them" in again.notices[-1]
    assert "Read it again with these" not in client.get(preview_of(client, STRONG.encode())).text


def test_reading_again_changes_nothing_under_a_second_header():
    data = (
        b"Date,Exercise,kg,Reps\n2025-03-03,Row,50,8\nDate,Exercise,Reps,lb\n2025-03-04,Dip,6,25\n"
    )
    log = parse(data, Answers())
    assert parse(data, Answers(columns=as_shown(log))).workouts == log.workouts


@pytest.mark.parametrize("heading", ["Lifter", "Client name", "Name"])
def test_a_sheet_of_several_people_asks_whose_rows(heading):
    data = CLUB.format(heading).encode()
    for answer in ("", "Eve"):
        with pytest.raises(Question, match="Whose rows") as asked:
            parse(data, Answers(athlete=answer))
        assert list(asked.value.choices) == ["Mia", "Tom"]
    log = parse(data, Answers(athlete="TOM"))
    assert figures_of(log) == [(140, "kg", 3), (80, "kg", 8)]
    assert [each.weight for each in log.weigh_ins.values()] == [95]
    assert log.skipped == {"another person’s": [2, 5]}


@pytest.mark.parametrize(("heading", "names"), [("Lifter", ("Mia", "mia")), ("Name", ("A", "B"))])
def test_one_lifter_or_the_names_of_workouts_raise_no_question(heading, names):
    rows = [f"{name},2025-03-0{day},Row,50,8\n" for day, name in enumerate(names, 1)]
    data = "".join([f"{heading},Date,Exercise,kg,Reps\n", *rows]).encode()
    assert len(parse(data, Answers()).workouts) == 2


def test_the_preview_asks_whose_rows_and_keeps_the_question(client):
    url = preview_of(client, CLUB.format("Lifter").encode())
    assert client.post(url).status_code == 422
    assert "Whose rows" in client.get(url, {"athlete": "Mia"}).text
    client.post(url, {"athlete": "Mia"})
    assert sorted(Set.objects.values_list("weight", flat=True)) == [5, 50]


@pytest.mark.parametrize("day", ["5-Jan-26", "5 Jan 26", "Jan 5, 26", "2026-01-05"])
@pytest.mark.parametrize(
    "top",
    [
        "",
        FINNISH,
        f"My log,by Mia,2026\n\n{FINNISH}",
        f"Start,2026-01-01,Weight,82\n{FINNISH}",
        "My log,by Mia,winter\n",
    ],
)
def test_columns_can_be_named_under_any_title(top, day):
    data = f'{top}"{day}",Row,70,8\n"{day}",Row,70,7\n'.encode()
    with pytest.raises(ColumnQuestion) as asked:
        parse(data, Answers())
    assert [column.example for column in asked.value.columns] == [day, "Row", "70", "8"]
    log = parse(data, Answers("kg", columns=ROLES))
    assert (log.workouts[0].key, len(figures_of(log)), log.skipped) == ("2026-01-05", 2, {})


def test_any_sheet_of_a_workbook_can_be_chosen(client):
    url = preview_of(client, TABS)
    assert '<option value="Sheet2"' in client.get(url).text
    assert 'name="sheet" value="Sheet2"' in client.get(url, {"sheet": "Sheet2"}).text
    client.post(url, {"sheet": "Sheet2", "column": NAMED, "unit": "kg"})
    assert Set.objects.get().weight == 70


@pytest.mark.parametrize(
    ("data", "answers", "message"),
    [
        (TABS, Answers(sheet="May"), "no sheet “May”. Its sheets are Sheet, Sheet1, Sheet2"),
        (STRONG.encode(), Answers("kg", sheet="May"), "not a workbook"),
        (STRONG.encode(), Answers("kg", athlete="Mia"), "No column says who lifted"),
    ],
    ids=["unknown sheet", "no workbook", "no people"],
)
def test_an_answer_that_does_not_fit_is_refused(data, answers, message):
    with pytest.raises(RefusedFile, match=message):
        parse(data, answers)


def test_a_wrong_choice_keeps_the_form_and_its_answers(client):
    url = preview_of(client, f"{FINNISH}5-Jan-26,Row,70,8\n".encode())
    page = client.get(url, {"column": ["exercise=1", "date=2", *NAMED[2:]], "unit": "lb"}).text
    assert "a date that cannot be read" in page
    assert 'value="date=2" selected' in page
    assert 'name="unit" value="lb"' in page


@pytest.mark.parametrize("unit", ["kg", "lb"])
def test_the_example_sets_follow_the_unit_which_can_still_be_changed(client, unit):
    url = preview_of(client, b"Date,Exercise,Weight,Reps\n2025-03-03,Row,70,8\n")
    page = client.get(url, {"unit": unit}).text
    assert f"70 {unit} × 8" in page
    assert "kilograms or pounds" in page


def test_the_command_takes_a_sheet_and_an_athlete(athlete, tmp_path):
    path = tmp_path / "club.xlsx"
    rows = [line.split(",") for line in CLUB.format("Lifter").splitlines()]
    path.write_bytes(workbook(rows, [rows[0], ["Tom", "2025-04-01", "Row", 90, 8]]))
    command = ("import_log", path, "--user", athlete.username, "--sheet", "sheet1")
    with pytest.raises(CommandError, match="--athlete Mia or --athlete Tom"):
        call_command(*command)
    call_command(*command, "--athlete", "Tom")
    assert sorted(Set.objects.values_list("weight", flat=True)) == [80, 140]
