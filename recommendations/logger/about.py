"""What the logger shows when an exercise's name is tapped."""

from typing import Any

from django.urls import reverse
from django.utils.formats import date_format

from recommendations.coach.past.sessions import sessions_of
from recommendations.templatetags.targets import worded
from recommendations.workout.coached import CoachedSlot
from recovery.drawing.picture_urls import picture_url, thumbnail_url
from training.library.guides import guide_of
from training.library.lift import Lift

SESSIONS_SHOWN = 4


def about(coached: CoachedSlot) -> dict[str, Any]:
    lift, advice, times = coached.slot.lift, coached.advice, coached.times[-SESSIONS_SHOWN:]
    return how_to(lift) | {
        "history": [
            {"day": date_format(session.date, "j M Y"), "sets": sets}
            for session in reversed(sessions_of(times, lift, advice.unit))
            if (sets := worded(advice, session.sets))
        ],
    }


def how_to(lift: Lift) -> dict[str, Any]:
    guide = guide_of(lift)
    return {
        "page": reverse("exercise", args=[lift.slug]),
        "thumbnail": thumbnail_url(lift),
        "picture": picture_url(lift),
        "cue": "" if guide else lift.cue,
        "steps": guide.steps if guide else (),
        "mistake": guide.mistake if guide else "",
    }
