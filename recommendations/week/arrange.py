"""Puts a week's days in the order in which each meets the least fatigue. Pure."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import accumulate, permutations

from recommendations.opportunity import Recommendation, assess
from recommendations.situation import Situation
from recommendations.week.forecast import even_gaps
from recommendations.workout.coached import coach_workout
from recommendations.workout.forecast import recovery_after
from training.library.muscles import MUSCLES
from training.log.history.weekly_sets import planned_sets
from training.log.outline import Outline
from training.log.week_answers import BIG_MUSCLES

WORTH_A_CHANGE = 0.5  # in the mean merit of a lift; for less, the usual order stands


def merit(item: Recommendation) -> float:
    """It goes by the fatigue that a lift meets. What it causes would favour the lighter lift."""
    return item.exact_score - item.risk


def arranged(situation: Situation, days: Sequence[Outline]) -> list[Outline]:
    """The best cycle, week after week, begun at the day that the lifter is most ready for."""
    count, profile, gaps = len(days), situation.profile, even_gaps(len(days))
    doses = [coach_workout(situation, day).check.doses for day in days]
    sets = [planned_sets(day.slots) for day in days]

    @cache
    def left_of(day: int, days_since: int) -> dict[str, float]:
        return {
            muscle: sum(dose.get(muscle, 0) for dose in doses[day])
            * profile.model.decay(24 * days_since, profile.half_life_of(muscle))
            for muscle in MUSCLES
        }

    @cache
    def merit_after(day: int, before: tuple[tuple[int, int], ...]) -> float:
        recovery = recovery_after(dict.fromkeys(MUSCLES, 0), (left_of(*each) for each in before))
        return _mean_merit(days[day], recovery)

    def merit_of(order: Sequence[int]) -> float:
        total = 0.0
        for place, day in enumerate(order):
            earlier = [place - back for back in range(1, count + 1)]
            since = accumulate(gaps[each] for each in earlier)
            total += merit_after(day, tuple(zip((order[e] for e in earlier), since, strict=True)))
        return total / count

    @cache
    def shared_sets(one: int, other: int) -> float:
        return sum(min(sets[one][muscle], sets[other][muscle]) for muscle in BIG_MUSCLES)

    def likest_neighbours(order: Sequence[int]) -> float:
        return max(shared_sets(order[place - 1], day) for place, day in enumerate(order))

    # Light weights forecast little fatigue, and must not put two leg days side by side.
    usual = tuple(range(count))
    orders = ((0, *rest) for rest in permutations(usual[1:]))
    best = max(
        (o for o in orders if likest_neighbours(o) <= likest_neighbours(usual)), key=merit_of
    )
    order = best if merit_of(best) > merit_of(usual) + WORTH_A_CHANGE else usual
    now = situation.recovery.percents
    first = max(usual, key=lambda place: round(_mean_merit(days[order[place]], now)))
    return [days[day] for day in (*order[first:], *order[:first])]


def _mean_merit(day: Outline, recovery: Mapping[str, int]) -> float:
    return sum(merit(assess(slot.lift, recovery)) for slot in day.slots) / len(day.slots)
