"""What people call the columns of their own sheets."""

import re
from collections import defaultdict

from training.exchange.cells.months import words_in
from training.exchange.cells.units import METRES, WEIGHT_UNITS, weight_unit_in

HEADINGS = {
    "date": "date, workout date, training date, session date, date time, datetime, timestamp, "
    "when, datum, fecha, data, tarih, dato, дата, 日期, 日付",
    "day": "day, tag, dia, jour, giorno",
    "exercise": "exercise, exercises, exercise name, excercise, lift, lifts, lift name, movement, "
    "move, activity, übung, uebung, ejercicio, exercice, exercício, esercizio, egzersiz, hareket, "
    "oefening, övning, ćwiczenie, упражнение",
    "name": "name, workout, workout name, session, title, routine",
    "weight": "weight, weights, load, wt, weight used, weight lifted, working weight, "
    "actual weight, gewicht, peso, carga, poids, charge, carico, ağırlık, vikt, ciężar, вес",
    "reps": "reps, rep, repetitions, rep count, reps done, reps completed, actual reps, "
    "wiederholungen, wdh, repeticiones, repetições, ripetizioni, tekrar, herhalingen, "
    "powtórzenia, повторения, повторы, sets x reps, setsxreps, sets reps",
    "sets": "sets, set count, sätze, saetze, series, setler, подходы",
    "set": "set, satz, serie",
    "unit": "unit, units, weight unit, uom, einheit, unidad, unité, unidade, unità, birim",
    "rpe": "rpe",
    "kind": "kind, type, set type",
    "warmup": "warmup, warm up, is warmup",
    "seconds": "seconds, secs, sec, duration, hold",
    "distance": "distance, dist, distanz, distancia",
    "notes": "notes, note, comment, comments, remarks, notizen, notiz, kommentar, notas, "
    "comentarios, remarques, commentaire, observações, notlar",
}
DONE = re.compile("actual|done|completed|used|lifted")
FILLER = {"of", "no", "number", "num", "in", "per", *WEIGHT_UNITS, *METRES}


def _bare(heading: str) -> str:
    words = words_in(re.sub(r"\(.*?\)|\[.*?\]|[^\w\s]", " ", heading.replace("×", " x ")))
    return " ".join(word for word in words if word not in FILLER)


ROLES = {_bare(name): role for role, names in HEADINGS.items() for name in names.split(",")}


def role_of(column: str) -> str:
    """A key of HEADINGS, or an empty string. `Set 2 reps` is reps; `kg` alone is a weight."""
    bare = _bare(column[:80])
    if bare in ("", "set") and weight_unit_in(column):
        return "weight"
    if re.fullmatch(r"set ?\d+", column):
        return "reps"
    return ROLES.get(bare) or ROLES.get(bare.removeprefix("set ").removesuffix(" set"), "")


def columns_by_role(columns: list[str]) -> dict[str, list[str]]:
    roles = defaultdict(list)
    for column in columns:
        roles[role_of(column)].append(column)
    roles["date"] = roles["date"] or roles.pop("day", [])
    roles["exercise"] = roles["exercise"] or roles.pop("name", [])
    for role in ("weight", "reps"):
        roles[role] = _one_per_set(roles[role])
    return roles


def _one_per_set(columns: list[str]) -> list[str]:
    """Numbered columns are sets side by side. Of a plan and what was done, the latter counts."""
    if by_set := [column for column in columns if re.match(r"set ?\d", column)]:
        return by_set
    if all(re.search(r"\d", column) for column in columns[1:]):
        return columns
    return [next(filter(DONE.search, columns), columns[0])]
