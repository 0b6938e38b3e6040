"""Turns an athlete's recovery settings and reports into a Profile."""

from datetime import datetime
from typing import Any

from django.db.models import FilteredRelation, Q, QuerySet

from recovery.effort import EFFORT
from recovery.personal import Feeling, Profile
from recovery.volume import VOLUME
from training.athletes.models import Athlete
from training.athletes.queries import rows_of, whole_days

MODELS = {model.name: model for model in (VOLUME, EFFORT)}
QUESTIONS = ("experience", "age", "sleep", "nutrition")
SETTINGS = ("model", "has_chosen", "paces", "rested", *QUESTIONS)


def _reports(athlete_id: int, since: datetime, until: datetime) -> QuerySet[Athlete, Any]:
    """A row for each report, or one without; every row also has the settings."""
    reports = FilteredRelation("feelings", condition=Q(feelings__at__range=(since, until)))
    columns = ["report__muscle", "report__level", "report__at"]
    columns += [f"recovery_settings__{name}" for name in SETTINGS]
    return Athlete.objects.filter(pk=athlete_id).annotate(report=reports).values_list(*columns)


def read_profile(athlete: Athlete, since: datetime, until: datetime) -> Profile:
    """With the reports made in that stretch."""
    rows = rows_of(_reports, athlete.pk, *whole_days(since, until))
    settings = dict(zip(SETTINGS, rows[0][3:], strict=True))
    return Profile(
        model=MODELS[settings["model"] or VOLUME.name],
        answers={question: settings[question] for question in QUESTIONS if settings[question]},
        paces=settings["paces"] or {},
        feelings=tuple(Feeling(*row[:3]) for row in rows if row[0] and since <= row[2] <= until),
        rested=frozenset(settings["rested"] or ()),
        has_chosen_model=bool(settings["has_chosen"]),
    )
