from contextlib import suppress
from io import BytesIO, StringIO
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from django.db import transaction

from tests.support import files
from tests.support.files import HEVY, SHEET, workbook
from training.exchange.errors import RefusedFile
from training.exchange.export import export_log
from training.exchange.importer.import_log import import_log
from training.exchange.readers import parse
from training.exchange.values import Answers

HEADER = ["Date", "Exercise", "kg", "Reps"]
ROW = ["2024-03-14", "Squat", 60, 5]
ODD_CELLS = [
    *[
        "\x00",
        "a\x00b",
        '"',
        "'",
        "\n",
        ",",
        "²",
        "٣",
        "-1",
        "1e99",
        "NaN",
        "99999999.9999",
        "3x",
        "1:99",
        "BW",
        "0001-01-01",
        "99999",
        "💪",
    ],
    *("", "9" * 5000, "9999-12-31 23:59+23:59", "2099-12-31T23:59-23:59", "1 Jan 99999999999999"),
]


def zip_bomb():
    output = BytesIO(workbook([HEADER, ROW]))
    with ZipFile(output, "a", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/worksheets/sheet9.xml", bytes(101 * 10**6))
    return output.getvalue()


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: bytes(25 * 10**6 + 1), "25 MB"),
        (lambda: b"Date,Exercise,kg,Reps\n" + b"1,2,3\n" * 250_001, "250,000 rows"),
        (zip_bomb, "100 MB"),
        (lambda: workbook([HEADER, *[["x" * 30_000]] * 4000]), "100 MB"),
        (lambda: workbook([HEADER, ROW, *[[]] * 9000, {16_000: "far"}]), "5,000,000 cells"),
        (lambda: workbook([HEADER, ROW])[:-100], "Expected an xlsx"),
        (lambda: HEVY[:-20].encode(), "cut off at line 4"),
        (lambda: b"", "empty. Expected"),
        (lambda: Random(0).randbytes(5000), "Expected an export"),
    ],
)
def test_a_refusal_says_why(make, message):
    with pytest.raises(RefusedFile, match=message):
        parse(make(), Answers())


def attempt(athlete, data):
    with suppress(RefusedFile), transaction.atomic():
        import_log(athlete, parse(data, Answers("kg", "dmy")), "log")
        export_log(athlete, StringIO())
        transaction.set_rollback(True)


def with_odd_cells(text, random):
    header, *rows = (line.split(",") for line in text.splitlines())
    for row in random.choices(rows, k=3):
        row[random.randrange(len(row))] = random.choice(ODD_CELLS)
    return "\n".join(map(",".join, [header, *rows])).encode()


@pytest.mark.parametrize(
    "name", ["STRONG", "HEVY", "FITBOD", "LIFTOSAUR", "FITNOTES", "FITNOTES_IOS", "SHEET"]
)
def test_no_cell_causes_a_traceback(athlete, name):
    random = Random(0)
    for _ in range(60):
        attempt(athlete, with_odd_cells(getattr(files, name), random))


def test_no_cell_in_our_own_export_causes_a_traceback(athlete):
    import_log(athlete, parse(SHEET.encode(), Answers()), "")
    export_log(athlete, export := StringIO())
    athlete.imports.all().delete()
    random = Random(0)
    for _ in range(100):
        attempt(athlete, with_odd_cells(export.getvalue(), random))


@pytest.mark.parametrize("data", [HEVY.encode(), workbook([HEADER, ROW])], ids=["csv", "xlsx"])
def test_no_byte_causes_a_traceback(athlete, data):
    random = Random(0)
    for _ in range(150):
        at = random.randrange(len(data))
        attempt(athlete, data[:at] + random.randbytes(1) + data[at + 1 :])
