"""The lifter's own exercises, and the names in their log."""

from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from tests.sequences.lifter import LIFTS, action
from training.library.muscles import MUSCLES

KINDS = [
    {"category": "push", "chest": "90", "triceps": "50"},
    {"category": "pull", "biceps": "90", "is_pair": "on"},
    {"category": "core", "loading": "timed", "glutes": "60"},
    {"category": "pull", "loading": "assisted", "bodyweight_share": "0.9", "biceps": "70"},
    {"category": "legs", "glutes": "20"},
    {"category": "other"},
    {"category": "other", "loading": "timed"},
]
NAMES = ["Zorb", "Blip: 3x5", "Quux <b>"]


def any_kind(lifter):
    return dict.fromkeys(MUSCLES, "") | lifter.choose(KINDS)


def own_exercise_page(lifter):
    while not (urls := lifter.open("/own-exercises/").links(r"/own-exercises/\d+/")):
        make_exercise(lifter)
    return lifter.open(lifter.choose(urls))


@action
def make_exercise(lifter):
    name = lifter.choose(NAMES)
    form = lifter.open("/own-exercises/new/")
    if not form.press("Save exercise", any_kind(lifter) | {"name": name}).is_refusal:
        lifter.own_exercises.append(name)


@action
def edit_exercise(lifter):
    change = {"retired": "on"} if lifter.maybe(0.3) else any_kind(lifter)
    own_exercise_page(lifter).press("Save exercise", change)


@action
def delete_exercise(lifter):
    if (page := own_exercise_page(lifter)).buttons("Delete exercise"):
        page.press("Delete exercise")
        lifter.saw("exercise deleted")


@action
def hide_or_favour_exercise(lifter):
    page = lifter.open(f"/exercises/{lifter.choose(LIFTS)}/")
    page.press(lifter.choose(page.buttons(name="preference")))


@action
def count_one_dumbbell_or_both(lifter):
    answers = {"dumbbells": lifter.choose(["one", "both"])}
    if lifter.maybe():
        answers["is_for_the_past"] = "on"
    lifter.open("/settings/dumbbells/").press("Save", answers)


@action
def import_unmapped_name(lifter):
    day = timezone.localdate().replace(day=1)
    names = ["Bench Press", lifter.choose(NAMES), lifter.choose(NAMES)]
    rows = [f"{day},{name},{lifter.choose([40, 400])},8" for name in names]
    sheet = "\n".join(["Date,Exercise Name,Weight (kg),Reps", *rows]).encode()
    upload = {"file": SimpleUploadedFile("log.csv", sheet)}
    preview = lifter.open("/import/").press("Preview", upload)
    for confirm in preview.buttons(id="confirm"):
        preview.press(confirm)


@action
def answer_name(lifter):
    """For an unmapped name this says what it is, and for another it merges two of the lifter's."""
    pages = (lifter.open(url) for url in ("/review/", "/review/matched/"))
    if questions := next(filter(None, (page.links("/review/name/") for page in pages)), None):
        lifter.pick_exercise(lifter.open(lifter.choose(questions)))
        lifter.saw("name answered")
