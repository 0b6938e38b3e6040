from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from django.core.management.base import CommandParser
from django.utils import timezone

from recovery.evaluation.backtest import backtest
from recovery.read_profile import MODELS, read_profile
from training.athletes.commands import AthleteCommand
from training.library.catalogue import catalogue_for
from training.log.history.stretch import read_log

EARLIEST = datetime(1900, 1, 1, tzinfo=UTC)  # as for `recovery --at`
LABELS = {
    "hard_still_green": "Right after 6+ hard sets: still green",
    "hard_limiting": "Right after 6+ hard sets: over 66% fatigue",
    "retrain_green": "When trained again: green",
    "retrain_red": "When trained again: red",
}


class Command(AthleteCommand):
    help = "Replays the log to show how well each recovery model fits it."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, **flags: Any) -> None:
        athlete, now = self.athlete(flags["user"]), timezone.now()
        workouts = read_log(athlete, catalogue_for(athlete), EARLIEST, now)
        profile = read_profile(athlete, EARLIEST, now)
        results = {
            name: backtest(workouts, replace(profile, model=model))
            for name, model in MODELS.items()
        }
        if flags["json"]:
            self.print_json({name: each.shares | each.cases for name, each in results.items()})
            return
        shares = [result.shares for result in results.values()]
        self.print_table(
            ["Share of muscles", *results],
            ([label, *(_percent(of[key]) for of in shares)] for key, label in LABELS.items()),
        )
        cases = next(iter(results.values()))  # the same under every model
        self.stdout.write(
            f"\nCases: {len(cases.after_hard):,} trained hard, "
            f"{len(cases.when_retrained):,} trained again."
        )


def _percent(share: float | None) -> str:
    return "too few cases" if share is None else f"{share:.1%}"
