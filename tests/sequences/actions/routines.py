from tests.sequences.lifter import SET_LINES, action
from tests.sequences.markup import fields_of, form_of

ROUTINE = r"/routines/\d+/$"


def routine_editor(lifter):
    if routines := lifter.open("/routines/").links(ROUTINE):
        return lifter.open(f"{lifter.choose(routines)}edit/")
    return lifter.pick_exercise(lifter.open("/routines/new/"))


def type_set_lines(lifter, editor):
    """On the page of a routine, or of a programme's day."""
    names = [each.get("name") for each in fields_of(form_of(editor.button("Save")))]
    rows = [name for name in names if name.startswith("sets-")]
    for name in lifter.random.sample(rows, min(2, len(rows))):
        saved = editor.press("Save", {name: lifter.choose(SET_LINES)})
        lifter.saw("set lines refused" if saved.is_refusal else "set lines saved")
        editor = lifter.open(editor.url)


@action
def add_to_routine(lifter):
    editor = routine_editor(lifter)
    for _ in range(lifter.choose([1, 2, 3])):
        editor = lifter.pick_exercise(editor.press(r"\+ Add exercise"))


@action
def edit_set_lines(lifter):
    type_set_lines(lifter, routine_editor(lifter))


@action
def rearrange_routine(lifter):
    editor = routine_editor(lifter)
    button = lifter.choose(editor.buttons("Move|Superset|Remove|Delete routine"))
    editor.press(button, {"in_rotation": ["on"] if lifter.maybe(0.7) else []})


@action
def save_workout_as_routine(lifter):
    """Where the log has none, a starter stands in."""
    workouts = lifter.open("/log/").links(r"/workouts/\d+/$")
    page = lifter.open(lifter.choose(workouts)) if workouts else None
    if page and page.buttons("Save as routine"):
        page.press("Save as routine")
    else:
        page = lifter.open("/routines/")
        page.press(lifter.choose(page.buttons(name="starter")))


@action
def save_plan_as_routine(lifter):
    for url in lifter.random.sample(["/routines/", "/plan/"], 2):
        if (page := lifter.open(url)).buttons("Save as routine"):
            page.press("Save as routine")
            return


@action
def swap_in_routine_for_good(lifter):
    page = routine_editor(lifter).press("Save")
    if swaps := page.buttons(".*, for good"):
        page.press(lifter.choose(swaps))
        lifter.saw("swapped for good")
