from uuid import uuid4

from django.http import Http404, HttpResponse

from recommendations.opportunity import Recommendation, assess
from recommendations.ranking import family_of
from recommendations.risk import MAJOR_ENGAGEMENT
from recommendations.situation import Situation
from recommendations.state import read_situation
from recommendations.views.card_lists import listed
from recommendations.workout.strain import strain_of
from training.athletes.request import Request
from training.common.http import page_or_partial
from training.library.guides import guide_of
from training.library.lift import Lift


def arithmetic(request: Request, slug: str) -> HttpResponse:
    """What a card shows when it opens: its figures, muscle by muscle, and its variations."""
    situation = read_situation(request.user)
    if not (lift := situation.by_slug.get(slug)):
        raise Http404
    target = request.GET.get("muscle", "")
    item = assess(lift, situation.recovery.percents, target if target in lift.engaged else "")
    context = {
        "is_favourite": slug in situation.favourites,
        "is_hidden": slug in situation.hidden,
        "obstacle": situation.rules_out(lift),
        "strain": strain_of(situation, item),
        "item": item,
        "variations": len(_variations_of(situation, lift)),
        "guide": guide_of(lift),
        "muscles": [
            (situation.recovery.muscles[muscle], percent, muscle in lift.primaries)
            for muscle, percent in lift.engaged.items()
        ],
        "major_engagement": MAJOR_ENGAGEMENT,
        "typed": {"id": uuid4(), "unit": request.user.unit},
    }
    partial = "exercise_body" if request.htmx.target == "exercise" else "why"
    page = "recommendations/exercise/exercise.html"
    return page_or_partial(request, page, f"recommendations/exercise/{partial}.html", context)


def variations(request: Request, slug: str) -> HttpResponse:
    situation = read_situation(request.user)
    if not (lift := situation.by_slug.get(slug)):
        raise Http404
    page, partial = "recommendations/exercise/variations.html", "recommendations/cards/cards.html"
    context = {"lift": lift, "items": _variations_of(situation, lift)}
    return page_or_partial(request, page, partial, context)


def _variations_of(situation: Situation, lift: Lift) -> list[Recommendation]:
    family = (item for item in listed(situation) if family_of(item.lift) == family_of(lift))
    return [item for item in family if item.lift.slug != lift.slug]
