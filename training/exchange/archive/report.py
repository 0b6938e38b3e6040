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


@dataclass
class Report:
    added: Counter[tables.Table] = field(default_factory=Counter)
    took_settings: bool = False  # and they differed from the account's
    kept_settings: bool = False  # although the archive's differ
    deleted_workouts: int = 0
    lacking_exercises: set[str] = field(default_factory=set)
    lacking_equipment: set[str] = field(default_factory=set)

    def sentences(self) -> list[str]:
        counts = [
            f"{count:,} {one if count == 1 else several}"
            for table, (one, several) in NOUNS.items()
            if (count := self.added[table])
        ]
        said = [f"Added {', '.join(counts)}." if counts else "The archive had nothing new to add."]
        if self.took_settings:
            said.append("Your settings are now the archive’s.")
        if self.kept_settings:
            said.append("This account kept its own settings, which differ from the archive’s.")
        if self.deleted_workouts:
            said.append(f"Workouts that you deleted here stay deleted: {self.deleted_workouts:,}.")
        if self.lacking_exercises:
            said.append(
                "This server’s library lacks these, so they are now your own exercises: "
                f"{_listed(self.lacking_exercises)}."
            )
        if self.lacking_equipment:
            said.append(
                "This server does not know this equipment, so it was left out: "
                f"{_listed(self.lacking_equipment)}."
            )
        return said


def _listed(names: set[str]) -> str:
    more = len(names) - MOST_NAMED
    return ", ".join(sorted(names)[:MOST_NAMED]) + (f" and {more:,} more" if more > 0 else "")
