import csv

import pytest

from tests.support.shared import EXPORTS, needs_shared
from training.common.units import to_kg
from training.exchange.importer.import_log import import_log
from training.exchange.readers import parse
from training.exchange.values import Answers
from training.log.models import Set

pytestmark = [pytest.mark.slow, needs_shared]


def real_exports():
    if not EXPORTS.is_dir():
        return []
    rows = csv.DictReader((EXPORTS / "expected.tsv").read_text().splitlines(), delimiter="\t")
    return [pytest.param(row, id=row["file"]) for row in rows]


def load(athlete, name, unit):
    return import_log(athlete, parse((EXPORTS / name).read_bytes(), Answers(unit)), name)


@pytest.mark.parametrize("expected", real_exports())
def test_stored_totals_match(athlete, expected):
    load(athlete, expected["file"], expected["unit"])
    sets = Set.objects.filter(reps__gt=0).values_list("entry__workout", "reps", "weight", "unit")
    totals = [len({row[0] for row in sets}), len(sets), sum(row[1] for row in sets)]
    assert totals == [int(expected[name]) for name in ("workouts", "sets", "reps")]
    volume = sum(reps * to_kg(weight or 0, unit) for _, reps, weight, unit in sets)
    assert volume == pytest.approx(int(expected["volume_kg"]), rel=0.001)


def test_a_later_export_in_another_form_adds_only_new_workouts(athlete):
    load(athlete, "strong/33.csv", "")
    assert load(athlete, "strong/34.csv", "kg").workouts == 5
