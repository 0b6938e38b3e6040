import csv
import re

import pytest

from tests.support.shared import EXPORTS, SHARED, needs_shared
from training.common.units import to_kg
from training.exchange.importer.import_log import import_log
from training.exchange.readers import parse
from training.exchange.values import Answers
from training.library.catalogue import catalogue_for
from training.log.models import Entry, Set
from training.log.progress.attempts import read_attempts
from training.log.progress.measures import WEIGHT
from training.log.progress.records import daily_bests, record_of
from training.log.review.doubtful_sets import review_of

pytestmark = [pytest.mark.slow, pytest.mark.sweep, needs_shared]


MORE = SHARED / "more-exports"
COLUMNS = {
    "sheet/06.csv": (("date", "1"), ("exercise", "4"), ("weight", "5"), ("reps", "6")),
    "sheet/07.csv": (("date", "1"), ("exercise", "2"), ("reps", "3"), ("weight", "4")),
}
BIG_LIFTS = ("barbell-bench-press", "back-squat", "pull-up")
ANOTHER_LIFT = re.compile(r"sling|\bpin\b|supine|board|partial", re.IGNORECASE)


def real_exports(folder=EXPORTS):
    if not folder.is_dir():
        return []
    rows = csv.DictReader((folder / "expected.tsv").read_text().splitlines(), delimiter="\t")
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
    check_records(
        athlete, parse((EXPORTS / expected["file"]).read_bytes(), Answers(expected["unit"]))
    )


def check_records(athlete, log):
    """The heaviest set of each big lift is the heaviest row of the names that count as it."""
    catalogue = catalogue_for(athlete)
    entries = [entry for workout in log.workouts for entry in workout.entries]
    for lift in (catalogue.by_slug[slug] for slug in BIG_LIFTS):
        names = set(Entry.objects.filter(exercise=lift.id).values_list("logged_as", flat=True))
        assert not any(map(ANOTHER_LIFT.search, names))
        own = [entry for entry in entries if entry.name in names]
        rows = [
            s
            for e in own
            for s in e.sets
            if s.reps and s.kind != "warmup" and not review_of(s, lift)
        ]
        bests = daily_bests(read_attempts(athlete, [lift]).get(lift.id, ()))
        if WEIGHT in bests:
            record = Set.objects.get(pk=record_of(bests[WEIGHT]).attempt.set_id)
            heaviest = max(to_kg(done.weight or 0, done.unit) for done in rows)
            assert to_kg(record.weight, record.unit) == pytest.approx(heaviest, abs=0.1)


@pytest.mark.parametrize("expected", real_exports(MORE))
def test_other_apps_and_sheets_give_their_totals(expected):
    answers = Answers(expected["unit"], columns=COLUMNS.get(expected["file"], ()))
    log = parse((MORE / expected["file"]).read_bytes(), answers)
    reps = [(w, s.reps) for w in log.workouts for e in w.entries for s in e.sets if s.reps]
    assert [len(reps), sum(count for _, count in reps)] == [
        int(expected["sets"]),
        int(expected["reps"]),
    ]
    # The expected figure counts days, for a sheet that has several workouts on some.
    starts = {w.start.date() if expected["file"] == "sheet/03.csv" else w.key for w, _ in reps}
    assert len(starts) == int(expected["workouts"])


def test_a_later_export_in_another_form_adds_only_new_workouts(athlete):
    load(athlete, "strong/33.csv", "")
    assert load(athlete, "strong/34.csv", "kg").workouts == 5
