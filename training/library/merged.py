"""What an exercise was merged into. Pure."""

from collections.abc import Collection

from training.library.lift import Lift


def current_lifts(lifts: Collection[Lift]) -> dict[str, Lift]:
    """By slug, with each merged exercise's target in its place.

    A merge retires the duplicate and makes its name an alias of the target. A later merge passes
    the aliases on, so the name always leads to the end of the chain.
    """
    merged = {lift.name: lift.slug for lift in lifts if lift.retired and not lift.is_own}
    targets = {
        merged[alias]: lift
        for lift in lifts
        for alias in lift.aliases
        if alias in merged and not lift.retired
    }
    return {lift.slug: lift for lift in lifts} | targets
