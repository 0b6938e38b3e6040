"""Where one lift stands in a programme, and the sets that this asks for. Pure."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from training.log.programmes.definition import Definition, Item, Stage, Track
from training.log.set_lines import SetLine, SetLines, one_by_one

POUNDS_PER_KILOGRAM = 2  # of an increment: 2.5 kg stands for 5 lb
SECONDS_STEP = 5
SAME_WEIGHT = 0.15  # a gym rounds up by no more than this


@dataclass(frozen=True)
class Standing:
    reference: float  # in the lift's unit, and never rounded
    stage: int = 0
    misses: int = 0  # in a row
    first_stage_weight: float = 0  # the last one that was tried
    work: tuple[int, ...] = ()  # of each set last time
    work_weight: float = 0  # the heaviest that those sets were asked for, as that gym loaded it
    best_total: int = 0
    cycle_passed: bool | None = None  # so far; None until one of its sessions is judged
    search_step: float = 0  # what Easy adds, for as long as the weight is still to be found
    offer: float = 0  # a reference that the last session suggests, for the lifter to take or not

    def at(self, reference: float, stage: int | None = None) -> "Standing":
        """A fresh start on another weight."""
        stage = self.stage if stage is None else stage
        return Standing(
            round(max(0, reference), 6), stage, first_stage_weight=self.first_stage_weight
        )


def in_unit(kilograms: float, unit: str) -> float:
    return kilograms * (POUNDS_PER_KILOGRAM if unit == "lb" else 1)


def stage_of(track: Track, standing: Standing) -> Stage:
    return track.stages[min(standing.stage, len(track.stages) - 1)]


def lines_of(item: Item, track: Track, standing: Standing) -> SetLines:
    return item.lines or stage_of(track, standing).lines


def shares_of(lines: Iterable[SetLine]) -> list[float | None]:
    """For each set, its share of the reference. None for one with a weight or an RPE to go by."""
    shares, follows_rpe = [], False
    for line in one_by_one(lines):
        follows_rpe = follows_rpe or bool(line.rpe)
        is_own = line.weight is not None or line.rpe or (follows_rpe and line.percent)
        shares.append(None if is_own else (line.percent or 100) / 100)
    return shares


def top_share(lines: SetLines) -> float:
    """Of its heaviest working set, or 0 if none goes by the reference."""
    pairs = zip(one_by_one(lines), shares_of(lines), strict=True)
    return max((share or 0 for line, share in pairs if not line.is_warm_up), default=0)


def is_training_max(definition: Definition, key: str) -> bool:
    """No day ever asks for the whole of this lift's reference."""
    items = (item for day in definition.days for item in day.items if item.track == key)
    track = definition.tracks[key]
    return 0 < max((top_share(lines_of(item, track, Standing(0))) for item in items), default=0) < 1


def written_sets(item: Item, track: Track, standing: Standing, unit: str) -> list[SetLine]:
    """One line for each set, with its exact weight. A set that goes by RPE keeps that instead."""
    lines, sets = lines_of(item, track, standing), []
    for line, share in zip(one_by_one(lines), shares_of(lines), strict=True):
        weight = round(standing.reference * (share or 0), 3)
        sets.append(replace(line, percent=None, weight=weight, unit=unit) if share else line)
    return sets


def with_reps_asked(sets: Iterable[SetLine], standing: Standing) -> list[SetLine]:
    """Within a range, each asks for a little more than last time, until the weight goes up."""
    sets = list(sets)
    top = max((line.weight or 0 for line in sets if not line.is_warm_up), default=0)
    is_heavier = top > standing.work_weight + SAME_WEIGHT
    asked, last = [], iter(() if is_heavier else standing.work)
    for line in sets:
        before = 0 if line.is_warm_up else next(last, 0)
        more = before + (SECONDS_STEP if line.is_timed else 1)
        work = min(max(more, line.low), line.high)
        asked.append(replace(line, low=work, high=work))
    return asked
