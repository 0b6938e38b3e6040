"""The lifter's answers about their week as they are stored, and each muscle's target."""

from dataclasses import asdict

from training.athletes.models import Athlete
from training.log.week_answers import Answers, targets_from


def answers_of(athlete: Athlete) -> Answers | None:
    if not (stored := athlete.week_answers):
        return None
    return Answers(**stored | {name: tuple(stored[name]) for name in ("favoured", "left_out")})


def save_answers(athlete: Athlete, answers: Answers) -> None:
    muscles = {"favoured": list(answers.favoured), "left_out": list(answers.left_out)}
    athlete.week_answers = asdict(answers) | muscles
    athlete.save(update_fields=["week_answers"])


def targets_of(athlete: Athlete) -> dict[str, tuple[int, int]]:
    return targets_from(answers_of(athlete), athlete.weekly_sets)
