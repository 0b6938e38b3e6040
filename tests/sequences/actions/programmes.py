from tests.sequences.actions.routines import type_set_lines
from tests.sequences.lifter import action
from tests.sequences.markup import fields_of, form_of

WEIGHTS = ["0", "7", "61,3", "140", "5000"]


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
        button = lifter.choose(editor.buttons("Move|Add a copy|Remove|Delete programme"))
        editor.press(button, some_weight(lifter, button))
