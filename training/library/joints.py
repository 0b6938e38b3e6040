"""Which exercises load a joint. The rules are model-labelled: a filter, not medical advice."""

from collections.abc import Mapping
from dataclasses import dataclass

from training.library.lift import Lift


@dataclass(frozen=True)
class Joint:
    name: str
    muscles: Mapping[str, int]  # the engagement from which each loads it; own exercises have these
    families: frozenset[str] = frozenset()
    words: tuple[str, ...] = ()  # in a slug, for a position that the family does not tell

    def is_loaded_by(self, lift: Lift) -> bool:
        return (
            lift.family in self.families
            or any(lift.engaged.get(muscle, 0) >= least for muscle, least in self.muscles.items())
            or any(word in lift.slug for word in self.words)
        )


OLYMPIC = frozenset({"clean", "snatch", "jerk"})
PRESSES = frozenset(
    {"bench-press", "incline-press", "overhead-press", "triceps-press", "push-up", "dip"}
)
GRIPS = frozenset({"pull-up", "pulldown", "row", "deadlift", "shrug"})
ON_THE_HANDS = ("burpee", "mountain-climber", "crawl", "l-sit", "plank-up-down", "shoulder-tap")
JOINTS = {
    "shoulder": Joint(
        "Shoulder",
        {"chest": 30, "front-delts": 30, "side-delts": 30, "rear-delts": 60},
        OLYMPIC | PRESSES | {"pull-up", "pulldown", "pullover", "upright-row", "get-up", "slam"},
        (
            "overhead",
            "hang",
            "toes-to-bar",
            "rollout",
            "ab-wheel",
            "windmill",
            "ternal-rotation",
            "low-bar",
            "bell-triceps-extension",
            *ON_THE_HANDS,
        ),
    ),
    "elbow": Joint(
        "Elbow",
        {"biceps": 25, "triceps": 25},
        OLYMPIC | PRESSES | {"row", "pull-up", "pulldown", "wrist-curl", "grip"},
    ),
    "wrist": Joint(
        "Wrist",
        {"forearms": 30},
        OLYMPIC | PRESSES | {"curl", "upright-row", "carry", "get-up"} | GRIPS,
        ("front-squat", "skullcrusher", "rollout", "ab-wheel", *ON_THE_HANDS),
    ),
    "lower-back": Joint(
        "Lower back",
        {"lower-back": 25},
        OLYMPIC
        | {"deadlift", "hinge", "back-extension", "rotation", "side-bend", "carry", "slam"}
        | {"squat", "leg-press", "leg-raise", "crunch", "get-up", "jump"},
        (
            "rollout",
            "barbell-overhead-press",
            "push-press",
            "thruster",
            "dragon-flag",
            "barbell-lunge",
            "barbell-reverse-lunge",
            "barbell-split-squat",
        ),
    ),
    "hip": Joint(
        "Hip",
        {"glutes": 35, "adductors": 50},
        OLYMPIC | {"squat", "lunge", "leg-press", "hinge", "hip-abduction", "leg-raise", "jump"},
    ),
    "knee": Joint("Knee", {"quads": 40}, OLYMPIC | {"squat", "lunge", "leg-curl", "jump"}),
}
