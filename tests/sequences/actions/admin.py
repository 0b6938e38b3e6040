"""What an admin does to the library while the lifter uses it."""

from tests.sequences.lifter import BENCH, LIFTS, ROW, SQUAT, action
from training.library.models import Exercise

MERGES = [
    (ROW, "pendlay-row"),
    (BENCH, "dumbbell-bench-press"),
    ("barbell-curl", "dumbbell-curl"),
    (SQUAT, "leg-extension"),
    ("running", "cycling"),
]


def pk_of(slug):
    return Exercise.objects.get(slug=slug).pk


def admin_page(lifter, slug, page):
    return lifter.admin.open(f"/admin/library/exercise/{pk_of(slug)}/{page}/")


@action
def admin_removes_engagements(lifter):
    page = admin_page(lifter, lifter.choose(LIFTS), "change")
    boxes = [each.get("name") for each in page.html.all("input", type="checkbox")]
    removals = [name for name in boxes if name.startswith("engagements-") and "DELETE" in name]
    removed = removals if lifter.maybe(0.7) else removals[:1]
    saved = page.press("Save$", dict.fromkeys(removed, "on"))
    assert saved.path == "/admin/library/exercise/", saved.html.first(css_class="errorlist").text


@action
def admin_merges(lifter):
    duplicate, target = lifter.choose(MERGES)
    preview = admin_page(lifter, duplicate, "merge").press("Show", {"target": str(pk_of(target))})
    for confirm in preview.buttons("Yes, merge"):
        preview.press(confirm)
        lifter.saw("exercises merged")
