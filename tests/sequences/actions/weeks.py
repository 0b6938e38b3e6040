from tests.sequences.lifter import action


@action
def build_week(lifter):
    answers = {
        "goal": lifter.choose(["size", "strength", "general"]),
        "days": str(lifter.choose(range(2, 7))),
        "minutes": str(lifter.choose([30, 45, 60, 120])),
        "favoured": lifter.random.sample(["chest", "biceps", "abs"], lifter.choose(range(3))),
        "left_out": lifter.random.sample(["quads", "calves"], lifter.choose(range(2))),
    }
    page = lifter.open("/week/build/").press("Show the week", answers)
    if swaps := page.links(".*swap="):
        page = lifter.open(lifter.choose(swaps))
        lifter.saw("a built week's lift swapped")
    page.press(lifter.choose(page.buttons("Save this week|Save only")))


@action
def mend_week(lifter):
    """Where the week is sound or has no days, a starter may give it something to mend."""
    if not lifter.open("/week/").buttons(name="finding"):
        page = lifter.open("/routines/")
        page.press(lifter.choose(page.buttons(name="starter")))
    page, before = lifter.open("/week/"), _rows(lifter)
    if mends := page.buttons(name="finding"):
        mended = page.press(lifter.choose(mends))
        assert _rows(lifter) != before, "The mend changed nothing"
        if lifter.maybe():
            mended.press("Undo")
            assert _rows(lifter) == before, "Undo did not take the mend back"


def _rows(lifter):
    routines = lifter.athlete.routines.order_by("position", "id", "items__position")
    programmes = lifter.athlete.programmes.values_list("text")
    return [*routines.values_list("id", "items__exercise", "items__sets"), *programmes]
