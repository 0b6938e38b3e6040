"""The muscles that Freshset tracks."""

# Display names are plural, so that one sentence ("Pecs are 85% fatigued") fits them all.
MUSCLES = {
    "chest": "Pecs",
    "front-delts": "Front delts",
    "side-delts": "Side delts",
    "rear-delts": "Rear delts",
    "triceps": "Triceps",
    "biceps": "Biceps",
    "forearms": "Forearms",
    "lats": "Lats",
    "rhomboids": "Rhomboids",
    "traps": "Traps",
    "lower-back": "Spinal erectors",
    "abs": "Abs",
    "obliques": "Obliques",
    "quads": "Quads",
    "hamstrings": "Hamstrings",
    "glutes": "Glutes",
    "adductors": "Adductors",
    "calves": "Calves",
}

PRIMARY_ENGAGEMENT = 50  # percent; from here up a muscle is one that the exercise trains
HELPER_ENGAGEMENT = 30  # a muscle that works less than this is along for the ride
