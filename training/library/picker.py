from django.http import HttpResponse

from training.athletes.request import Request
from training.common.http import page_or_partial
from training.library.catalogue import catalogue_for
from training.library.equipment_kinds import kind_of
from training.library.lift import Lift
from training.library.preferences import preferences_of

FILTERS = ("muscle", "equipment")


def pick_exercise(request: Request, title: str, cancel_url: str, name: str = "") -> HttpResponse:
    """The search page. The choice is posted to the same URL, as a slug in `exercise`.

    With a logged `name`, it opens on guesses at what that means.
    """
    query = request.GET.get("q", "")
    muscle, equipment = (request.GET.get(each, "") for each in FILTERS)
    catalogue, hidden = catalogue_for(request.user), preferences_of(request.user).hidden
    found = (
        catalogue.names.suggest(name, 8) if name and not query else catalogue.names.search(query)
    )
    if muscle or equipment:
        everything = [*found, *(() if query else catalogue.lifts)]
        found = [lift for lift in dict.fromkeys(everything) if _passes(lift, muscle, equipment)]
    context = {
        "title": title,
        "cancel_url": cancel_url,
        "name": name,
        "query": query,
        "kept": {key: value for key, value in request.GET.items() if key not in ("q", *FILTERS)},
        "muscle": muscle,
        "equipment": equipment,
        "lifts": [lift for lift in found if name or lift.slug not in hidden],
    }
    return page_or_partial(request, "library/picker.html", "library/results.html", context)


def _passes(lift: Lift, muscle: str, equipment: str) -> bool:
    return not lift.retired and muscle in ("", *lift.primaries) and equipment in ("", kind_of(lift))
