import tomllib
from collections import Counter
from math import dist

import pytest

from training.library.pictures.drawing import samples
from training.library.pictures.movements import POSES_DIR, movements
from training.library.pictures.skeleton import skeleton_of
from training.library.shipped import shipped_lifts

LIFTS = {lift.slug: lift for lift in shipped_lifts()}
TABLES = [
    pair
    for path in POSES_DIR.glob("*.toml")
    for pair in tomllib.loads(path.read_text(encoding="utf-8")).items()
]
TABLE_KEYS = {"also", "like", "view", "cycle", "props", "fixed", "start", "via", "end", "still"}
LIMB_KEYS = {"hands", "reach", "hold", "arms", "elbows", "feet", "legs", "heels"}
POSE_KEYS = {
    *("hips", "shoulders", "knees", "lean", "curl", "roll", "twist"),
    *("shrug", "wrists", "knees_out"),
    *LIMB_KEYS,
    *(f"far_{key}" for key in LIMB_KEYS),
}
PROPS_BY_EQUIPMENT = {
    "barbell": {"barbell", "barbell-on-back", "landmine", "fixed-bar"},
    "dumbbells": {"dumbbells", "dumbbell", "cupped-dumbbell", "dumbbell-in-feet"},
    "kettlebell": {"kettlebell"},
    "ez-bar": {"ez-bar"},
    "smith-machine": {"smith"},
    "cable": {"cable", "rope", "single-cable", "two-cables", "ankle-cable"},
    "pull-up-bar": {"fixed-bar"},
}
TOLERANCE = 1  # cm


def bodies(slug):
    movement = movements()[slug]
    return [skeleton_of(movement.pose_at(progress)) for progress in samples(movement)]


def prop_names(slug):
    return {prop.name for prop in movements()[slug].props}


def failing(is_right):
    return [slug for slug, _ in TABLES if not all(map(is_right, bodies(slug)))]


def test_every_slug_is_a_shipped_exercise_and_is_named_once():
    named = Counter(name for slug, table in TABLES for name in (slug, *table.get("also", ())))
    assert [slug for slug, count in named.items() if count > 1 or slug not in LIFTS] == []


def test_no_key_is_misspelt():
    assert {key for _, table in TABLES for key in table} == TABLE_KEYS
    poses = [pose for movement in movements().values() for pose in movement.poses]
    assert {key for pose in poses for key in pose} <= POSE_KEYS


def test_whatever_changes_has_a_starting_value():
    for slug, movement in movements().items():
        assert all(pose.keys() == movement.poses[0].keys() for pose in movement.poses), slug


def test_a_cycle_ends_where_it_starts():
    cycles = [movement for movement in movements().values() if movement.is_cycle]
    assert {movement.poses[0] == movement.poses[-1] for movement in cycles} == {True}


def test_hands_and_feet_reach_their_targets():
    def reaches(body):
        return all(x.shortfall < TOLERANCE for x in (*body.arms.values(), *body.legs.values()))

    assert failing(reaches) == []


def test_no_joint_goes_through_the_floor():
    def is_above_floor(body):
        limbs = (*body.arms.values(), *body.legs.values())
        points = [body.pelvis.start, body.chest.at(1.8), *body.fists.values()]
        points += [limb.upper.end for limb in limbs]
        points += [
            sole.at(heel_or_ball) for sole in body.soles.values() for heel_or_ball in (0, 0.78)
        ]
        return min(point.y for point in points) > -TOLERANCE

    assert failing(is_above_floor) == []


def test_a_smith_machine_keeps_the_bar_on_its_rails():
    def drift(slug):
        places = [body.between_fists.x for body in bodies(slug)]
        return max(places) - min(places)

    drifts = {slug: drift(slug) for slug in movements() if "smith" in prop_names(slug)}
    assert {slug: cm for slug, cm in drifts.items() if cm > 3} == {}


def test_a_machines_lever_keeps_its_length():
    def stretch(slug, pivot):
        fists = [body.between_fists for body in bodies(slug)]
        lengths = [dist((fist.x, fist.y), pivot) for fist in fists]
        return max(lengths) - min(lengths)

    stretches = {
        slug: stretch(slug, prop.measures[:2])
        for slug, movement in movements().items()
        for prop in movement.props
        if prop.name == "levers"
    }
    assert stretches
    assert {slug: cm for slug, cm in stretches.items() if cm > 6} == {}


@pytest.mark.parametrize("slug", ["assisted-pull-up", "assisted-chin-up", "assisted-dip"])
def test_a_counterweight_sinks_as_the_lifter_rises(slug):
    first, *_, last = (body.pelvis.start.y for body in bodies(slug))
    assert ("sinking-stack" if last > first else "stack") in prop_names(slug)


@pytest.mark.parametrize("slug", ["deadlift", "sumo-deadlift", "pendlay-row", "snatch", "clean"])
def test_a_lift_from_the_floor_starts_with_its_plates_on_it(slug):
    (radius,) = movements()[slug].props[0].measures
    assert bodies(slug)[0].between_fists.y == pytest.approx(radius, abs=TOLERANCE)


@pytest.mark.parametrize("slug", ["back-squat", "front-squat", "deadlift", "romanian-deadlift"])
def test_the_bar_stays_over_the_feet(slug):
    for body in bodies(slug):
        assert all(s.start.x < body.between_fists.x < s.end.x for s in body.soles.values())


@pytest.mark.parametrize(("equipment", "props"), PROPS_BY_EQUIPMENT.items())
def test_a_picture_shows_the_equipment_of_its_exercise(equipment, props):
    users = [slug for slug in movements() if equipment in LIFTS[slug].equipment]
    assert users
    assert [slug for slug in users if props.isdisjoint(prop_names(slug))] == []
