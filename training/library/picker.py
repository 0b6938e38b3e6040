from django.http import HttpResponse

from training.athletes.request import Request
from training.common.http import page_or_partial
from training.library.catalogue import catalogue_for
from training.library.preferences import preferences_of


def pick_exercise(request: Request, title: str, cancel_url: str, name: str = "") -> HttpResponse:
    """The search page. The choice is posted to the same URL, as a slug in `exercise`.

    With a logged `name`, it opens on guesses at what that means.
    """
    query = request.GET.get("q", "")
    index = catalogue_for(request.user).names
    hidden = preferences_of(request.user).hidden
    found = index.suggest(name, 8) if name and not query else index.search(query)
    context = {
        "title": title,
        "cancel_url": cancel_url,
        "name": name,
        "query": query,
        "lifts": [lift for lift in found if name or lift.slug not in hidden],
    }
    return page_or_partial(request, "library/picker.html", "library/results.html", context)
