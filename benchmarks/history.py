"""Made-up histories of any length, as a lifter's own sheet."""

from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

from benchmarks.rig import run
from training.log.outline import STARTERS

SETS_PER_EXERCISE = 4
SETS_PER_WORKOUT = 20
BETWEEN_WORKOUTS = timedelta(days=5 * 365) / 1000  # 20,000 sets take five years
DAYS = list(STARTERS["Push / pull / legs"].values())  # the exercises of each


def write_history(path: Path, sets: int) -> Path:
    """Push, pull and legs in turn, ending yesterday."""
    random = Random(0)
    yesterday = datetime.now(UTC).replace(microsecond=0) - timedelta(days=1)
    lines = ["Date,Exercise,Weight (kg),Reps"]
    for back in range(sets // SETS_PER_WORKOUT):
        start = yesterday - back * BETWEEN_WORKOUTS
        for place, slug in enumerate(DAYS[back % len(DAYS)]):
            name, weight = slug.replace("-", " "), 80 - 15 * place + random.randint(-2, 2) * 2.5
            lines += [
                f"{start:%Y-%m-%d %H:%M},{name},{weight},{random.randint(6, 12)}"
                for _ in range(SETS_PER_EXERCISE)
            ]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path


def add_athlete(folder: Path, name: str, sets: int) -> None:
    """With such a history, whose file stays in the data folder as NAME.csv."""
    run(folder, "add_user", name)
    run(folder, "import_log", write_history(folder / f"{name}.csv", sets), "--user", name)
