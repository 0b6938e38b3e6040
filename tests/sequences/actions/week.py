from tests.sequences.lifter import action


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
    return list(routines.values_list("id", "items__exercise", "items__sets"))
