from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from training.athletes.commands import AthleteCommand
from training.common.units import UNITS
from training.exchange.cells.dates import DATE_ORDERS
from training.exchange.errors import Question, RefusedFile
from training.exchange.importer.import_log import import_log
from training.exchange.limits import MAX_BYTES
from training.exchange.readers import parse
from training.exchange.values import Answers, ParsedLog


class Command(AthleteCommand):
    help = "Imports the new workouts in an app's export, or in a CSV or xlsx sheet."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--unit", choices=list(UNITS), help="if the file names none")
        parser.add_argument("--dates", choices=list(DATE_ORDERS), help="if the file leaves it open")
        parser.add_argument("--dry-run", action="store_true", help="report, but store nothing")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, **options: Any) -> None:
        athlete, path = self.athlete(options["user"]), options["file"]
        log = self.read(path, Answers(options["unit"] or "", options["dates"] or ""))
        report = import_log(athlete, log, path.name, options["dry_run"])
        if options["json"]:
            days = {"first_day": str(report.first_day), "last_day": str(report.last_day)}
            self.print_json(vars(report) | days)
            return
        span = f"The file runs from {report.first_day} to {report.last_day}."
        self.stdout.write("\n".join([span, report.summary(), *report.skipped_rows()]))
        if report.unmapped:
            self.print_table(["Not recognised", "Sets"], report.unmapped.items())

    def read(self, path: Path, answers: Answers) -> ParsedLog:
        try:
            with path.open("rb") as file:
                return parse(file.read(MAX_BYTES + 1), answers)
        except OSError as error:
            raise CommandError(f"Cannot read {path}: {error.strerror}.") from error
        except Question as question:
            flags = " or ".join(f"--{question.name} {choice}" for choice in question.choices)
            raise CommandError(f"{question} Pass {flags}.") from question
        except RefusedFile as refusal:
            raise CommandError(str(refusal)) from refusal
