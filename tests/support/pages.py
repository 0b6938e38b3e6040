"""An account with something on every page, and those pages' addresses from the URL map."""

import csv
import io
from datetime import timedelta
from urllib.parse import urlencode
from uuid import uuid4

from django.utils import timezone

from tests.support.factories import EntryFactory, SetFactory, log_workout
from tests.support.routes import address, routes, things_of
from training.exchange.models import Upload
from training.library.lift import Lift
from training.library.own_exercises import save_own_exercise
from training.log.lookups import get_lift
from training.log.outline import Outline, Slot
from training.log.routine_store import save_routine
from training.log.workouts.delete import remove_exercise
from training.log.workouts.start_workout import start_workout


def sheet(text):
    file = io.StringIO()
    csv.writer(file).writerows(
        [
            ["Date", "Workout Name", "Exercise Name", "Weight (kg)", "Reps", "Notes"],
            ["2024-03-01", text, f"{text} too", 50, 5, text],
            [text, text, text, text, text, text],
        ]
    )
    return file.getvalue().encode()


def furnish(athlete, text):
    """Puts `text` in every name and note. Returns what `address` needs, with an open workout."""
    things = things_of(athlete)
    athlete.gyms.update(name=text)
    athlete.imports.update(file_name=text, source="Strong")
    Upload.objects.filter(athlete=athlete).update(name=text, content=sheet(text))
    own = save_own_exercise(athlete, Lift("", text, "push", (("chest", 90),), cue=text))
    athlete.exercise_settings.create(exercise_id=own.id, note=text, preference="favourite")
    lifts = [own, get_lift(athlete, "barbell-bench-press")]
    slots = tuple(Slot(lift, 2, 5, 8) for lift in lifts)
    routine = save_routine(athlete, Outline(text, slots))

    for days in (9, 1):
        sets = {lift.slug: [(100 - days, 8)] * 2 for lift in lifts}
        start = timezone.now() - timedelta(days)
        past = log_workout(athlete, sets, title=text, notes=text, started_at=start)
    past.entries.update(logged_as=f"{text} matched", notes=text)
    SetFactory(entry=EntryFactory(workout=past, exercise=None, logged_as=text), notes=text)
    SetFactory(entry=past.entries.first(), weight=9000, review="flagged")

    workout = start_workout(
        athlete,
        uuid4(),
        Outline(text, slots, routine.pk),
        timezone.now(),
    )
    entry = workout.entries.get(exercise_id=own.id)
    done = SetFactory(entry=entry, notes=text, done_at=timezone.now())
    return things | {
        "workouts": workout.pk,
        "logger": workout.uuid,
        "past": past.pk,
        "entries": entry.pk,
        "sets": done.pk,
        "routines": routine.pk,
        "exercises": own.slug,
        "own-exercises": own.id,
        "deletions": remove_exercise(athlete, EntryFactory(workout=past, slug=own.slug).uuid).pk,
    }


def addresses(things, text):
    """Every page outside the admin, then the states of a page that its route does not show."""
    named = urlencode({"name": text})
    pages = (r for r in routes() if not r.startswith("admin/") and not r.endswith(".svg"))
    return [
        *(address(route, things) for route in pages),
        f"/workouts/{things['past']}/",
        f"/log/?undo={things['deletions']}",
        f"/review/name/?{named}",
    ]
