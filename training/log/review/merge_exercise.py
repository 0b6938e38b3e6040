"""Joins a duplicate in the library to the exercise that it repeats."""

from dataclasses import dataclass, replace

from django.db import transaction
from django.db.models import Q

from training.equipment.models import Gym
from training.library.catalogue import read_lifts
from training.library.lift import LOADINGS, Lift
from training.library.merged import current_lifts
from training.library.models import NOTE_LENGTH, Exercise, ExerciseSetting
from training.log.lock import writing_log
from training.log.models import Programme, Set
from training.log.programmes.editing import with_exercises
from training.log.programmes.replay import State
from training.log.programmes.store import rebuild, replayed
from training.log.programmes.text_file import BadProgramme, read_definition
from training.log.review.doubtful_sets import review_again
from training.log.review.exercise_uses import programmes_naming


class CannotMerge(Exception):
    """With the reason, for the admin."""


@dataclass(frozen=True)
class Merged:
    """How many of each thing a merge changes, over all athletes."""

    sets: int
    sets_marked_total: int
    routines: int
    programmes: int
    settings: int
    gym_steps: int
    answers: int
    names: int


@transaction.atomic
def preview_merge(duplicate: Exercise, target: Exercise) -> Merged:
    """Merges and rolls back, so that the counts and refusals are those of the merge itself."""
    merged = merge_exercise(duplicate, target)
    transaction.set_rollback(True)
    return merged


@transaction.atomic
def merge_exercise(duplicate: Exercise, target: Exercise) -> Merged:
    """Doing it again moves only what has reached the duplicate since."""
    rows = Exercise.objects.select_for_update(no_key=True).in_bulk([duplicate.pk, target.pk])
    duplicate, target = rows[duplicate.pk], rows[target.pk]
    _check_pair(duplicate, target)
    _check_loadings(duplicate, target)

    programmes = _programmes_with(duplicate)
    states = [_state_in_turn(programme) for programme in programmes]
    settings = _move_settings(duplicate, target)  # before the entries: it asks who did the target
    sets_marked_total = _keep_loads(duplicate, target)
    sets = Set.objects.filter(entry__exercise=duplicate).count()
    review_again(duplicate.entries.all(), _lift_of(target))
    duplicate.entries.update(exercise=target)
    for programme, before in zip(programmes, states, strict=True):
        _move_programme(programme, before, duplicate.slug, target.slug)
    routines = duplicate.routine_items.values("routine").order_by().distinct().count()
    duplicate.routine_items.update(exercise=target)
    duplicate.retired = True
    duplicate.save()
    return Merged(
        sets=sets,
        sets_marked_total=sets_marked_total,
        routines=routines,
        programmes=len(programmes),
        settings=settings,
        gym_steps=_move_gym_steps(duplicate.slug, target.slug),
        answers=duplicate.name_answers.update(exercise=target),
        names=_move_names(duplicate, target),
    )


def _lift_of(exercise: Exercise) -> Lift:
    return next(lift for lift in read_lifts(exercise.owner_id) if lift.id == exercise.pk)


def _check_pair(duplicate: Exercise, target: Exercise) -> None:
    if duplicate == target:
        raise CannotMerge("An exercise cannot be merged into itself.")
    if target.retired:
        raise CannotMerge(f"{target} is retired.")
    current = current_lifts(read_lifts(None))[duplicate.slug]
    if current.id not in (duplicate.pk, target.pk):
        raise CannotMerge(f"{duplicate} has already been merged into {current.name}.")


def _check_loadings(duplicate: Exercise, target: Exercise) -> None:
    """Compares all that `LoggedEntry.load_kg` reads from an exercise."""
    if duplicate.loading != target.loading:
        raise CannotMerge(
            f"Past weights would change their meaning: {duplicate} is loaded by "
            f"“{LOADINGS[duplicate.loading]}”, and {target} by “{LOADINGS[target.loading]}”."
        )
    if duplicate.bodyweight_share != target.bodyweight_share:
        raise CannotMerge(
            f"Past loads would change: {duplicate} moves {duplicate.bodyweight_share:g} of the "
            f"body's weight, and {target} moves {target.bodyweight_share:g}."
        )
    if duplicate.implements > target.implements:
        raise CannotMerge(
            f"Past loads would be halved: a weight of {duplicate} is that of one of a pair, "
            f"and {target} takes no pair. Merge them the other way round."
        )


def _keep_loads(duplicate: Exercise, target: Exercise) -> int:
    """A weight that was the whole load must not be read as one of a pair."""
    if duplicate.implements == target.implements:
        return 0
    entries = duplicate.entries.filter(weight_is_total=False)
    sets = Set.objects.filter(entry__in=entries).count()
    entries.update(weight_is_total=True)
    return sets


def _programmes_with(duplicate: Exercise) -> list[Programme]:
    naming = [each.pk for each in programmes_naming(Programme.objects.all(), duplicate.slug)]
    logging = duplicate.entries.values("workout__programme")
    return list(Programme.objects.filter(Q(pk__in=naming) | Q(pk__in=logging)))


def _state_in_turn(programme: Programme) -> State | None:
    """The athlete's lock is then held until the merge ends."""
    with writing_log(programme.athlete):
        programme.refresh_from_db()
        return replayed(programme)


def _move_programme(programme: Programme, before: State | None, old: str, new: str) -> None:
    """Earlier texts change too, because earlier sessions are replayed against them."""
    programme.text = _renamed(programme.text, old, new)
    programme.save(update_fields=["text"])
    for event in programme.events.filter(values__has_key="text"):
        event.values["text"] = _renamed(event.values["text"], old, new)
        event.save(update_fields=["values"])
    rebuild([programme])
    if before and (after := replayed(programme)) and not _stands_alike(before, after):
        raise CannotMerge(
            "An athlete's programme counts the two as different lifts, and merging them would "
            "change its weights. Retire the duplicate instead."
        )


def _renamed(text: str, old: str, new: str) -> str:
    try:
        is_named = old in read_definition(text).exercises
        return with_exercises(text, {old: new}) if is_named else text
    except BadProgramme as mistake:
        raise CannotMerge(f"An athlete's programme cannot be rewritten. {mistake}") from None


def _stands_alike(before: State, after: State) -> bool:
    """Rewriting a text leaves out the lifts that no day has, so those are not compared."""
    standings = {key: before.standings[key] for key in after.standings}
    return after == replace(
        before, text=after.text, standings=standings, before_last=after.before_last
    )


def _move_settings(duplicate: Exercise, target: Exercise) -> int:
    """What an athlete chose for the target stands, and the duplicate's setting fills the gaps."""
    settings = list(duplicate.settings.all())
    for old in settings:
        kept, _ = target.settings.get_or_create(athlete_id=old.athlete_id)
        notes = dict.fromkeys(note for note in (kept.note, old.note) if note)
        kept.note = " / ".join(notes)[:NOTE_LENGTH]
        kept.unit = kept.unit or old.unit
        kept.dumbbells = kept.dumbbells or old.dumbbells
        if kept.rest_seconds is None:
            kept.rest_seconds = old.rest_seconds
        kept.preference = _joined_preference(old, kept)
        kept.save()
        old.delete()
    return len(settings)


def _joined_preference(old: ExerciseSetting, kept: ExerciseSetting) -> str:
    """Whoever hid one of the two and favours or does the other was hiding a duplicate."""
    if "favourite" in (old.preference, kept.preference):
        return "favourite"
    does_target = kept.exercise.entries.filter(workout__athlete=kept.athlete_id).exists()
    return kept.preference if does_target else kept.preference or old.preference


def _move_gym_steps(old: str, new: str) -> int:
    gyms = list(Gym.objects.filter(weights__machine_steps__has_key=old))
    for gym in gyms:
        steps = gym.weights["machine_steps"]
        steps.setdefault(new, steps.pop(old))
        gym.save(update_fields=["weights"])
    return len(gyms)


def _move_names(duplicate: Exercise, target: Exercise) -> int:
    names = {duplicate.name, *duplicate.aliases.values_list("name", flat=True)}
    new_names = names - set(target.aliases.values_list("name", flat=True))
    for name in sorted(new_names):
        target.aliases.create(name=name)
    for alias in duplicate.aliases.all():
        alias.delete()  # one by one, which advances the library's revision
    return len(new_names)
