"""What the logger shows when an exercise's name is tapped."""

from typing import Any

from django.urls import reverse
from django.utils.formats import date_format

from recommendations.coach import Advice, Coach
from recommendations.coach.sessions import sessions_of
from recommendations.templatetags.targets import worded
from recovery.drawing.picture_urls import picture_url, thumbnail_url
from training.library.guides import guide_of
from training.library.lift import Lift

SESSIONS_SHOWN = 4


def about(lift: Lift, coach: Coach, advice: Advice) -> dict[str, Any]:
    guide = guide_of(lift)
    times = coach.history.get(lift.slug, ())[-SESSIONS_SHOWN:]
    return {
        "page": reverse("exercise", args=[lift.slug]),
        "thumbnail": thumbnail_url(lift),
        "picture": picture_url(lift),
        "cue": "" if guide else lift.cue,
        "steps": guide.steps if guide else (),
        "mistake": guide.mistake if guide else "",
        "history": [
            {"day": date_format(session.date, "j M Y"), "sets": sets}
            for session in reversed(sessions_of(times, lift, advice.unit))
            if (sets := worded(advice, session.sets))
        ],
    }
