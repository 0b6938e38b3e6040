"""Turns an athlete's recovery settings and reports into a Profile."""

from dataclasses import replace
from datetime import date, datetime

from recovery.activities import Activity
from recovery.algorithm import WINDOW
from recovery.effort import EFFORT
from recovery.models import RecoverySettings
from recovery.personal import Feeling, Profile
from recovery.volume import VOLUME
from training.athletes.models import Athlete
from training.athletes.revision import SETTINGS, kept_by
from training.common.whole_days import end_of_day, start_of_day
from training.log.models import ChosenRemedies

MODELS = {model.name: model for model in (VOLUME, EFFORT)}
QUESTIONS = ("experience", "age", "sleep", "nutrition")


def read_profile(athlete: Athlete, since: datetime, until: datetime) -> Profile:
    """With the reports made in that stretch."""
    profile = _read_days(athlete, start_of_day(since), end_of_day(until))
    return replace(
        profile,
        feelings=tuple(each for each in profile.feelings if since <= each.at <= until),
        # A report is held against the activities of the week before it.
        activities=tuple(each for each in profile.activities if since - WINDOW <= each.at <= until),
    )


@kept_by(SETTINGS)
def _read_days(athlete: Athlete, since: datetime, until: datetime) -> Profile:
    stored = Athlete.objects.select_related("recovery_settings", "chosen_remedies").get(
        pk=athlete.pk
    )
    settings = getattr(stored, "recovery_settings", None) or RecoverySettings()
    chosen = getattr(stored, "chosen_remedies", None) or ChosenRemedies()
    reports = athlete.feelings.filter(at__range=(since, until)).values_list("muscle", "level", "at")
    sport = athlete.activities.filter(at__range=(since - WINDOW, until)).order_by("at")
    answers = {question: getattr(settings, question) for question in QUESTIONS}
    return Profile(
        model=MODELS[settings.model],
        answers={question: answer for question, answer in answers.items() if answer},
        paces=settings.paces,
        feelings=tuple(Feeling(*report) for report in reports),
        rested=frozenset(settings.rested),
        has_chosen_model=settings.has_chosen,
        activities=tuple(
            Activity(each.sport, each.minutes, each.effort, each.at, athlete.date_of(each.at))
            for each in sport
        ),
        spared={joint: end and date.fromisoformat(end) for joint, end in settings.spared.items()},
        remedies=chosen.remedies,
    )
