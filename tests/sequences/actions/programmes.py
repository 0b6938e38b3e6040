import re

from tests.sequences.actions.routines import swap_for_good, type_set_lines
from tests.sequences.actions.workouts import log, started_workout
from tests.sequences.lifter import action
from tests.sequences.markup import fields_of, form_of

WEIGHTS = ["0", "7", "61,3", "140", "5000"]
RPES = ["", "6", "9.5"]


def programme_page(lifter):
    if not lifter.open("/programmes/").links(r"/programmes/\d+/$"):
        start_programme(lifter)
    return lifter.open(lifter.open("/programmes/").links(r"/programmes/\d+/$")[0])


def some_weight(lifter, button):
    fields = [each for each in fields_of(form_of(button)) if each.get("inputmode") == "decimal"]
    return {lifter.choose(fields).get("name"): lifter.choose(WEIGHTS)} if fields else {}


@action
def start_programme(lifter):
    page = lifter.open(lifter.choose(lifter.open("/programmes/").links("/shipped-programmes/")))
    start = page.button("Start this programme")
    if page.press(start, some_weight(lifter, start) if lifter.maybe() else {}).is_refusal:
        page.press(start)


@action
def steer_programme(lifter):
    page = programme_page(lifter)
    kinds = ("Skip|Repeat the last|Go on", "Do this next", "Save weights", "Stop|Go on")
    button = lifter.choose(page.buttons(lifter.choose(kinds)) or page.buttons("Do this next"))
    page.press(button, some_weight(lifter, button))


@action
def edit_programme_day(lifter):
    editor = lifter.open(f"{programme_page(lifter).path}edit/")
    day = lifter.open(lifter.choose(editor.links(r"/programmes/\d+/day/")[:2]))
    if lifter.maybe(0.7):
        day = lifter.pick_exercise(day.press(r"\+ Add exercise"))
    if lifter.maybe(0.3):
        day.press(lifter.choose(day.buttons("Move|Remove")))
    type_set_lines(lifter, lifter.open(day.url))


@action
def edit_programme(lifter):
    editor = lifter.open(f"{programme_page(lifter).path}edit/")
    if lifter.maybe():
        lifter.pick_exercise(lifter.open(lifter.choose(editor.links(r"/programmes/\d+/swap/"))))
    else:
        button = editor.button("Delete programme" if lifter.maybe(0.2) else "Save")
        editor.press(button, some_weight(lifter, button))


def next_day(page):
    """Its id, as the programme's page has it."""
    return page.response.context["state"].day.id


def rearrange_days(lifter, label):
    """An edit of days never changes which session is next, unless it removed that one."""
    page = programme_page(lifter)
    editor = lifter.open(f"{page.path}edit/")
    if not (buttons := editor.buttons(label)) or "state" not in page.response.context:
        return
    button, before = lifter.choose(buttons), next_day(page)
    editor.press(button)
    if button.get("value") != f"remove:{before}":
        after = next_day(lifter.open(page.path))
        assert after == before, f"Day {before} was next, and after the edit day {after} is"
        lifter.saw("the next day kept")


@action
def copy_programme_day(lifter):
    rearrange_days(lifter, "Add a copy")


@action
def move_programme_day(lifter):
    rearrange_days(lifter, "Move")


@action
def remove_programme_day(lifter):
    rearrange_days(lifter, "Remove")


@action
def copy_programme(lifter):
    page = programme_page(lifter)
    copy = lifter.open(f"{page.path}copy/").press("Make the copy")
    original, copied = (each.response.context["state"] for each in (page, copy))
    assert (copied.day, copied.standings) == (original.day, original.standings)
    if lifter.maybe():
        copy.press("Go on")


@action
def stop_and_go_on(lifter):
    page = programme_page(lifter)
    if page.buttons("Stop"):
        page.press("Stop")
    again = lifter.open(f"{page.path}start/").press("Go on from where it was")
    assert next_day(again) == next_day(page)


@action
def skip_during_a_session(lifter):
    page = programme_page(lifter)
    if page.buttons("Go on"):
        page = page.press("Go on")
    logger = log(lifter, started_workout(lifter, ["/plan/"]), 3)
    skipped = lifter.open(page.path).press("Skip this day")
    workout = lifter.athlete.workouts.get(pk=logger.path.split("/")[2])
    logger.press("Finish")
    if workout.day_key == f"programme-{page.path.split('/')[2]}:{next_day(page)}":
        assert next_day(lifter.open(page.path)) == next_day(skipped)
        lifter.saw("an open session skipped")


@action
def swap_in_programme_for_good(lifter):
    programme_page(lifter)
    swap_for_good(lifter, lifter.open("/plan/"))


@action
def lift_another_weight_in_a_session(lifter):
    """Its summary names the weights that the programme then asks for."""
    page = programme_page(lifter)
    if page.buttons("Go on"):
        page = page.press("Go on")
    logger, weight = started_workout(lifter, ["/plan/"]), lifter.choose(["20", "42,5", "80"])
    typed = {"weight": weight, "reps": lifter.choose(["0", "5", "12"]), "rpe": lifter.choose(RPES)}
    for _ in range(5):
        if rows := logger.buttons("Log set"):
            logger = logger.press(rows[0], typed)
    summary = logger.press("Finish")
    for outcome in (summary.response.context or {}).get("outcomes") or ():
        if named := re.search(r"(?:to|at) ([\d.]+) (?:kg|lb)", outcome.change):
            assert float(named[1]) == next_weight(lifter.open(page.path), outcome.key)
            lifter.saw("summary compared with the next session")
    if plan := (summary.response.context or {}).get("plan"):
        today = lifter.open("/").response.context["workout"]
        asked = [row.advice.sets for row in today.slots]
        for _, target in summary.response.context["rows"]:
            assert not target or target.day != plan.name or target.advice.sets in asked
    if offers := summary.buttons("Go on from|Change the training max"):
        summary.press(offers[0])


def next_weight(page, key):
    """The most that the lift's next day asks for, on the programme's page."""
    state, days = (page.response.context[name] for name in ("state", "days"))
    for each in days[state.position :] + days[: state.position]:
        pairs = zip(each["day"].items, each["rows"], strict=False)
        if rows := [row.advice for item, row in pairs if item.track == key]:
            return max(abs(target.weight) for advice in rows for target in advice.working)
    return 0
