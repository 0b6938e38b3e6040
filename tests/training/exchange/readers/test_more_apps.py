import csv
from datetime import date, timedelta
from io import StringIO

import pytest

from tests.support import files
from tests.support.files import figures_of, fitnotes_backup, sets_of
from training.exchange.errors import RefusedFile
from training.exchange.readers import parse
from training.exchange.values import IGNORE, Answers


def read(name):
    return parse(getattr(files, name).encode(), Answers("kg"))


@pytest.mark.parametrize(
    ("name", "source", "starts", "minutes", "figures"),
    [
        (
            "STRONGLIFTS_2018",
            "StrongLifts",
            ["2024-03-14", "2024-03-16"],
            None,
            [
                (70, "kg", 5),
                (70, "kg", 4),
                *[(40, "kg", 5)] * 2,
                *[(165, "lb", 5)] * 2,
                (205, "lb", 3),
            ],
        ),
        (
            "STRONGLIFTS",
            "StrongLifts",
            ["2024-03-14T18:05:00", "2024-03-14T18:05:00 #2"],
            30,
            [(135, "lb", 5), (145, "lb", 4), (205, "lb", 3)],
        ),
        (
            "LYFTA",
            "Lyfta",
            ["2024-03-14T18:00:00", "2024-03-14T18:40:00"],
            35,
            [(None, "kg", 9), (12.5, "kg", 7), (None, "kg", 65)],
        ),
        (
            "GYMBOOK",
            "GymBook",
            ["2024-03-14T18:02:00"],
            None,
            [(20, "kg", 10), (82.5, "kg", 5), (None, "kg", 360)],
        ),
        (
            "ALPHA",
            "Alpha Progression",
            ["2024-03-14T18:05:00"],
            45.5,
            [(62.5, "kg", 8), (60, "kg", 7), (10, "kg", 9)],
        ),
        (
            "JEFIT",
            "JEFIT",
            ["2024-01-05", "2024-03-14T18:00:00+00:00"],
            None,
            [(95, "lb", 8), (45, "lb", 10), (135, "lb", 5)],
        ),
        ("HEVY_API", "Hevy", ["2024-03-14T18:00:00+00:00"], 50, [(20, "kg", 10), (92.5, "kg", 5)]),
        (
            "STRONG_ZONED",
            "Strong",
            ["2024-03-14T12:00:00+00:00", "2024-03-14T12:30:00+00:00"],
            4,
            [(45, "lb", 10), (None, "lb", 30), (135, "lb", 5)],
        ),
    ],
)
def test_workouts_and_sets(name, source, starts, minutes, figures):
    log = read(name)
    assert (log.source, [workout.key for workout in log.workouts]) == (source, starts)
    assert log.workouts[0].duration == (minutes and timedelta(minutes=minutes))
    assert figures_of(log) == figures


@pytest.mark.parametrize("name", ["LYFTA", "GYMBOOK", "JEFIT", "HEVY_API", "STRONG_ZONED"])
def test_warm_ups(name):
    assert [done.kind for done in sets_of(read(name))].count("warmup") == 1


def test_weigh_ins():
    assert read("JEFIT").weigh_ins == {date(2024, 3, 2): (181, "lb")}
    assert list(read("STRONGLIFTS_2018").weigh_ins.values()) == [(81, "kg"), (180, "lb")]
    assert list(read("STRONGLIFTS").weigh_ins.values()) == [(81, "kg")]


def test_one_page_of_hevy_says_that_there_are_more():
    assert "3 pages" in read("HEVY_API").notices[0]


def test_a_fitnotes_backup_in_pounds():
    log = parse(fitnotes_backup(), Answers())
    assert (log.workouts[0].entries[0].name, figures_of(log)) == ("Deadlift", [(225, "lb", 5)])
    assert log.weigh_ins == {date(2024, 3, 10): (80.5, "kg")}


def test_a_view_in_a_backup_is_never_run():
    endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n"
    with pytest.raises(RefusedFile, match="not a backup from FitNotes"):
        parse(fitnotes_backup(f"CREATE VIEW training_log AS {endless};"), Answers())


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "save it as xlsx or CSV"),
        (b"\x0e\x10\x00\x00\x00\x00\x00\x00.FIT", "Garmin"),
        (
            b"Activity Type,Date,Favorite,Title,Total Reps\nStrength,2024-03-14,false,Gym,80",
            "Garmin",
        ),
    ],
)
def test_other_files_are_told_what_to_bring(data, advice):
    with pytest.raises(RefusedFile, match=advice):
        parse(data, Answers())


@pytest.mark.parametrize(
    "name",
    ["STRONG", "HEVY", "FITBOD", "LIFTOSAUR", "FITNOTES_IOS", "LYFTA", "GYMBOOK", "STRONGLIFTS"],
)
def test_a_column_that_is_said_to_be_unused_changes_nothing(name):
    log = read(name)
    header, *rows = csv.reader(getattr(files, name).splitlines())
    unused = {column.number - 1 for column in log.columns if column.role == IGNORE}
    blanked = [["" if n in unused else cell for n, cell in enumerate(row)] for row in rows]
    csv.writer(text := StringIO()).writerows([header, *blanked])
    assert parse(text.getvalue().encode(), Answers("kg")).workouts == log.workouts
