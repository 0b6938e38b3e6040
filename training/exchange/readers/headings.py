"""What people call the columns of their own sheets."""

import re

from training.exchange.cells.months import words_in
from training.exchange.cells.units import METRES, WEIGHT_UNITS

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
FILLER = {"of", "no", "number", "num", "in", "per", *WEIGHT_UNITS, *METRES}


def _bare(heading: str) -> str:
    words = words_in(re.sub(r"\(.*?\)|\[.*?\]|[^\w\s]", " ", heading.replace("×", " x ")))
    return " ".join(word for word in words if word not in FILLER)


ROLES = {_bare(name): role for role, names in HEADINGS.items() for name in names.split(",")}


def role_of(column: str) -> str:
    """A key of HEADINGS, or an empty string. `Set 2 reps` is reps; `kg` alone is a weight."""
    bare = _bare(column[:80])
    if not bare:
        return "weight" if WEIGHT_UNITS.keys() & set(words_in(column)) else ""
    if re.fullmatch(r"set ?\d+", column):
        return "reps"
    return ROLES.get(bare) or ROLES.get(bare.removeprefix("set ").removesuffix(" set"), "")
