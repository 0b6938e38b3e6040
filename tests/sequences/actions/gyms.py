"""Gyms, units and joints: what decides which lifts and weights are possible."""

from tests.sequences.lifter import action
from tests.sequences.markup import choices_of, form_of

GYM_WEIGHTS = [
    {"unit": "lb", "plates": "45 25 10 5"},
    {"unit": "kg", "plates": "20"},
    {"plates": "0.25 1.25 5 25"},
    {"dumbbell_step": "7", "heaviest_dumbbell": "12"},
    {"bar-barbell": "33"},
]


def press_with_any(lifter, page, label, name):
    button = page.button(label)
    return page.press(button, {name: lifter.choose(choices_of(form_of(button), name))})


def any_gym(lifter):
    return lifter.open(lifter.choose(lifter.open("/gyms/").links(r"/gyms/\d+/$")))


@action
def switch_gym(lifter):
    if lifter.maybe(0.6):
        press_with_any(lifter, lifter.open("/gyms/"), "Add gym", "preset")
    press_with_any(lifter, lifter.open("/"), "Switch$", "gym")


@action
def edit_gym(lifter):
    page = any_gym(lifter)
    if lifter.maybe(0.2):
        page.press("Delete gym")
    else:
        item = lifter.choose(["barbell", "dumbbells", "bench", "pull-up-bar"])
        page.press("Save", {f"quantity-{item}": lifter.choose("002")})


@action
def edit_gym_weights(lifter):
    any_gym(lifter).press("Save", lifter.choose(GYM_WEIGHTS))


@action
def switch_unit(lifter):
    page = lifter.open("/settings/")
    [other] = (each for each in page.html.all(name="unit") if "checked" not in each.attributes)
    page.press("Save", {"unit": other.get("value")})


@action
def spare_joint(lifter):
    page = lifter.open("/settings/joints/")
    if ends := page.buttons(".*(Ease back in|Back to normal)"):
        page.press(lifter.choose(ends))
    else:
        press_with_any(lifter, page, "Spare it", "joint")
