"""What a programme starts with for this lifter: exercises that the gym has, and weights. Pure."""

from collections.abc import Collection, Mapping
from math import floor

from recommendations.coach import Advice
from recommendations.coach.next_sets.first_time import easy_step
from recommendations.coach.next_sets.written_sets import estimated_max
from recommendations.coach.past.breaks import share_after
from recommendations.situation import Situation
from recommendations.workout.coached import coach_alone
from recommendations.workout.stand_ins import stand_ins_for
from training.common.units import from_kg, to_kg
from training.library.lift import Lift
from training.library.merged import current_lifts
from training.log.outline import Slot
from training.log.programmes.definition import Definition
from training.log.programmes.editing import with_exercises, without_exercises
from training.log.programmes.standing import in_unit
from training.log.programmes.text_file import read_definition

ROUND_TO_KG, ROUND_LIGHT_TO_KG, LIGHT_BELOW_KG = 2.5, 0.5, 20


def stand_ins(situation: Situation, definition: Definition) -> dict[str, Lift]:
    """For a merged exercise, its target. For one that this gym lacks, the nearest that it has."""
    current = current_lifts(situation.lifts)
    lifts = {slug: current[slug] for slug in sorted(definition.exercises & current.keys())}
    found = {slug: lift for slug, lift in lifts.items() if lift.slug != slug}
    for slug, lift in lifts.items():
        if not lift.fits(situation.inventory) or lift.retired:
            others = [o for o in stand_ins_for(situation, lift) if o.loading != "assisted"]
            unused = [o for o in others if o not in (*lifts.values(), *found.values())]
            if ranked := [o for o in unused if o.family == others[0].family] or others:
                found[slug] = ranked[0]
    return found


def fitted(situation: Situation, text: str) -> str:
    """With the exercises that this gym lacks swapped, or else left out."""
    definition = read_definition(text)
    swaps = {old: new.slug for old, new in stand_ins(situation, definition).items()}
    slugs = {swaps.get(slug, slug) for slug in definition.exercises}
    lifts = (situation.by_slug[slug] for slug in slugs & situation.by_slug.keys())
    lacking = {lift.slug for lift in lifts if not lift.fits(situation.inventory)}
    return without_exercises(with_exercises(text, swaps), lacking) if lacking or swaps else text


def own_advice(situation: Situation, definition: Definition) -> dict[str, Advice]:
    """By exercise: what the coach knows of it, and would ask for outside the programme."""
    slugs = sorted(definition.exercises & situation.by_slug.keys())
    advice = coach_alone(situation, [Slot(situation.by_slug[slug]) for slug in slugs])
    return dict(zip(slugs, advice, strict=True))


def units_of(
    situation: Situation, definition: Definition, chosen: Mapping[str, str]
) -> dict[str, str]:
    """By lift: the unit that it is loaded in, unless one is `chosen` for it or its leader."""
    units, known = {}, own_advice(situation, definition)
    for key, track in definition.tracks.items():
        leader = track.starts_from or key
        advice = known.get(definition.tracks[leader].exercise)
        loaded_in = advice.unit if advice else situation.gym.unit
        units[key] = chosen.get(key) or chosen.get(leader) or loaded_in
    return units


def starting_weights(
    situation: Situation,
    definition: Definition,
    units: Mapping[str, str],
    given: Mapping[str, float],
) -> dict[str, float]:
    """By lift. Those that are not `given` come from the log, or from the lift that they follow."""
    tracks, known = definition.tracks, own_advice(situation, definition)
    weights = {
        key: given[key]
        if key in given
        else _proposed(situation, definition, key, units[key], known.get(track.exercise))
        for key, track in tracks.items()
        if key in given or not track.starts_from
    }
    for key, track in tracks.items():
        if key not in weights:
            weight = weights[track.starts_from] * track.start_percent / 100
            weights[key] = _within_gym(weight, known.get(track.exercise), units[key])
    return weights


def search_steps(
    situation: Situation, definition: Definition, units: Mapping[str, str], given: Collection[str]
) -> dict[str, float]:
    """By lift, what Easy adds. It is for those with no history, and no weight from the lifter."""
    steps, known = {}, own_advice(situation, definition)
    for key, track in definition.tracks.items():
        advice = known.get(track.exercise)
        is_open = key not in given and track.starts_from not in given
        if is_open and advice and not advice.last and advice.top and advice.top.weight > 0:
            lift = situation.by_slug[track.exercise]
            step = easy_step(lift, advice.scale, advice.scale.ladder.above(advice.top.weight))
            steps[key] = round(from_kg(to_kg(step, advice.unit), units[key]), 2)
    return steps


def _within_gym(weight: float, advice: Advice | None, unit: str) -> float:
    """Neither under the empty bar nor past the heaviest dumbbell."""
    if not advice:
        return weight
    ladder = advice.scale.ladder
    ends = (max(0, ladder.rungs[0]), ladder.rungs[-1])
    lightest, heaviest = (round(from_kg(to_kg(end, advice.unit), unit), 2) for end in ends)
    return min(max(weight, lightest), heaviest)


def _proposed(
    situation: Situation, definition: Definition, key: str, unit: str, advice: Advice | None
) -> float:
    track = definition.tracks[key]
    if not advice or situation.by_slug[track.exercise].loading == "assisted":
        return 0
    scale, sessions = advice.scale, advice.chips.sessions
    if best := estimated_max(scale, sessions):
        rested = share_after((situation.today - sessions[-1].date).days)
        weight = scale.weight_for(best * track.start_percent / 100 * rested)
    else:  # so that its first heavy set is the coach's light start
        first = advice.top
        weight = (first.weight if first else 0) / _least_share(definition, key)
    kilograms = to_kg(max(weight, 0), scale.unit)
    step = in_unit(ROUND_LIGHT_TO_KG if kilograms < LIGHT_BELOW_KG else ROUND_TO_KG, unit)
    return _within_gym(floor(from_kg(kilograms, unit) / step + 0.25) * step, advice, unit)


def _least_share(definition: Definition, key: str) -> float:
    items = (item for day in definition.days for item in day.items if item.track == key)
    lines = next((item.lines for item in items), ()) or definition.tracks[key].stages[0].lines
    return next(((line.percent or 100) / 100 for line in lines if not line.is_warm_up), 1)
