"""A name keeps the equipment that it states or implies, or stays unmapped."""

import re

import pytest

from training.library.names import NameIndex
from training.library.shipped import shipped_lifts

INDEX = NameIndex(shipped_lifts())
EQUIPMENT_WORDS = "(Dumbbell|Barbell|Kettlebell|EZ-Bar|Trap Bar|Cable|Band|Smith Machine|Machine) "
MOVEMENTS = sorted(
    {re.sub(EQUIPMENT_WORDS, "", lift.name) for lift in shipped_lifts() if lift.engaged}
)


@pytest.mark.parametrize(
    ("word", "items"),
    [
        ("Barbell", {"barbell", "ez-bar"}),  # the library's barbell preacher curl has an EZ bar
        ("EZ Bar", {"ez-bar"}),
        ("Trap Bar", {"trap-bar"}),
        ("Dumbbell", {"dumbbells"}),
        ("Kettlebell", {"kettlebell"}),
        ("Smith Machine", {"smith-machine"}),
        ("Cable", {"cable", "pulldown-machine"}),
        ("Band", {"bands"}),
    ],
)
def test_stated_equipment_is_never_swapped(word, items):
    matched = {movement: INDEX.match(f"{movement} ({word})") for movement in MOVEMENTS}
    del matched["Reverse-Grip Bench Press"]  # with "band", it reads as a reverse-band overload
    loaded = {name: lift for name, lift in matched.items() if lift and lift.needs_weight}
    assert {name: lift.slug for name, lift in loaded.items() if not lift.equipment & items} == {}


def test_a_machine_is_never_a_free_weight():
    matched = filter(None, (INDEX.match(f"{movement} (Machine)") for movement in MOVEMENTS))
    assert [lift.slug for lift in matched if lift.is_free_weight] == []


def test_one_arm_never_lifts_a_barbell():
    matched = filter(None, (INDEX.match(f"One Arm {movement}") for movement in MOVEMENTS))
    assert [lift.slug for lift in matched if lift.is_on_barbell and not lift.one_sided] == []


@pytest.mark.parametrize(
    ("name", "slug"),
    [
        ("Single Arm Floor Press", "single-arm-dumbbell-floor-press"),
        ("Scott Curl (Machine)", "machine-preacher-curl"),
        ("Hack Squat, Smith Machine", "smith-machine-hack-squat"),
        ("Reverse EZ Bar Curls", "ez-bar-reverse-curl"),
        ("Kettlebell Front Squat", "kettlebell-front-squat"),
        ("Cable Wrist Extension", "cable-reverse-wrist-curl"),
        ("Lying French Press (EZ Bar)", "ez-bar-skullcrusher"),
        ("Dip (Band)", "band-assisted-dip"),
        ("Seated Row on Cable Machine", "seated-cable-row"),
        ("Barbell Squat with Bands", "back-squat"),
        ("Russian Twist (Dumbbell)", "russian-twist"),
        ("Sled 45° Leg Press", "leg-press"),
        ("Straight Back Seated Row", "seated-cable-row"),
        ("Trap Deadlift", "trap-bar-deadlift"),
        # Liftosaur's names, with the equipment that it leaves out.
        ("Chest Press, Dumbbell", "dumbbell-bench-press"),
        ("Incline Chest Press, Dumbbell", "incline-dumbbell-bench-press"),
        ("Chest Fly, Dumbbell", "dumbbell-fly"),
        ("Romanian Deadlift, Dumbbell", "dumbbell-romanian-deadlift"),
        ("Upright Row, Dumbbell", "dumbbell-upright-row"),
        ("Preacher Curl, Dumbbell", "dumbbell-preacher-curl"),
        ("Seated Overhead Press, Barbell", "seated-barbell-overhead-press"),
        ("Wrist Curl, Barbell", "barbell-wrist-curl"),
        ("Standing Row, Cable", "standing-cable-row"),
        ("Glute Kickback, Cable", "cable-glute-kickback"),
    ],
)
def test_the_exercise_with_that_equipment_is_chosen(name, slug):
    assert INDEX.match(name).slug == slug


@pytest.mark.parametrize(
    "name",
    [
        "Kettlebell Jerk",
        "Band Leg Extension",
        "Incline EZ-Bar Curl",
        "Barbell Curtsy Lunge",
        "Medicine Ball Deadlift",
        "Landmine Romanian Deadlift",
        "Squat (Sandbag)",
        "Plate Curl",
    ],
)
def test_equipment_that_the_library_lacks_is_a_question(name):
    assert INDEX.match(name) is None
