from django.http import HttpResponse

from training.athletes.models import Athlete
from training.athletes.request import Request
from training.common.http import page_or_partial
from training.equipment.gyms import gyms_of
from training.library.catalogue import catalogue_for
from training.library.equipment_kinds import kind_of
from training.library.lift import Lift
from training.library.preferences import preferences_of

FILTERS = ("muscle", "equipment")
MOST_SEARCHED, MOST_SHOWN = 60, 20


def search_for(athlete: Athlete, query: str) -> list[Lift]:
    """The exercise that is named, then those that this gym has the equipment for, then the rest."""
    names, inventory = catalogue_for(athlete).names, gyms_of(athlete).inventory
    named = names.match(query)
    found = names.search(query, MOST_SEARCHED)
    return sorted(found, key=lambda lift: lift != named and not lift.fits(inventory))[:MOST_SHOWN]


def pick_exercise(request: Request, title: str, cancel_url: str, name: str = "") -> HttpResponse:
    """The search page. The choice is posted to the same URL, as a slug in `exercise`.

    With a logged `name`, it opens on guesses at what that means.
    """
    query = request.GET.get("q", "")
    muscle, equipment = (request.GET.get(each, "") for each in FILTERS)
    catalogue, hidden = catalogue_for(request.user), preferences_of(request.user).hidden
    found = (
        catalogue.names.suggest(name, 8) if name and not query else search_for(request.user, query)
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
