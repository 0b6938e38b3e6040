"""Starting, logging, finishing, deleting and undoing."""

from tests.sequences.lifter import action
from tests.sequences.markup import form_of, sent_by

WORKOUT = r"/workouts/\d+/$"
MOST_SETS = 8  # in one step
ODD_FIGURES = [
    *({"reps": "1"}, {"reps": "30"}, {"weight": "0"}, {"weight": "-15"}, {"weight": "9000"}),
    *({"unit": "lb"}, {"rpe": "9.5"}, {"kind": "warmup"}, {"kind": "drop"}, {"seconds": "1:30"}),
]


def start(lifter, page, button, allowed=(200,)):
    answer = page.press(button, allowed=allowed)
    if choices := answer.buttons(name="then"):
        return answer.press(lifter.choose(choices), allowed=allowed)
    return answer


def started_workout(lifter, urls=("/", "/", "/plan/", "/routines/")):
    """The logger of the workout under way, or of a new one."""
    page = lifter.open(lifter.choose(urls))
    if under_way := page.html.first(id="resume").first("a"):
        return lifter.open(under_way.get("href"))
    starts = page.buttons("Start(?! empty)|Repeat last")
    if not starts:
        page = lifter.open("/exercises/dip/")
    return start(lifter, page, lifter.choose(starts or page.buttons("Start")))


def any_workout(lifter):
    if not lifter.open("/log/").links(WORKOUT):
        log_sets(lifter)
    return lifter.open(lifter.choose(lifter.open("/log/").links(WORKOUT)))


def log(lifter, page, count):
    """Mostly as the rows ask, and spread over the exercises."""
    for number in range(count):
        entries = [page.buttons("Log ", each) for each in page.html.all(css_class="entry")]
        if not (next_rows := [buttons[0] for buttons in entries if buttons]):
            break
        button = next_rows[number % len(next_rows)]
        asked = sent_by(button, {})
        typed = {} if any(asked["reps"] + asked["seconds"]) else {"reps": "10"}
        typed |= lifter.choose(ODD_FIGURES) if number and lifter.maybe(0.3) else {}
        lifter.wait(minutes=2)
        if (page := page.press(button, typed)).is_refusal:
            retry = next(b for b in page.buttons() if form_of(b).get("data-state") == "refused")
            page = page.press(retry, {"weight": "20", "reps": "8"})
        lifter.saw("set logged")
    return page


@action
def log_sets(lifter):
    page = started_workout(lifter)
    if lifter.maybe() or not page.buttons("Log "):
        page = lifter.pick_exercise(lifter.open(f"{page.path}add/"))
    log(lifter, page, lifter.choose([1, 3]))


@action
def fail_an_attempt(lifter):
    page = started_workout(lifter)
    if rows := page.buttons("Log set"):
        typed = {"weight": "60", "reps": "0", "seconds": "", "metres": ""}
        failed = len(page.buttons(r"Set \d+ failed"))
        after = page.press(lifter.choose(rows), typed)
        assert len(after.buttons(r"Set \d+ failed")) == failed + 1


@action
def do_todays_workout(lifter):
    log(lifter, started_workout(lifter, ["/"]), MOST_SETS).press("Finish")
    lifter.wait(hours=lifter.choose([1, 24, 48, 96]))


@action
def rearrange_workout(lifter):
    page = started_workout(lifter)
    if lifter.maybe() and (swaps := page.links(r"/entries/\d+/swap/")):
        page = lifter.open(lifter.choose(swaps))
        if offers := page.buttons("For today|For good"):
            page.press(lifter.choose(offers))
    elif buttons := page.buttons(name="action"):
        page.press(lifter.choose(buttons))


@action
def delete_and_undo(lifter):
    """The undo comes at once, or from a tab that is left open."""
    page = any_workout(lifter)
    rows = [b for b in page.buttons("Delete") if form_of(b).get("data-state") == "saved"]
    buttons = lifter.choose([rows, page.buttons("Remove exercise"), []])
    if buttons:
        page = page.press(lifter.choose(buttons))
    else:
        page = lifter.open(f"{page.path}edit/").press("Delete workout")

    def undo():
        page.press("Undo", allowed=(200, 404))  # a deletion is kept for a week
        lifter.saw("deletion undone")

    if lifter.maybe():
        undo()
    else:
        lifter.left_open.append(undo)


@action
def finish_by_mistake(lifter):
    """Resume comes at once, or from a summary that is left open."""
    page = log(lifter, started_workout(lifter), 2)
    summary = page.press("Finish")
    if not summary.buttons("Resume"):  # nothing was logged, or a later workout is in the log
        return
    if lifter.maybe(0.3):
        lifter.left_open.append(lambda: summary.press("Resume", allowed=(200, 404)))
        return
    resumed = summary.press("Resume")
    assert resumed.path == page.path
    assert len(resumed.buttons("Log ")) == len(page.buttons("Log "))
    lifter.saw("workout resumed")
