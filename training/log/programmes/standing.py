"""Where one lift stands in a programme, and the sets that this asks for. Pure."""

from dataclasses import dataclass, replace

from training.log.programmes.definition import Item, Stage, Track
from training.log.set_lines import SetLine, one_by_one

POUNDS_PER_KILOGRAM = 2  # of an increment: 2.5 kg stands for 5 lb
SECONDS_STEP = 5


@dataclass(frozen=True)
class Standing:
    reference: float  # in the lift's unit, and never rounded
    stage: int = 0
    misses: int = 0  # in a row
    first_stage_weight: float = 0  # the last one that was tried
    work: tuple[int, ...] = ()  # of each set last time, on this weight and stage
    best_total: int = 0
    cycle_passed: bool | None = None  # so far; None until one of its sessions is judged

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


def written_sets(item: Item, track: Track, standing: Standing, unit: str) -> list[SetLine]:
    """One line for each set, with its exact weight. A set that goes by RPE keeps that instead."""
    sets, top_rpe = [], None
    for line in one_by_one(item.lines or stage_of(track, standing).lines):
        top_rpe = line.rpe or top_rpe
        if line.weight is None and not line.rpe and not (top_rpe and line.percent):
            weight = standing.reference * (line.percent or 100) / 100
            line = replace(line, percent=None, weight=round(weight, 3), unit=unit)
        sets.append(line)
    return sets


def asked_sets(item: Item, track: Track, standing: Standing, unit: str) -> list[SetLine]:
    """Within a range, each asks for a little more than last time."""
    sets, last = [], iter(standing.work)
    for line in written_sets(item, track, standing, unit):
        before = 0 if line.is_warm_up else next(last, 0)
        more = before + (SECONDS_STEP if line.is_timed else 1)
        work = min(max(more, line.low), line.high)
        sets.append(replace(line, low=work, high=work))
    return sets
