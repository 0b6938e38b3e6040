"""Which tables an archive holds, and which it leaves out."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.apps import apps
from django.db.models import AutoField, CharField, Field, QuerySet, TextField

from training.athletes.models import Athlete

# Tables that belong to an athlete and stay behind. A test fails for one that is in neither list.
LEFT_OUT = {
    "admin.LogEntry": "what an admin did on this server",
    "athletes.ApiToken": "keys to this server",
    "athletes.Athlete_groups": "rights on this server",
    "athletes.Athlete_user_permissions": "rights on this server",
    "exchange.Upload": "a file that is waiting for its preview",
    "library.Revision": "a cache key",
    "log.Deletion": "a week's undo",
    "log.Receipt": "answers to the phones of this server",
    "log.Tombstone": "guards against the phones of this server",
    "rest_alerts.Subscription": "belongs to a login on this server",
}


@dataclass(frozen=True, eq=False)
class Table:
    """A record holds every column of its row, so a new column is archived without a change here."""

    name: str  # in the file
    label: str  # of the model, since this package may not import them all
    owner: str = "athlete"  # the foreign key to the athlete or, in a part, to its whole
    parts: tuple["Table", ...] = ()  # whose records are listed inside this one's
    most: int = 100_000  # rows in one archive
    is_numbered: bool = False  # other records refer to it, by an "id" that counts from 1
    only: tuple[str, ...] = ()
    without: tuple[str, ...] = ()

    @cached_property
    def model(self) -> Any:
        return apps.get_model(self.label)

    @cached_property
    def columns(self) -> dict[str, "Field[Any, Any]"]:
        return {
            field.name: field
            for field in self.model._meta.concrete_fields
            if not isinstance(field, AutoField) and field.name not in (self.owner, *self.without)
            if field.name in self.only or not self.only
        }

    def rows_of(self, athlete: Athlete) -> QuerySet[Any]:
        rows: QuerySet[Any] = self.model.objects.filter(**{self.owner: athlete.pk})
        return rows.order_by("pk")

    def with_parts(self) -> Iterator["Table"]:
        yield self
        for part in self.parts:
            yield from part.with_parts()


def may_be_omitted(field: "Field[Any, Any]") -> bool:
    """A record does without a column that is null, or is optional text and empty."""
    return field.null or (field.blank and isinstance(field, CharField | TextField))


SETTINGS = Table(
    "settings",
    "athletes.Athlete",
    owner="pk",
    most=1,
    only=(
        "unit",
        "time_zone",
        "dumbbells",
        "rest_timer",
        "weekly_sets",
        "week_answers",
        "rotation_after",
    ),
)
RECOVERY_SETTINGS = Table("recovery_settings", "recovery.RecoverySettings", most=1)
REMEDIES = Table("remedies", "log.ChosenRemedies", most=1)
WEIGH_INS = Table("weigh_ins", "athletes.BodyWeight")
FEELINGS = Table("feelings", "recovery.FeelingReport")
ACTIVITIES = Table("activities", "recovery.ActivityReport")

NEEDS = Table("needs", "library.Exercise_equipment", "exercise")
ENGAGEMENTS = Table("engagements", "library.Engagement", "exercise")
ALIASES = Table("aliases", "library.Alias", "exercise")
EXERCISES = Table(
    "exercises",
    "library.Exercise",
    "owner",
    (ENGAGEMENTS, NEEDS, ALIASES),
    most=5000,
    without=("shipped_digest",),
)
# Those of the shared library that the account uses, in case the other server lacks one.
LIBRARY_EXERCISES = Table(
    "library_exercises",
    "library.Exercise",
    "owner",
    (ENGAGEMENTS, NEEDS),
    most=5000,
    without=("shipped_digest", "staple_rank"),
)
EXERCISE_SETTINGS = Table("exercise_settings", "library.ExerciseSetting")
NAME_ANSWERS = Table("name_answers", "log.NameAnswer")

STOCK = Table("stock", "equipment.GymItem", "gym")
GYMS = Table("gyms", "equipment.Gym", parts=(STOCK,), most=1000, is_numbered=True)
ITEMS = Table("items", "log.RoutineItem", "routine")
ROUTINES = Table("routines", "log.Routine", parts=(ITEMS,), most=5000, is_numbered=True)
EVENTS = Table("events", "log.ProgrammeEvent", "programme")
PROGRAMMES = Table(
    "programmes", "log.Programme", parts=(EVENTS,), most=500, is_numbered=True, without=("summary",)
)

IMPORTS = Table("imports", "log.ImportBatch", most=5000, is_numbered=True)
SETS = Table("sets", "log.Set", "entry", most=500_000)
ENTRIES = Table("entries", "log.Entry", "workout", (SETS,), most=250_000)
WORKOUTS = Table("workouts", "log.Workout", parts=(ENTRIES,))
IMPORT_KEYS = Table("import_keys", "log.ImportKey", most=200_000)

# In the order of the file: a record refers only to tables before its own.
TABLES = (
    SETTINGS,
    RECOVERY_SETTINGS,
    REMEDIES,
    WEIGH_INS,
    FEELINGS,
    ACTIVITIES,
    EXERCISES,
    LIBRARY_EXERCISES,
    EXERCISE_SETTINGS,
    NAME_ANSWERS,
    GYMS,
    ROUTINES,
    PROGRAMMES,
    IMPORTS,
    WORKOUTS,
    IMPORT_KEYS,
)
