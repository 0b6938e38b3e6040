"""Small exports, made up for the tests."""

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
