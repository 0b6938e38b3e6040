import sys
from contextlib import suppress
from io import BytesIO, StringIO
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from django.db import transaction

from tests.support import files
from tests.support.files import HEVY, SHEET, workbook
from tests.support.installation import ROOT, Installation
from training.exchange.errors import RefusedFile
from training.exchange.export import export_log
from training.exchange.importer.import_log import import_log
from training.exchange.readers import parse
from training.exchange.values import Answers

HEADER = ["Date", "Exercise", "kg", "Reps"]
ROW = ["2024-03-14", "Squat", 60, 5]
NEWER = [
    "STRONGLIFTS",
    "STRONGLIFTS_2018",
    "LYFTA",
    "GYMBOOK",
    "ALPHA",
    "JEFIT",
    "HEVY_API",
    "STRONG_ZONED",
]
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
    "name", ["STRONG", "HEVY", "FITBOD", "LIFTOSAUR", "FITNOTES", "FITNOTES_IOS", "SHEET", *NEWER]
)
@pytest.mark.sweep
def test_no_cell_causes_a_traceback(athlete, name):
    random = Random(0)
    for _ in range(40):
        attempt(athlete, with_odd_cells(getattr(files, name), random))


def test_no_cell_in_our_own_export_causes_a_traceback(athlete):
    import_log(athlete, parse(SHEET.encode(), Answers()), "")
    export_log(athlete, export := StringIO())
    athlete.imports.all().delete()
    random = Random(0)
    for _ in range(100):
        attempt(athlete, with_odd_cells(export.getvalue(), random))


@pytest.mark.parametrize(
    "data",
    [
        HEVY.encode(),
        workbook([HEADER, ROW]),
        files.fitnotes_backup(),
        *(getattr(files, name).encode() for name in NEWER),
    ],
    ids=["csv", "xlsx", "sqlite", *NEWER],
)
@pytest.mark.sweep
def test_no_byte_causes_a_traceback(athlete, data):
    random = Random(0)
    for _ in range(80):
        at = random.randrange(len(data))
        attempt(athlete, data[:at] + random.randbytes(1) + data[at + 1 :])


UNDER_A_CAP = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (600 * 10**6,) * 2)
from config.cli import main
main()
"""
WIDE_DEFAULT = f"""
CREATE TABLE training_log AS WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n LIMIT 20000)
SELECT i FROM n;
ALTER TABLE training_log ADD COLUMN padding DEFAULT '{"x" * 60_000}';
"""


@pytest.mark.slow
@pytest.mark.sweep
def test_files_that_expand_are_refused_under_a_cap_on_memory(tmp_path):
    Installation(tmp_path, DATABASE_URL="").run("add_user", "ada")
    capped = Installation(
        tmp_path, (sys.executable, "-c", UNDER_A_CAP), DATABASE_URL="", PYTHONPATH=str(ROOT)
    )
    for data in (
        files.fitnotes_backup(WIDE_DEFAULT),
        b'{"workouts": [' + b"[]," * 8_000_000,
        files.JEFIT.encode().replace(
            b"### EXERCISE SET",
            (b'"' + b"1x1," * 20_000 + b'",2,2024-01-05,Curl,7\n') * 200 + b"### EXERCISE SET",
        ),
        files.ALPHA.encode() + b"1;60;7\n" * 1_900_000,
    ):
        (tmp_path / "log").write_bytes(data)
        assert "limit" in capped.run("import_log", "log", "--user=ada", check=False).stderr
