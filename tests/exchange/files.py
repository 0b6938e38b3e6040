"""Small exports, made up for the tests."""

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


def strong(*rows, weight="Weight (kg)"):
    """A semicolon export from rows of `date;name;order;weight;reps`."""
    return "\n".join([f"Date;Exercise Name;Set Order;{weight};Reps", *rows, ""]).encode()
