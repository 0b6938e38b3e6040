"""What people call the columns of their own sheets."""

import re
from collections import defaultdict
from collections.abc import Iterable

from training.exchange.cells.months import words_in
from training.exchange.cells.products import order_in
from training.exchange.cells.units import METRES, WEIGHT_UNITS, weight_unit_in

HEADINGS = {
    "date": "date, workout date, training date, session date, date time, datetime, timestamp, "
    "workout start, start, started, started at, when, "
    "datum, fecha, data, tarih, dato, дата, 日期, 日付",
    "day": "day, tag, dia, jour, giorno",
    "exercise": "exercise, exercises, exercise name, excercise, lift, lifts, lift name, movement, "
    "move, activity, übung, uebung, ejercicio, exercice, exercício, esercizio, egzersiz, hareket, "
    "oefening, övning, ćwiczenie, упражнение",
    "title": "name, workout, workout name, session, title, routine",
    "weight": "weight, weights, load, wt, weight used, weight lifted, working weight, "
    "actual weight, gewicht, peso, carga, poids, charge, carico, ağırlık, vikt, ciężar, вес",
    "reps": "reps, rep, repetitions, rep count, reps done, reps completed, actual reps, "
    "wiederholungen, wdh, repeticiones, repetições, ripetizioni, tekrar, herhalingen, "
    "powtórzenia, повторения, повторы, sets x reps, setsxreps, sets reps",
    "athlete": "athlete, athlete name, athlete id, lifter, lifter name, person, who, first name, "
    "user, user name, user id, client, client name, member, member name, trainee, player, "
    "player name, participant, athlet, sportler, atleta, persona, personne, sporcu, спортсмен",
    "equipment": "equipment, implement, gerät",
    "sets": "sets, working sets, work sets, set count, sätze, saetze, series, setler, подходы",
    "set_number": "set, set order, set index, satz, serie",
    "unit": "unit, units, weight unit, uom, einheit, unidad, unité, unidade, unità, birim",
    "rpe": "rpe",
    "kind": "kind, type, set type",
    "warmup": "warmup, warm up, is warmup",
    "seconds": "seconds, secs, sec, hold",
    "duration": "duration, duration min, duration s, duration sec, minutes",
    "time": "time, start time, time of day, zeit, uhrzeit, hora, heure",
    "length": "workout duration, session duration, workout length",
    "end": "workout end, end, ended, ended at, end time",
    "done": "completed, complete, done, is completed, is done, status, erledigt",
    "superset": "superset, superset id",
    "body_weight": "body weight, bw, user weight, körpergewicht, peso corporal",
    "workout_notes": "workout notes, session notes",
    "distance": "distance, dist, distanz, distancia",
    "notes": "notes, exercise notes, set notes, note, comment, comments, remarks, "
    "notizen, notiz, kommentar, notas, "
    "comentarios, remarques, commentaire, observações, notlar",
}
FILLER = {"of", "no", "number", "num", "in", "per", *WEIGHT_UNITS, *METRES}


def _bare(heading: str) -> str:
    words = words_in(re.sub(r"\(.*?\)|\[.*?\]|[^\w\s]", " ", heading.replace("×", " x ")))
    return "".join(word for word in words if word not in FILLER)  # so WeightUnit is weight unit


_ROLES = {_bare(name): role for role, names in HEADINGS.items() for name in names.split(",")}


def role_of(column: str) -> str:
    """A key of HEADINGS, or an empty string. `Set 2 reps` is reps; `kg` alone is a weight."""
    bare = _bare(column[:80])
    if bare in ("", "set") and weight_unit_in(column):
        return "weight"
    if re.fullmatch(r"set ?\d+( #\d+)?", column) or order_in(column[:80]):
        return "reps"
    return _ROLES.get(bare) or _ROLES.get(bare.removeprefix("set").removesuffix("set"), "")


def columns_by_role(columns: Iterable[str]) -> dict[str, list[str]]:
    """Every column that its heading makes a candidate."""
    roles = defaultdict(list)
    for column in columns:
        roles[role_of(column)].append(column)
    return roles
