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
