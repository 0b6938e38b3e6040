"""Plans and routine checks replayed over real logs: `python -m benchmarks.plans FOLDER`.

FOLDER is as for benchmarks.exports. A plan that breaks a rule stops the run.
"""

import argparse
import gc
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, time
from pathlib import Path
from statistics import fmean, quantiles
from time import process_time

from benchmarks.exports import lifters
from recommendations.obstacles import overworked, spent, too_tired
from recommendations.opportunity import assess
from recommendations.plan import DEFAULT_MINUTES, Plan, build_plan
from recommendations.ranking import family_of
from recommendations.situation import Situation
from recommendations.workout.coached import coach_workout
from recommendations.workout.fatigue_check import judged_recovery
from recommendations.workout.forecast import recovery_after
from recovery.algorithm import GREEN_FROM, calculate_recovery
from recovery.effort import EFFORT
from recovery.fatigue_model import Model
from recovery.personal import Profile
from recovery.volume import VOLUME
from training.equipment.shipped import PRESET_INVENTORIES, PRESETS
from training.library.lift import CATEGORIES
from training.library.shipped import shipped_lifts
from training.log.outline import Outline, slot_of
from training.log.values import LATEST_WORKOUTS, LOOKBACK, LoggedWorkout

MODELS = (VOLUME, EFFORT)
LOGS = 10
DATES = 20
FEWEST_WORKOUTS = 40
MORNING = time(7, tzinfo=UTC)

Log = Sequence[LoggedWorkout]


@dataclass(frozen=True)
class Morning:
    plan: Plan
    done: list[bool]  # for each pick, whether the lifter had ever done it
    matched: list[bool]  # and whether they trained its family that day
    milliseconds: float


def strength_workouts(log: Log) -> list[LoggedWorkout]:
    return [workout for workout in log if any(entry.engaged for entry in workout.entries)]


def situation_at(log: Log, at: datetime, model: Model, preset: str = "full-gym") -> Situation:
    past, profile = tuple(w for w in log if at - LOOKBACK <= w.started_at < at), Profile(model)
    recovery = calculate_recovery(past, at, profile)
    inventory = PRESET_INVENTORIES[preset]
    latest = [workout for workout in log if workout.started_at < at][-LATEST_WORKOUTS:]
    older = tuple(workout for workout in latest if workout.started_at < at - LOOKBACK)
    lifts = tuple(shipped_lifts())
    return Situation(lifts, past, profile, recovery, inventory, at.date(), older=older)


def mornings_of(log: Log) -> Iterator[tuple[datetime, list[LoggedWorkout]]]:
    """Evenly spread workout dates, each at 07:00 or at its first workout if that is earlier."""
    workouts = strength_workouts(log)
    dates = sorted({workout.date for workout in workouts})
    for step in range(1, DATES + 1):
        day = dates[step * (len(dates) - 1) // DATES]
        real = [workout for workout in workouts if workout.date == day]
        yield min(datetime.combine(day, MORNING), real[0].started_at), real


def assert_rules(situation: Situation, plan: Plan, minutes: int, category: str = "") -> None:
    lifts = [pick.slot.lift for pick in plan.picks]
    everything = [*plan.picks, *plan.extras]
    assert len({pick.slot.key for pick in everything}) == len(everything)
    assert plan.minutes <= minutes
    assert lifts or plan.rest_until
    for pick in everything:
        item = assess(pick.slot.lift, situation.recovery.percents)
        assert not spent(item)
        assert not (too_tired(item) and pick.is_kept and pick.slot.sets > 1)
        assert not situation.obstacle(item.lift)
        assert category in ("", item.lift.category)
        assert pick.slot.sets > 0
    for extra in plan.extras:
        assert family_of(extra.slot.lift) not in map(family_of, lifts)
        assert situation.recovery.percents[extra.slot.lift.main_muscle] >= GREEN_FROM
    for sentence in (plan.basis, *plan.left_out, *(pick.reason for pick in everything)):
        assert sentence
        assert not sentence.endswith(".")


def replay(log: Log, model: Model, preset: str) -> Iterator[Morning]:
    for number, (at, real) in enumerate(mornings_of(log)):
        situation = situation_at(log, at, model, preset)
        start = process_time()
        plan = build_plan(situation, ())
        milliseconds = 1000 * (process_time() - start)
        assert_rules(situation, plan, DEFAULT_MINUTES)
        assert plan == build_plan(situation, ())
        minutes, category = (20, 30, 45)[number % 3], list(CATEGORIES)[number % len(CATEGORIES)]
        assert_rules(situation, build_plan(situation, (), minutes, category), minutes, category)
        done = {e.lift.slug for w in log if w.started_at < at for e in w.entries if e.lift}
        families = {family_of(e.lift) for w in real for e in w.entries if e.lift}
        lifts = [pick.slot.lift for pick in plan.picks]
        matched = [family_of(lift) in families for lift in lifts]
        yield Morning(plan, [lift.slug in done for lift in lifts], matched, milliseconds)


def print_plans(logs: Sequence[Log]) -> None:
    print("model   gym             done  rest  3 cat.  match  ms: median, 99th, most")
    for model in MODELS:
        for preset in PRESETS:
            mornings = [each for log in logs for each in replay(log, model, preset)]
            plans = [each.plan for each in mornings if each.plan.picks]
            wide = fmean(len({p.slot.lift.category for p in plan.picks}) >= 3 for plan in plans)
            times = [each.milliseconds for each in mornings]
            cuts = quantiles(times, n=100, method="inclusive")
            print(
                f"{model.name:8}{preset:15}{fmean(x for m in mornings for x in m.done):5.0%}"
                f"{1 - len(plans) / len(mornings):6.0%}{wide:8.0%}"
                f"{fmean(x for m in mornings for x in m.matched):7.1%}"
                f"  {cuts[49]:.0f}, {cuts[98]:.0f}, {max(times):.0f}"
            )


def warnings_of(log: Log, model: Model, every: int) -> Iterator[tuple[bool, bool]]:
    """For each workout, whether it is warned about as a routine, and once it is all logged."""
    for workout in strength_workouts(log)[::every]:
        situation = situation_at(log, workout.started_at, model)
        slots = [slot_of(e, e.lift) for e in workout.entries if e.lift and e.engaged]
        lifts, recovery = [slot.lift for slot in slots], situation.recovery
        after = recovery_after(recovery.fatigue_after(0), model.dose(workout, situation.workouts))
        judged = judged_recovery(lifts, recovery.percents, after)
        check = coach_workout(situation, Outline(workout.title, tuple(slots))).check
        yield (
            any(map(check.warning, range(len(slots)))),
            any(overworked(assess(lift, judged)) for lift in lifts),
        )


def print_warnings(logs: Sequence[Log], every: int) -> None:
    for model in MODELS:
        by_lifter = [found for log in logs if (found := list(warnings_of(log, model, every)))]
        for column, rule in enumerate(("routine check", "open workout")):
            shares = [[each[column] for each in found] for found in by_lifter]
            pooled = [warned for share in shares for warned in share]
            print(
                f"{model.name:8}{rule:15}warns on {fmean(map(fmean, shares)):.1%} (mean of "
                f"{len(shares)} lifters), {fmean(pooled):.1%} (of {len(pooled)} workouts)"
            )


def samples(logs: Sequence[Log]) -> dict[str, Sequence[Log]]:
    """Alternate logs, so that both samples draw on the same apps."""
    long = [log for log in logs if len(strength_workouts(log)) >= FEWEST_WORKOUTS]
    return {"Tuned on": long[::2][:LOGS], "Held out": long[1::2][:LOGS]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--every", type=int, default=1, help="check only every nth workout")
    options = parser.parse_args()
    logs = [log for _, log in lifters(options.folder)]
    gc.freeze()  # or a sweep over all the logs is timed as part of some plan
    for name, sample in samples(logs).items():
        print(f"{name}: {len(sample)} logs, {DATES} mornings each")
        print_plans(sample)
    print_warnings(logs, options.every)


if __name__ == "__main__":
    main()
