"""Every target is a weight that this gym can load, in its unit."""

from tests.sequences.lifter import after_each_step
from training.library.catalogue import catalogue_for
from training.library.equipment_kinds import kind_of


def can_be_built(weight, bar, plates):
    """As the logger's plate help goes about it."""
    for first in range(len(plates)):
        side = (weight - bar) / 2
        for plate in plates[first:]:
            side -= plate * int(side / plate + 1e-6)
        if abs(side) < 0.01:
            return True
    return False


@after_each_step
def targets_can_be_loaded(screens):
    said = screens.lifter.athlete.gyms.filter(is_current=True).values_list("weights", flat=True)
    said = said.first() or {}
    kinds = {lift.slug: kind_of(lift) for lift in catalogue_for(screens.lifter.athlete).lifts}
    for block in (block for start in screens.kit["starts"] for block in start["entries"]):
        weights = [float(row["figures"]["weight"] or 0) for row in block["targets"]]
        if block["bar"]:
            assert block["unit"] == said.get("unit", block["unit"]), block["name"]
            on_the_bar = (weight for weight in weights if weight >= block["bar"])
            assert all(can_be_built(w, block["bar"], block["plates"]) for w in on_the_bar), block
            screens.saw("a barbell's plates checked")
        elif kinds.get(block["key"]) == "dumbbells" and "per dumbbell" in block["headings"][0]:
            assert max(weights, default=0) <= (said.get("heaviest_dumbbell") or 1000), block
