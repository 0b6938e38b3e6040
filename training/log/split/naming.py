"""What a day is called: by the lifter's own title, or else by what it trains."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from itertools import chain, count
from string import ascii_uppercase

from training.library.lift import CATEGORIES, Lift
from training.log.outline import Slot
from training.log.values import LoggedWorkout

# An app's title for a workout that was given none, such as "Evening Workout", in any order.
UNTITLED = re.compile(
    r"""(\W|\b(
        workout|training|session|new|empty|quick|early|late|morning|midday|noon|afternoon|evening
        |night|entrenamiento|treino|entraînement|séance|allenamento|de|del|la|por|da|do|à|du|l|am
        |mañana|mediodía|tarde|noche|manhã|noite|matinal|(matut|vespert|mattut)ino|noc?t+urno
        |matin|midi|après|soir|nuit|mattina|pomeri(diano|ggio)|sera(le)?
        |(morgen|(vor|nach)?mittag|abend|nacht)s?(training)?
    )\b)*""",
    re.VERBOSE | re.IGNORECASE,
)
PARTS = {
    "chest": "Chest",
    **dict.fromkeys(("lats", "rhomboids", "traps"), "Back"),
    **dict.fromkeys(("front-delts", "side-delts", "rear-delts"), "Shoulders"),
    **dict.fromkeys(("biceps", "triceps", "forearms"), "Arms"),
}
TITLE_GOES_BY = 3  # workouts
# Shares of a day's sets.
PART_FROM, MOSTLY_FROM, WHOLE_FROM = 0.2, 0.7, 0.85


def own_title(workout: LoggedWorkout) -> str:
    return "" if UNTITLED.fullmatch(workout.title) else workout.title.strip()


def name_by_title(group: Sequence[LoggedWorkout], everything: Sequence[LoggedWorkout]) -> str:
    """A title that this day has mostly had of late, and that other days mostly lack."""
    latest = group[:TITLE_GOES_BY]
    [(title, times)] = Counter(map(own_title, latest)).most_common(1)
    own, in_all = (sum(own_title(w) == title for w in each) for each in (group, everything))
    return title if 2 * times > len(latest) and 2 * own > in_all else ""


def name_by_content(slots: Sequence[Slot]) -> str:
    # A few sets for the abs come with any day.
    slots = [slot for slot in slots if slot.lift.category != "core"] or slots
    categories = _shares(slots, lambda lift: CATEGORIES.get(lift.category, "Other"))
    parts = _shares(slots, lambda lift: PARTS.get(lift.main_muscle, "Legs"))
    main = [name for name, share in categories.items() if share >= PART_FROM]
    if "Legs" in main and categories["Legs"] < MOSTLY_FROM and len(categories) == 3:
        return "Full body"
    if "Legs" in main or main == ["Core"]:
        return _joined(main[:2])
    largest = list(parts)[: len(main)]
    if sum(parts[name] for name in largest) >= WHOLE_FROM and "Legs" not in largest:
        return _joined(largest)
    return "Upper body" if main[1:] else main[0]


def _shares(slots: Sequence[Slot], group_of: Callable[[Lift], str]) -> dict[str, float]:
    """Of the sets, the largest first."""
    sets = Counter[str]()
    for slot in slots:
        sets[group_of(slot.lift)] += slot.sets
    return {name: count / sets.total() for name, count in sets.most_common()}


def _joined(names: Sequence[str]) -> str:
    return " and ".join(names).capitalize()


def told_apart(name: str, is_shared: bool, taken: Collection[str]) -> str:
    """Namesakes get a letter, as in Full body A and Full body B."""
    used = {each.casefold() for each in taken}
    has_lettered_twin = any(each[:-1] == f"{name} ".casefold() for each in used)
    plain = [] if is_shared or has_lettered_twin else [name]
    names = chain(plain, (f"{name} {suffix}" for suffix in chain(ascii_uppercase, count(2))))
    return next(each for each in names if each.casefold() not in used)
