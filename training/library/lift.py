"""An exercise as the algorithms see it: a frozen value with no database behind it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from training.library.muscles import HELPER_ENGAGEMENT, PRIMARY_ENGAGEMENT

CATEGORIES = {"push": "Push", "pull": "Pull", "legs": "Legs", "core": "Core"}
OTHER = "other"  # cardio and stretching: logged, but neither tiring nor recommended
UNMAPPED = "unmapped"  # the category of a logged name that matches no exercise yet

HAND_WEIGHTS = {"dumbbells": "dumbbell", "kettlebell": "kettlebell"}  # what one of each is called

FREE_WEIGHTS = frozenset({"barbell", "ez-bar", "trap-bar", "plates", *HAND_WEIGHTS})

LOADINGS = {
    "weight": "Weight",
    "bodyweight": "Body weight, plus any added",
    "assisted": "Body weight, less assistance",
    "timed": "Timed",
}


@dataclass(frozen=True)
class Lift:
    slug: str
    name: str
    category: str
    engagements: tuple[tuple[str, int], ...] = ()  # (muscle, percent)
    equipment: frozenset[str] = frozenset()
    family: str = ""
    compound: bool = False
    cue: str = ""
    loading: str = "weight"
    bodyweight_share: float = 0.0
    implements: int = 1
    one_sided: bool = False
    staple_rank: int | None = None  # 1 is the most common
    aliases: tuple[str, ...] = ()
    id: int = 0
    is_own: bool = False
    retired: bool = False

    def __hash__(self) -> int:
        # Whole libraries are cache keys; equality still compares every field.
        return hash(self.slug)

    @classmethod
    def unmapped(cls, name: str) -> "Lift":
        """Stands for a name in the log until the athlete says which exercise it is."""
        return cls(name, name, UNMAPPED)

    @property
    def is_strength(self) -> bool:
        """It tires a muscle, unlike cardio, stretching and an unmapped name."""
        return bool(self.engaged) and self.category != OTHER

    @cached_property
    def engaged(self) -> dict[str, int]:
        """Percent by muscle, without the zeros: the most engaged first, then by slug."""
        ordered = sorted(self.engagements, key=lambda pair: (-pair[1], pair[0]))
        return {muscle: percent for muscle, percent in ordered if percent > 0}

    @cached_property
    def primaries(self) -> tuple[str, ...]:
        return tuple(m for m, percent in self.engaged.items() if percent >= PRIMARY_ENGAGEMENT)

    @cached_property
    def set_shares(self) -> dict[str, float]:
        """What one working set counts as: a whole one for a primary, and half for a helper."""
        worked = (m for m, percent in self.engaged.items() if percent >= HELPER_ENGAGEMENT)
        return {m: 1 if m in self.primaries else 0.5 for m in worked if self.is_strength}

    @cached_property
    def main_muscle(self) -> str:
        return next(iter(self.engaged), "")

    @property
    def is_on_barbell(self) -> bool:
        """With plates on both ends of a standard bar."""
        return "barbell" in self.equipment and "landmine" not in self.equipment

    @property
    def is_on_dumbbells(self) -> bool:
        return "dumbbells" in self.equipment and self.loading == "weight"

    @property
    def is_pair(self) -> bool:
        """It takes a weight in each hand."""
        return self.implements > 1

    @property
    def is_on_machine(self) -> bool:
        return (self.needs_weight or self.loading == "assisted") and not self.is_free_weight

    @property
    def is_free_weight(self) -> bool:
        return not FREE_WEIGHTS.isdisjoint(self.equipment)

    @property
    def implement(self) -> str:
        """What the entered weight is of, where the exercise takes a pair."""
        return next((name for item, name in HAND_WEIGHTS.items() if item in self.equipment), "hand")

    @property
    def needs_weight(self) -> bool:
        """A set of it with no weight is more likely a slip than the truth."""
        is_loaded = self.loading == "weight" and self.category != OTHER
        return is_loaded and bool(self.equipment) and "bands" not in self.equipment

    def least_recovered(self, recovery: Mapping[str, int]) -> str:
        """Of its primary muscles. It is empty if there are none."""
        return min(self.primaries, key=lambda muscle: recovery.get(muscle, 100), default="")

    def has_equipment(self, inventory: Mapping[str, int]) -> bool:
        """At least one of each item. The specification filters the ranking by this alone."""
        return all(inventory.get(item, 0) > 0 for item in self.equipment)

    def lacks_implements(self, inventory: Mapping[str, int]) -> bool:
        """It takes two dumbbells or kettlebells, and the gym has one."""
        if self.implements < 2:
            return False
        held = (inventory.get(item, 0) for item in HAND_WEIGHTS if item in self.equipment)
        return any(0 < quantity < self.implements for quantity in held)

    def fits(self, inventory: Mapping[str, int]) -> bool:
        return self.has_equipment(inventory) and not self.lacks_implements(inventory)
