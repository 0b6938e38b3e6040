from datetime import date
from decimal import Decimal

import pytest
from babel.dates import format_date

from tests.support.files import (
    FITBOD,
    FITNOTES,
    FITNOTES_IOS,
    HEVY,
    LIFTOSAUR,
    STRONG,
    sets_of,
    strong,
)
from training.exchange.errors import Question, RefusedFile
from training.exchange.readers import parse
from training.exchange.values import Answers
from training.log.whole_workout import WholeSet

POUNDS = Answers(unit="lb")
WHEN = "2024-03-14 18:00"


def test_strong_sets_are_read_and_other_rows_accounted_for():
    log = parse(STRONG.encode(), POUNDS)
    assert sets_of(log) == [
        WholeSet("lb", "warmup", 45, 10),
        WholeSet("lb", weight=Decimal("137.5"), reps=8, rpe=8.5, notes="Slow, paused"),
        WholeSet("lb", weight=225, reps=5),
        WholeSet("lb", seconds=600, metres=Decimal("2414.016")),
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


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (FITBOD, [("Back Squat", "warmup", 20, 8), ("Running", "normal", None, None)]),
        (LIFTOSAUR, [("Squat, Barbell", "normal", 135, 4)]),
        (FITNOTES_IOS, [("Curl (Dumbbell)", "failure", 17.5, 7)]),
        (
            FITNOTES,
            [
                ("Press (Seated, Dumbbells)", "normal", 8, 5),
                ('Deadlift 1"', "normal", 70, 7),
                ("21s Curl", "normal", 10, 21),
            ],
        ),
    ],
)
def test_the_other_apps(text, expected):
    entries = [e for workout in parse(text.encode(), POUNDS).workouts for e in workout.entries]
    assert [(e.name, s.kind, s.weight, s.reps) for e in entries for s in e.sets] == expected


def test_of_two_weight_columns_the_entered_one_is_kept():
    text = (
        "Date,Exercise,Category,Weight (kg),Weight (lbs),Reps,Distance,Distance Unit,Time,"
        "Notes,Kind\n"
        "2024-03-14,Squat,Legs,61.23,135,5,,,,,wr\n2024-03-14,Squat,Legs,100,220.46,5,,,,,wr\n"
    )
    sets = sets_of(parse(text.encode(), Answers()))
    assert [(done.weight, done.unit) for done in sets] == [(135, "lb"), (100, "kg")]


def test_strong_is_known_by_its_shape_in_any_language():
    rows = ["Р,20,10,0,0,", '1,"62,5",5,0,0,', "Отдых,0,0,0,90,", "Заметка,0,0,0,0,Тяжело"]
    text = "Дата,Тренировка,Время,Название,Порядок,Вес,Повт.,Путь,Секунды,Заметки,Общие,RPE\n"
    text += "".join(f"{WHEN},A,1ч 5мин,Squat,{row},,\n" for row in rows)
    log = parse(text.encode(), POUNDS)
    assert [(done.kind, done.weight) for done in sets_of(log)] == [("warmup", 20), ("normal", 62.5)]
    assert (log.workouts[0].duration.seconds, log.workouts[0].entries[0].notes) == (3900, "Тяжело")


@pytest.mark.parametrize(
    "language",
    [
        "ca",
        "cs",
        "de",
        "el",
        "es",
        "fi",
        "fr",
        "hi",
        "hu",
        "ja",
        "ko",
        "lt",
        "pl",
        "pt",
        "ru",
        "th",
        "tr",
        "uk",
        "vi",
        "zh",
    ],
)
def test_months_in_any_language(language):
    days = [date(2024, month, 9) for month in range(1, 13)]
    rows = (f"{format_date(day, 'd MMM y', language)}, 17:18;Squat;1;60;5" for day in days)
    assert [workout.start.date() for workout in parse(strong(*rows), Answers()).workouts] == days


@pytest.mark.parametrize("name", ["Übung", "é×é", "Ça 💪", "Curl à 45°", "½ Squat™"])
@pytest.mark.parametrize("header", ["Date,Exercise,kg,Reps", "Datum,Übung,kg,Wdh"])
def test_a_short_utf8_file_keeps_its_accents(header, name):
    log = parse(f"{header}\n2024-03-14,{name},60,5\n".encode(), Answers())
    assert log.workouts[0].entries[0].name == name


def test_a_file_saved_by_windows_keeps_its_accents():
    log = parse("Datum;Übung;kg;Wdh\n14.3.2024;Bankdrücken;60;5\n".encode("cp1252"), Answers())
    assert log.workouts[0].entries[0].name == "Bankdrücken"


def test_a_unit_in_the_cell_is_read_in_an_apps_export_too():
    log = parse(strong(f"{WHEN};Squat;1;135 lbs;5", weight="Weight"), Answers())
    assert sets_of(log) == [WholeSet("lb", weight=135, reps=5)]
