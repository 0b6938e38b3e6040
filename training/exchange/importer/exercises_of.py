"""Decides which exercise each name in another app's file is."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from training.athletes.models import Athlete
from training.exchange.values import ParsedLog
from training.library.lift import Lift
from training.log.models import Entry
from training.log.review.names import lifts_named
from training.log.review.other_lifts import Bests, OtherLift, note_set, other_lifts
from training.log.review.stored_lifts import answered_names, stored_bests
from training.log.whole_workout import WholeWorkout


def lifts_of_file(athlete: Athlete, log: ParsedLog) -> dict[str, Lift]:
    names = {entry.name for workout in log.workouts for entry in workout.entries}
    return lifts_named(athlete, names, log.meanings)


def others_in_file(
    athlete: Athlete, workouts: Sequence[WholeWorkout], lifts: Mapping[str, Lift]
) -> dict[str, OtherLift]:
    """The new names that are not the lift they match. Stored ones wait under Review."""
    stored = stored_bests(athlete)
    names_of = Counter(lift for _, lift in {*lifts.items(), *stored})
    bests: Bests = defaultdict(dict)
    for workout in workouts:
        for entry in workout.entries:
            if lift := lifts.get(entry.name):
                weeks = bests[entry.name, lift]
                if names_of[lift] > 1:  # loads are only compared between two names
                    for done in entry.sets:
                        note_set(weeks, workout.start, done)
    for key, weeks in stored.items():
        bests[key] = weeks | bests[key]
    under_way = Entry.objects.filter(workout__athlete=athlete, workout__is_open=True)
    settled = {name for name, _ in stored}.union(under_way.values_list("logged_as", flat=True))
    return other_lifts(bests, answered_names(athlete), settled)
