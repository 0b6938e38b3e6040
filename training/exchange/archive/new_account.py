"""An account that has not been used yet, whose starting values give way to an archive's."""

from training.athletes.models import Athlete
from training.equipment.gyms import gyms_of
from training.equipment.shipped import PRESET_INVENTORIES, PRESETS
from training.exchange.archive import tables
from training.exchange.archive.stored_rows import read_rows

STARTING_TABLES = (tables.SETTINGS, tables.RECOVERY_SETTINGS, tables.WEIGH_INS, tables.GYMS)
STARTING_ROWS = {
    tables.GYMS: "the gym that this account began with",
    tables.WEIGH_INS: "the body weight that this account began with",
    tables.RECOVERY_SETTINGS: "the default recovery settings",
}


def is_new(athlete: Athlete) -> bool:
    others = (table for table in tables.TABLES if table not in STARTING_TABLES)
    return not any(table.rows_of(athlete).exists() for table in others)


def untouched_tables(athlete: Athlete) -> list[tables.Table]:
    """Those of a new account that hold one row, as it was made for the athlete."""
    is_untouched = {
        tables.GYMS: _has_preset_gym(athlete),
        tables.WEIGH_INS: _has_first_weigh_in(athlete),
        tables.RECOVERY_SETTINGS: _has_default_recovery(athlete),
    }
    return [table for table, answer in is_untouched.items() if answer]


def _has_preset_gym(athlete: Athlete) -> bool:
    gyms, inventory = list(athlete.gyms.values_list("name", "weights")), gyms_of(athlete).inventory
    return any(
        gyms == [(name, {})]
        and inventory == {slug: count for slug, count in PRESET_INVENTORIES[key].items() if count}
        for key, name in PRESETS.items()
    )


def _has_first_weigh_in(athlete: Athlete) -> bool:
    days = list(athlete.body_weights.values_list("date", flat=True))
    return days == [athlete.date_of(athlete.date_joined)]


def _has_default_recovery(athlete: Athlete) -> bool:
    table = tables.RECOVERY_SETTINGS
    return any(
        all(row[name] == field.get_default() for name, field in table.columns.items())
        for row in read_rows(table, table.rows_of(athlete))
    )
