from uuid import uuid4

from django.http import Http404, HttpResponse

from recommendations.opportunity import assess
from recommendations.risk import MAJOR_ENGAGEMENT
from recommendations.state import read_situation
from recommendations.workout.strain import strain_of
from training.athletes.request import Request
from training.common.http import page_or_partial
from training.library.guides import guide_of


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
    ranked = situation.ranked(request.GET.get("category", ""))
    others = [i for i in ranked if i.lift.family == lift.family and i.lift.slug != slug]
    page, partial = "recommendations/exercise/variations.html", "recommendations/cards/cards.html"
    return page_or_partial(
        request, page, partial, {"lift": lift, "items": others, "situation": situation}
    )
