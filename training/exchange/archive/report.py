"""What the import of an archive did, in words."""

from collections import Counter
from dataclasses import dataclass, field

from training.exchange.archive import tables

NOUNS = {
    tables.WORKOUTS: ("workout", "workouts"),
    tables.SETS: ("set", "sets"),
    tables.ROUTINES: ("routine", "routines"),
    tables.PROGRAMMES: ("programme", "programmes"),
    tables.EVENTS: ("change to a programme", "changes to programmes"),
    tables.GYMS: ("gym", "gyms"),
    tables.WEIGH_INS: ("weigh-in", "weigh-ins"),
    tables.EXERCISES: ("exercise", "exercises"),
    tables.EXERCISE_SETTINGS: ("exercise setting", "exercise settings"),
    tables.NAME_ANSWERS: ("answer about a name", "answers about names"),
    tables.FEELINGS: ("feeling", "feelings"),
    tables.ACTIVITIES: ("activity", "activities"),
    tables.IMPORTS: ("past import", "past imports"),
    tables.IMPORT_KEYS: ("record of an imported workout", "records of imported workouts"),
    tables.REMEDIES: ("set of remedies for stalls", "sets of remedies for stalls"),
    tables.RECOVERY_SETTINGS: ("set of recovery settings", "sets of recovery settings"),
}
MOST_NAMED = 10


@dataclass(frozen=True)
class Difference:
    """Something of which the account and the archive have different versions."""

    key: str
    name: str
    detail: str
    is_taken: bool  # the archive's version


@dataclass
class Report:
    added: Counter[tables.Table] = field(default_factory=Counter)
    took_settings: bool = False  # and they differed from the account's
    kept_settings: bool = False  # although the archive's differ
    replaced: list[str] = field(default_factory=list)
    differences: list[Difference] = field(default_factory=list)
    answered_names: set[str] = field(default_factory=set)  # in workouts that were here
    same_workouts: int = 0
    deleted_workouts: int = 0
    lacking_exercises: set[str] = field(default_factory=set)
    lacking_equipment: set[str] = field(default_factory=set)

    @property
    def additions(self) -> list[str]:
        return [
            f"{count:,} {one if count == 1 else several}"
            for table, (one, several) in NOUNS.items()
            if (count := self.added[table]) > 0
        ]

    @property
    def offers_something(self) -> bool:
        changes = self.replaced, self.differences, self.answered_names, self.took_settings
        return any(changes) or any(count > 0 for count in self.added.values())

    def sentences(self) -> list[str]:
        said = [f"Added {', '.join(self.additions)}."] if self.additions else []
        if self.replaced:
            said.append(f"The archive replaced {', '.join(self.replaced)}.")
        if taken := [each.name for each in self.differences if each.is_taken]:
            said.append(f"Took the archive’s version of: {_listed(taken, '; ')}.")
        if kept := [each.name for each in self.differences if not each.is_taken]:
            said.append(
                f"These differ in the archive, and stay as they are: {_listed(kept, '; ')}."
            )
        said = said or ["The archive had nothing new to add."]
        if self.answered_names:
            names = _listed(sorted(self.answered_names))
            said.append(f"Its answers now apply to these names in your log: {names}.")
        if self.took_settings:
            said.append("Your settings are now the archive’s.")
        if self.kept_settings:
            said.append("This account kept its own settings, which differ from the archive’s.")
        if self.deleted_workouts:
            said.append(f"Workouts that you deleted here stay deleted: {self.deleted_workouts:,}.")
        if self.lacking_exercises:
            said.append(
                "This server’s library lacks these, so they are now your own exercises: "
                f"{_listed(sorted(self.lacking_exercises))}."
            )
        if self.lacking_equipment:
            said.append(
                "This server does not know this equipment, so it was left out: "
                f"{_listed(sorted(self.lacking_equipment))}."
            )
        return said


def _listed(names: list[str], between: str = ", ") -> str:
    more = len(names) - MOST_NAMED
    return between.join(names[:MOST_NAMED]) + (f" and {more:,} more" if more > 0 else "")
