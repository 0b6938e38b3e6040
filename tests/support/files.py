"""Small exports, made up for the tests."""

import sqlite3
from contextlib import closing
from io import BytesIO

from openpyxl import Workbook

STRONG = """\
Date,Workout Name,Duration,Exercise Name,Set Order,Weight,Reps,Distance,Seconds,Notes,RPE
2024-03-14 18:05:09,"Push",1h 5m,"Bench Press (Barbell)",W,45,10,0,0,"",
2024-03-14 18:05:09,"Push",1h 5m,"Bench Press (Barbell)",1,137.5,8.0,0,0,"Slow, paused",8.5
2024-03-14 18:05:09,"Push",1h 5m,"Bench Press (Barbell)",Rest Timer,0,0,0,120,"",
2024-03-16 09:30:00,"Legs",42min,"Squat (Barbell)",1,225,5,0,0,"",0
2024-03-16 09:30:00,"Legs",42min,"Zorblax",1,0,0,1.5,600,"",
"""

HEVY = """\
title,start_time,end_time,exercise_title,superset_id,set_type,weight_kg,reps,distance_km
Pull,"19 Apr 2024, 17:18","19 Apr 2024, 18:20",Pull Up,0,failure,,8,
Pull,"19 Apr 2024, 17:18","19 Apr 2024, 18:20",Bicep Curl (Dumbbell),0,dropset,12.5,10,
Legs,"2 Apr 2024, 07:00","2 Apr 2024, 08:00",Squat (Barbell),,normal,100,5,
"""

FITBOD = """\
Date,Exercise,Reps,Weight(kg),Duration(s),Distance(m),isWarmup,Note,multiplier
2024-03-14 18:00:00 +0000,Back Squat, 8,20.0,0.0,0.0,true,, 0.0
2024-03-15 07:00:00 +0000,Running, 0,0.0,600.4,2000.5,false,, 0.0
"""

LIFTOSAUR = """\
Workout DateTime,Exercise,Required Reps,Completed Reps,Completed Weight Value,Completed Weight Unit
2024-03-14T18:00:00.712Z,"Squat, Barbell",5,4,135,lb
2024-03-14T18:00:00.712Z,"Squat, Barbell",5,,,
"""

FITNOTES = """\
Date,Exercise,Category,Weight (kgs),Reps,Distance,Distance Unit,Time
2024-03-14,Press (Seated, Dumbbells),Shoulders,8.0,5,,,
2024-03-14,Deadlift 1",Back,70.0,7,,,
2024-03-14,"21s" Curl,Biceps,10.0,21,,,
"""

FITNOTES_IOS = """\
Name,StartTime,Exercise,Equipment,Reps,Weight,Status,IsWarmup
Arms,2024-03-14T18:00:00Z,Curl,Dumbbell,7,"17,5",Failed,false
Arms,2024-03-14T18:00:00Z,Curl,Dumbbell,7,"17,5",NotStarted,false
"""

SHEET = """\
Date,Exercise,Sets,Reps,Weight (kg),RPE,Notes
2024-03-14,Squat,3,5,102.5,8,Felt good
,Pull Up,2,8,BW,,
2024-03-16,Bench Press,1,5,185 lb,,
"""


def sets_of(log):
    return [done for workout in log.workouts for entry in workout.entries for done in entry.sets]


def workbook(*sheets):
    """An xlsx file from lists of rows. A row may be a dict by column number."""
    book, output = Workbook(), BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(output)
    return output.getvalue()


def strong(*rows, weight="Weight (kg)"):
    """A semicolon export from rows of `date;name;order;weight;reps`."""
    return "\n".join([f"Date;Exercise Name;Set Order;{weight};Reps", *rows, ""]).encode()


STRONGLIFTS_2018 = """\
Date,Note,Body Weight (KG),Body Weight (LB),Exercise 1,Weight (KG),Weight (LB),Set 1,Set 2,\
Exercise 2,Weight (KG),Weight (LB),Set 1,Set 2
03/14/24,Slow,81,,Squat,70,,5,4,Barbell Row,40,,5,5
03/16/24,,,180,Squat,,165,5,5,Deadlift,,205,3,
"""

STRONGLIFTS = """\
Date (yyyy/mm/dd),Workout,Workout Name,Body Weight (KG),Exercise,Reps,Duration (hours),\
Start Time (h:mm),Set 1 (Reps),Set 1 (LB),Set 2 (Reps),Set 2 (LB)
2024/03/14,1,A,81,Squat,9,0.5,6:05 PM,5,135,4,145
2024/03/14,2,B,81,Deadlift,3,0.25,6:05 PM,0,225,3,205
"""

LYFTA = """\
 Title,Date,Duration,Exercise,"Superset id",Weight,Reps,Distance,Time,"Set Type"
Core,"2024-03-14 18:40:00",00:10:00,Plank,2,,,,1:05,null
Push,"2024-03-14 18:00:00",00:35:00,Dip,,0.000,9,,,WARMUP_SET
Push,"2024-03-14 18:00:00",00:35:00,Dip,2,12.500,7,,,NORMAL_SET
"""

GYMBOOK = """\
Datum,Plan,Zeit,Übung,Region,Muskeln (Primär),Muskeln (Sekundär),\
Satz / Aufwärmsatz / Abwärmsatz,Wiederholungen / Zeit,Gewicht / Strecke,Notizen,Ausgelassen
14.03.24,Beine,18:02,Kniebeuge,Beine,Quadrizeps,,Aufwärmsatz,10 Wiederholungen,"20,00 kg",,Nein
14.03.24,Beine,18:06,Kniebeuge,Beine,Quadrizeps,,Satz,5 Wiederholungen,"82,50 kg",tief,Nein
14.03.24,Beine,18:09,Kniebeuge,Beine,Quadrizeps,,Satz,5 Wiederholungen,"90,00 kg",,Ja
14.03.24,Beine,18:20,Laufen,Cardio,,,Satz,6 Minuten,"1,10 km",,Nein
"""

ALPHA = """\
"Monday"
"2024-03-14 6:05 pm";45:30 hr
"1. Bench Press · Barbell · 8 reps"
#;KG;REPS
1;62,5;8
2;60;7
"2. Dips"
"10 reps"
#;KG;REPS
1;+10;9
"""

JEFIT = """\
### SETTING ###
mass
" lbs"
### PROFILE ###
mydate,weight
2024-03-01,0
2024-03-02,181
### WORKOUT SESSIONS ###
_id,starttime,endtime
7,1710439200,1710442800
### EXERCISE LOGS ###
logs,_id,mydate,ename,belongsession
"45.0x10,135x5,0.0x0",1,2024-03-14,Barbell Squat,7
95x8,2,2024-01-05,Barbell Curl,7
### EXERCISE SET LOGS ###
exercise_log_id,set_index,weight_lbs,reps,set_type
1,0,45,10,warm-up
"""

HEVY_API = """\
{"page": 1, "page_count": 3, "workouts": [{"title": "Legs", "description": null,
"start_time": "2024-03-14T18:00:00+00:00", "end_time": "2024-03-14T18:50:00+00:00",
"exercises": [{"title": "Squat (Barbell)", "superset_id": null, "sets": [
{"type": "warmup", "weight_kg": 20, "reps": 10, "duration_seconds": 0, "rpe": null},
{"type": "normal", "weight_kg": 92.5, "reps": 5, "duration_seconds": 0, "rpe": 8}]}]}]}
"""

STRONG_ZONED = """\
Date,Timezone,Workout,Workout Duration (s),Group,Exercise,Set,Weight (lb),Reps,Duration (s)
2024-03-14 07:00:00,America/Lima (-05:00) [device],Legs,240,B,Squat,W,45,10,
2024-03-14 07:00:00,America/Lima (-05:00) [device],Legs,240,B,Plank,1,,,30
2024-03-14 07:30:00,America/Lima (-05:00) [device],More,60,,Squat,1,135,5,
"""

FITNOTES_TABLES = """
CREATE TABLE exercise (_id, name);
CREATE TABLE settings (metric);
CREATE TABLE BodyWeight (date, body_weight_metric);
INSERT INTO exercise VALUES (4, 'Deadlift');
INSERT INTO settings VALUES (0);
INSERT INTO BodyWeight VALUES ('2024-03-10', 80.5);
"""
FITNOTES_LOG = """
CREATE TABLE training_log (_id, exercise_id, date, metric_weight, reps, is_complete);
INSERT INTO training_log VALUES (1, 4, '2024-03-14', 102.05828325, 5, 0);
"""


def fitnotes_backup(log=FITNOTES_LOG):
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(f"PRAGMA page_size = 512; {FITNOTES_TABLES} {log}")
        return database.serialize()


def figures_of(log):
    return [(done.weight, done.unit, done.reps or done.seconds) for done in sets_of(log)]
