import csv
from collections import Counter

import pytest

from tests.support.shared import EXPORTS, needs_shared
from training.library.names import NameIndex
from training.library.pictures.movements import movements
from training.library.shipped import shipped_lifts


@pytest.mark.slow
@needs_shared
def test_nearly_all_sets_of_real_hevy_exports_have_a_picture():
    titles = Counter()
    for path in (EXPORTS / "hevy").glob("0*.csv"):
        with path.open(encoding="utf-8-sig", newline="") as file:
            titles.update(row["exercise_title"] for row in csv.DictReader(file))
    index, sets = NameIndex(shipped_lifts()), Counter()
    for title, count in titles.items():
        if lift := index.match(title):
            sets[lift.slug] += count
    assert [slug for slug, _ in sets.most_common(50) if slug not in movements()] == []
    assert sum(sets[slug] for slug in movements()) / sets.total() > 0.9
