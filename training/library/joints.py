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
JOINTS = {
    "shoulder": Joint(
        "Shoulder",
        {"chest": 30, "front-delts": 30, "side-delts": 30, "rear-delts": 60},
        OLYMPIC | PRESSES | {"pull-up", "pulldown", "pullover", "upright-row", "get-up", "slam"},
        ("overhead", "hang", "toes-to-bar", "rollout", "ab-wheel", "windmill"),
    ),
    "elbow": Joint(
        "Elbow",
        {"biceps": 25, "triceps": 25},
        OLYMPIC | PRESSES | {"row", "pull-up", "pulldown", "wrist-curl", "grip"},
    ),
    "wrist": Joint(
        "Wrist",
        {"forearms": 30},
        OLYMPIC | PRESSES | {"curl", "upright-row", "pull-up", "carry", "get-up"},
        ("front-squat", "skullcrusher", "rollout", "ab-wheel", "burpee", "mountain-climber"),
    ),
    "lower-back": Joint(
        "Lower back",
        {"lower-back": 25},
        OLYMPIC | {"deadlift", "hinge", "back-extension", "rotation", "side-bend", "carry", "slam"},
        ("sit-up", "v-up", "rollout", "ab-wheel", "barbell-overhead-press", "push-press"),
    ),
    "hip": Joint(
        "Hip",
        {"glutes": 35, "adductors": 50},
        OLYMPIC | {"squat", "lunge", "leg-press", "hinge", "hip-abduction", "leg-raise", "jump"},
    ),
    "knee": Joint("Knee", {"quads": 40}, OLYMPIC | {"squat", "lunge", "leg-curl", "jump"}),
}
