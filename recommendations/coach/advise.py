"""The one function that gives the sets to do. The plan, the logger and the API all show it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from statistics import median_low

from recommendations.coach.advice import Advice
from recommendations.coach.knowledge import Coach
from recommendations.coach.loading.scale import Scale
from recommendations.coach.next_sets.ceiling import is_at_ceiling
from recommendations.coach.next_sets.chips import Chips
from recommendations.coach.next_sets.first_time import first_set, found_sets, with_weight_found
from recommendations.coach.next_sets.follow import after_bad_miss, sets_left, with_weights_carried
from recommendations.coach.next_sets.new_range import in_new_range
from recommendations.coach.next_sets.progression import Progression, SetsAndReason
from recommendations.coach.next_sets.search import sought
from recommendations.coach.next_sets.spared_joints import eased_for_joint
from recommendations.coach.next_sets.warm_ups import warm_ups_for
from recommendations.coach.next_sets.written_sets import Written, estimated_max
from recommendations.coach.past.breaks import BREAK_DAYS, days_away
from recommendations.coach.past.kind_of_day import Alike, sessions_like
from recommendations.coach.past.rep_range import is_near, since_range_began
from recommendations.coach.past.sessions import PastSession, target_of, with_sets
from recommendations.coach.past.setbacks import since_last_miss, without_light_week
from recommendations.coach.reasons import Reason, Step
from recommendations.coach.values import RepRange, Target, Task
from recommendations.obstacles import LOW_BELOW
from training.common.cache_sizes import ATHLETES_KEPT
from training.library.lift import Lift
from training.library.muscles import MUSCLES
from training.log.outline import usual_reps, usual_sets
from training.log.remedies import BACK_OFF_SHARE, half_of
from training.log.set_lines import MAX_SETS

SAFE_WITHIN_DAYS = 83  # the sessions that a target is held against
# For an exercise that was not done while training went on: it is repeated, or eased back into.
RUSTY_AFTER_DAYS, FORGOTTEN_AFTER_DAYS = 42, 112
STRENGTH_GOES_BY = 8  # the latest sessions
OUTGROWN_REPS, OUTGROWN_LOADED_REPS = 20, 15


def advise(coach: Coach, task: Task) -> Advice:
    return _advice(coach.about(task), task)


@lru_cache(maxsize=20 * ATHLETES_KEPT)
def _advice(coach: Coach, task: Task) -> Advice:
    return _as_written(coach, task) if task.slot.lines else _coached(coach, task)


def _as_written(coach: Coach, task: Task) -> Advice:
    """The coach fills in what the lines leave open. Its ceiling and its holds only warn."""
    own = _coached(coach, replace(task, slot=replace(task.slot, warm_ups=False), done=()))
    is_timed = any(line.is_timed for line in task.slot.lines)
    scale, sessions = replace(own.scale, is_timed=is_timed), own.chips.sessions
    written = Written(task.slot.lines, scale, estimated_max(scale, sessions), own.sets)
    today = [target_of(each, task.slot.lift, scale.unit, scale.entry) for each in task.done]
    done = [each for each in today if not each.is_warm_up]
    targets = written.targets(done)
    working = [each for each in targets if not each.is_warm_up]
    count = task.slot.sets or len(working)
    planned = [*working, *[working[-1]._replace(is_amrap=False)] * count][:count]

    reason, left = written.reason(own.reason), with_weights_carried(planned, done)
    top = max(planned, key=scale.one_rep_max)
    best = max(written.one_rep_max, *scale.bests_by_rank(sessions)[:1], 0)
    has_lighter = scale.ladder.below(top.weight) < top.weight
    if task.slot.is_searching:
        left, reason = sought(task.slot.lift, scale, planned, done)
    elif coach.is_easy:
        reason = Reason(Step.EASY_WEEK)
    elif best and has_lighter and scale.one_rep_max(top) > scale.allowing(best):
        reason = Reason(Step.BEYOND)
    elif tired := _tiredness(task.slot.lift, coach.recovery):
        reason = replace(tired, step=Step.WRITTEN_BUT_TIRED)
    elif top.weight == scale.ladder.rungs[-1] > 0:
        reason = Reason(Step.NO_HEAVIER)

    listed = [each for each in targets if each.is_warm_up]
    usual = own.last.warm_ups if own.last else ()
    ramp = [] if done else (listed or warm_ups_for(planned[0], usual, scale))[len(today) :]
    warms_up = bool(listed or usual) if task.slot.warm_ups is None else task.slot.warm_ups
    return Advice(
        sets=(*(ramp if warms_up else ()), *left),
        reason=reason,
        reps=task.slot.reps if len(set(working)) == 1 and not is_timed else None,
        warm_ups=tuple(ramp),
        done=tuple(done),
        scale=scale,
        chips=replace(own.chips, planned=planned),
        is_searching=task.slot.is_searching or own.is_searching,
        is_outgrown=bool(sessions) and scale.ladder.rungs[-1] == top.weight == sessions[-1].top,
    )


def _coached(coach: Coach, task: Task) -> Advice:
    slot, (scale, sessions) = task.slot, coach.recall(task)
    sessions = with_weight_found(sessions)
    start = coach.fresh_start(slot.lift)
    afresh = [each for each in sessions if start and each.date >= start.since]
    like = Alike(slot.reps or usual_reps(slot.lift), [])
    if sessions:
        like = sessions_like(task, afresh or sessions, scale.ladder)
    if start and start.reps and not afresh:
        like = Alike(slot.reps or start.reps, like.sessions, is_new_range=True)
    reps, alike, _ = like
    last = alike[-1] if alike else None
    today = [target_of(each, slot.lift, scale.unit, scale.entry) for each in task.done]
    done = [each for each in today if not each.is_warm_up]
    usual = _set_count(alike) if alike else usual_sets(slot.lift)
    is_easy = coach.is_easy and slot.lift.is_strength
    count = min(slot.sets or (half_of(usual) if is_easy else usual), MAX_SETS)

    # The whole exercise, as it is planned before its first set.
    recent = [each for each in sessions if (coach.today - each.date).days <= SAFE_WITHIN_DAYS]
    bests = scale.bests_by_rank(recent or alike)
    if alike:
        shape, reason = _from_history(coach, slot.lift, scale, afresh or sessions, like)
        shape, reason = _for_this_gym(scale, shape, reason)
    else:
        shape, reason = first_set(coach, slot.lift, scale, reps, today[: len(today) - len(done)])
    # A set beyond last time's is like the one before it.
    safe = scale.safe(with_sets(list(map(scale.loadable, shape)), min(count, len(shape))), bests)
    planned = with_sets(safe, count)
    chips = Chips(sessions, last, planned, scale.ladder)

    # What is left of it, after what was really done.
    left = sets_left(chips, done)
    if done and not alike and not scale.is_timed:
        left, reason = found_sets(slot.lift, scale, done, len(left), planned[0], reps)
    elif lighter := after_bad_miss(planned, done, reps[0], scale):
        left, reason = lighter, Reason(Step.BACK_TO_RANGE, reps[0])
    elif left != planned[len(done) :]:
        most = scale.allowing(max(0, *bests[:1], *map(scale.one_rep_max, done)))
        left, reason = [scale.held_to(each, most) for each in left], Reason(Step.FOLLOWS)

    usual_ramp = last.warm_ups if last else ()
    ramp = [] if done else warm_ups_for(planned[0], usual_ramp, scale)[len(today) :]
    warms_up = bool(usual_ramp) if slot.warm_ups is None else slot.warm_ups
    return Advice(
        sets=(*ramp, *left) if warms_up else tuple(left),
        reason=reason,
        reps=None if scale.is_timed or not planned[0].work else reps,
        warm_ups=tuple(ramp),
        done=tuple(done),
        scale=scale,
        chips=chips,
        is_searching=not last and bool(planned[0].weight),
        is_outgrown=bool(last) and _is_outgrown(planned, reason, scale),
    )


def _set_count(sessions: Sequence[PastSession]) -> int:
    """As last time, unless that was cut short."""
    return max(len(sessions[-1].sets), median_low(len(each.sets) for each in sessions[-3:]))


def _from_history(
    coach: Coach,
    lift: Lift,
    scale: Scale,
    sessions: Sequence[PastSession],
    like: Alike,
) -> SetsAndReason:
    """`like` has those of its `sessions` that were on this kind of day."""
    reps, alike, is_new_range = like
    if not lift.primaries:
        return list(alike[-1].sets), Reason(Step.AS_LAST_TIME)
    if eased := eased_for_joint(coach, lift, scale, alike):
        return eased
    since = sessions[-1].date
    away, unused = days_away(coach.trained_on, coach.today, since), (coach.today - since).days
    if unused >= FORGOTTEN_AFTER_DAYS and away < BREAK_DAYS:
        away = unused
    start = coach.fresh_start(lift)
    if start and not start.reps and since < start.since and away < BREAK_DAYS:
        usual = without_light_week(alike, scale)[-1]
        return _backed_off(usual, reps[0], scale), Reason(Step.BACKED_OFF)
    rust = Reason(Step.RUSTY, unused // 7) if away or unused >= RUSTY_AFTER_DAYS else None
    hold = rust or _tiredness(lift, coach.recovery)
    if is_new_range and (first := in_new_range(alike[-1], reps, scale)):
        alike, hold = [first], Reason(Step.NEW_RANGE, name=_range_in_words(reps))
    latest = sessions[-STRENGTH_GOES_BY:]
    near = [each for each in since_range_began(latest, reps) if is_near(each, reps)]
    in_range = [each for each in latest if each in near or each in alike]
    progression = Progression(
        sessions=alike,
        reps=reps,
        scale=scale,
        best_effort=max(scale.bests_by_rank(since_last_miss(in_range, reps[0])), default=0),
        hold=hold,
        days_away=away,
        is_at_ceiling=is_at_ceiling(coach, lift, scale, alike, reps),
    )
    return progression.for_easy_week() if coach.is_easy else progression.plan()


def _backed_off(usual: PastSession, fewest: int, scale: Scale) -> list[Target]:
    """The lighter top sets are for the range, even if last time's missed it."""
    sets = []
    for done in usual.sets:
        lighter = scale.lighter(done, BACK_OFF_SHARE)
        is_for_range = lighter.weight < done.weight == usual.top and not scale.is_timed
        sets.append(lighter._replace(work=max(done.work, fewest)) if is_for_range else lighter)
    return sets


def _range_in_words(reps: RepRange) -> str:
    return " to ".join(map(str, sorted(set(reps))))


def _for_this_gym(scale: Scale, shape: list[Target], reason: Reason) -> SetsAndReason:
    """Where it cannot load the top weight, more reps make up for some of that."""
    top = max(each.weight for each in shape)
    if scale.ladder.at_most(top) == top or not top:
        return shape, reason
    return [scale.made_up_for(each) for each in shape], Reason(Step.GYM_LIMIT)


def _is_outgrown(planned: Sequence[Target], reason: Reason, scale: Scale) -> bool:
    """It is time for a harder variation: the rack has run out, or the reps have grown too many."""
    top = max(planned, key=lambda each: (each.weight, each.work))
    has_no_more = not top.weight or scale.ladder.above(top.weight) == top.weight
    most = OUTGROWN_LOADED_REPS if top.weight > 0 else OUTGROWN_REPS
    is_too_easy = has_no_more and top.work > most and not scale.is_timed
    return is_too_easy or reason.step is Step.NO_HEAVIER


def _tiredness(lift: Lift, recovery: Mapping[str, int]) -> Reason | None:
    muscle = lift.least_recovered(recovery)
    percent = recovery.get(muscle, 100)
    return Reason(Step.TIRED, percent, MUSCLES[muscle].lower()) if percent < LOW_BELOW else None
