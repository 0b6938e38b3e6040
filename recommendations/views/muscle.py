from django.http import Http404, HttpResponse

from recommendations.risk import LOW
from recommendations.state import read_situation
from recommendations.views.card_lists import as_on_screen, listed, page_of
from recovery.drawing.curve import recovery_curve
from recovery.personal import FEELING_LABELS
from training.athletes.request import Request
from training.common.http import page_or_partial
from training.library.muscles import MUSCLES

FILTERS = {"low-risk": "Low risk", "isolation": "Isolation"}


def deep_dive(request: Request, slug: str) -> HttpResponse:
    if slug not in MUSCLES:
        raise Http404
    situation = read_situation(request.user)
    ranked = as_on_screen(request, "shown", listed(situation, muscle=slug))
    only = request.GET.get("only", "")
    if only == "low-risk":
        ranked = [item for item in ranked if item.risk_level is LOW]
    elif only == "isolation":
        ranked = [item for item in ranked if not item.lift.compound]
    trains = [item for item in ranked if slug in item.lift.primaries]
    helps = [item for item in ranked if slug not in item.lift.primaries]
    shows_helpers = "also" in request.GET
    muscle = situation.recovery.muscles[slug]
    context = {
        "situation": situation,
        "recovery": situation.recovery,
        "muscle": muscle,
        "curve": recovery_curve(muscle, request.user.zone),
        "model": situation.profile.model.name,
        "feeling_labels": FEELING_LABELS,
        "is_rested": slug in situation.profile.rested,
        "filters": FILTERS,
        "only": only if only in FILTERS else "",
        "page": page_of(request, helps if shows_helpers else trains),
        "shows_helpers": shows_helpers,
        "helper_count": len(helps),
    }
    partial = "muscle_cards" if shows_helpers or "page" in request.GET else "muscle_body"
    page = "recommendations/muscle/muscle.html"
    return page_or_partial(request, page, f"recommendations/muscle/{partial}.html", context)
