from tests.sequences.lifter import SET_LINES, action
from tests.sequences.markup import fields_of, form_of
from tests.sequences.shown_rows import on_cards
from training.log.models import RoutineItem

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
    button = lifter.choose(editor.buttons("Move|Superset|Split|Remove|Delete routine"))
    before = stored_rows(lifter)
    after = editor.press(button, {"in_rotation": ["on"] if lifter.maybe(0.7) else []})
    if button.label.startswith("Remove") and lifter.maybe():
        after.press("Undo")
        assert stored_rows(lifter) == before, "Undo did not bring the row back"


@action
def step_sets_and_reps(lifter):
    editor = routine_editor(lifter)
    names = [each.get("name") for each in fields_of(form_of(editor.button("Save")))]
    if steppers := [name for name in names if name.startswith(("count-", "reps-"))]:
        editor.press("Save", {lifter.choose(steppers): lifter.choose(["1", "12", "6-8", "", "0"])})


@action
def drag_routine_rows(lifter):
    """The page sends its rows in the order that dragging left them in."""
    editor = routine_editor(lifter)
    if order := [each.get("value") for each in editor.html.all("input", name="order")]:
        lifter.random.shuffle(order)
        editor.press("Save", {"order": order})
        shown = lifter.open(editor.url).html.all("input", name="order")
        assert [each.get("value") for each in shown] == order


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
    swap_for_good(lifter, routine_editor(lifter).press("Save"))


@action
def swap_in_plan_for_good(lifter):
    """The plan may be a routine, a day that was found in the log, or a programme's."""
    swap_for_good(lifter, lifter.open("/plan/"))


def swap_for_good(lifter, page):
    if not (swaps := page.buttons(".*, for good")):
        return
    before = stored_rows(lifter)
    undo = page.press(lifter.choose(swaps)).button("Undo")
    assert len(before - stored_rows(lifter)) <= 1, "A swap for good changed other rows"
    lifter.saw("swapped for good")
    if lifter.maybe():
        page.press(undo)
        assert stored_rows(lifter) == before, "Undo did not take the swap back"


@action
def remove_from_plan_and_undo(lifter):
    page = lifter.open("/plan/")
    if drops := page.links(".*drop="):
        removed = lifter.open(lifter.choose(drops))
        assert len(on_cards(removed)) == len(on_cards(page)) - 1
        undo = removed.html.first("p", "planned-notice").first("a")
        assert on_cards(lifter.open(page.path + undo.get("href"))) == on_cards(page)


def stored_rows(lifter):
    names = ("id", "exercise", "sets", "rep_min", "rep_max", "lines", "superset")
    rows = RoutineItem.objects.filter(routine__athlete=lifter.athlete).values_list(*names)
    return {*rows, *lifter.athlete.programmes.values_list("id", "text")}
