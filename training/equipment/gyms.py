"""Reading and changing an athlete's gyms."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from django.db import transaction

from training.athletes.models import Athlete
from training.athletes.revision import SETTINGS, kept_by
from training.equipment.models import EquipmentType, Gym, GymItem
from training.equipment.shipped import EQUIPMENT_TYPES, PRESET_INVENTORIES, PRESETS
from training.equipment.weights import GymWeights


@dataclass(frozen=True)
class Gyms:
    names: dict[int, str] = field(default_factory=dict)
    current_id: int | None = None
    inventory: dict[str, int] = field(default_factory=dict)  # the current gym's
    weights: dict[int, GymWeights] = field(default_factory=dict)

    def weights_at(self, gym_id: int | None = None) -> GymWeights:
        """In that gym, or else in the current one."""
        return self.weights.get(gym_id or self.current_id or 0) or GymWeights()


@kept_by(SETTINGS)
def gyms_of(athlete: Athlete) -> Gyms:
    names, current_id, inventory, weights = {}, None, {}, {}
    stock = athlete.gyms.values_list(
        "id", "name", "is_current", "weights", "items__equipment_id", "items__quantity"
    )
    for gym_id, name, is_current, said, equipment, quantity in stock:
        if gym_id not in names:
            names[gym_id] = name
            weights[gym_id] = GymWeights(
                gym_id, **{"unit": athlete.unit} | said, is_unit_said="unit" in said
            )
        if is_current:
            current_id = gym_id
            if equipment and quantity:
                inventory[equipment] = quantity
    return Gyms(names, current_id, inventory, weights)


@transaction.atomic
def create_gym(athlete: Athlete, preset: str, name: str = "") -> Gym:
    gym = athlete.gyms.create(name=name or PRESETS[preset], is_current=not athlete.gyms.exists())
    stock_gym(gym, PRESET_INVENTORIES[preset])
    return gym


@transaction.atomic
def stock_gym(gym: Gym, inventory: Mapping[str, int]) -> None:
    gym.items.all().delete()
    GymItem.objects.bulk_create(
        GymItem(gym=gym, equipment_id=slug, quantity=quantity)
        for slug, quantity in inventory.items()
        if quantity
    )


@transaction.atomic
def switch_to(gym: Gym) -> None:
    gyms = Gym.objects.filter(athlete_id=gym.athlete_id)
    gyms.update(is_current=False)
    gyms.filter(pk=gym.pk).update(is_current=True)


@transaction.atomic
def delete_gym(gym: Gym) -> None:
    gym.delete()
    if gym.is_current and (other := gym.athlete.gyms.first()):
        switch_to(other)


def install_equipment_types() -> None:
    EquipmentType.objects.bulk_create(
        (EquipmentType(slug, name) for slug, name in EQUIPMENT_TYPES.items()), ignore_conflicts=True
    )
