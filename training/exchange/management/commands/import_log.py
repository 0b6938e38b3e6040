import atexit
import codecs
import gc
import shlex
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from training.athletes.commands import AthleteCommand
from training.common.units import DUMBBELLS, UNITS
from training.exchange.cells.dates import DATE_ORDERS
from training.exchange.errors import ColumnQuestion, Question, RefusedFile
from training.exchange.garbage import collecting_seldom
from training.exchange.importer.import_log import import_log
from training.exchange.limits import MAX_BYTES
from training.exchange.readers import parse
from training.exchange.tables.encodings import ENCODINGS
from training.exchange.tables.workbook import sheet_names
from training.exchange.values import ROLES, Answers, ParsedLog


class Command(AthleteCommand):
    help = "Imports the new workouts in an app's export, or in a CSV or xlsx sheet."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--unit", choices=list(UNITS), help="if the file names none")
        parser.add_argument("--dates", choices=list(DATE_ORDERS), help="if the file leaves it open")
        parser.add_argument("--encoding", default="", help="if it is not Unicode, such as cp1251")
        parser.add_argument(
            "--column",
            action="extend",
            nargs="+",
            metavar="ROLE=HEADING_OR_NUMBER",
            help=f"numbers count from 1; the roles are {', '.join(ROLES)}",
        )
        parser.add_argument("--sheet", default="", metavar="NAME", help="the only one to read")
        parser.add_argument(
            "--athlete", default="", metavar="NAME_IN_THE_FILE", help="if it has several people"
        )
        parser.add_argument(
            "--dumbbells", choices=list(DUMBBELLS), default="", help="what a pair's weight is of"
        )
        parser.add_argument("--dry-run", action="store_true", help="report, but store nothing")
        parser.add_argument("--json", action="store_true")

    def run_from_argv(self, argv: list[str]) -> None:
        atexit.register(gc.freeze)  # Python's last search for garbage would take a tenth of the run
        super().run_from_argv(argv)

    @collecting_seldom()
    def handle(self, *args: Any, **options: Any) -> None:
        athlete, path = self.athlete(options["user"]), options["file"]
        columns = tuple(map(_role_and_column, options["column"] or ()))
        unit, dates, encoding = (options[name] or "" for name in ("unit", "dates", "encoding"))
        said = {name: options[name] for name in ("sheet", "athlete", "dumbbells")}
        log = self.read(path, Answers(unit, dates, _known(encoding), columns, **said))
        report = import_log(athlete, log, path.name, options["dry_run"])
        if options["json"]:
            days = {"first_day": str(report.first_day), "last_day": str(report.last_day)}
            self.print_json(vars(report) | days)
            return
        span = f"The file runs from {report.first_day} to {report.last_day}."
        self.stdout.write("\n".join([span, report.summary(), *report.skipped_rows()]))
        if report.unused_columns:
            self.stdout.write(
                f"Columns with data that were not used: {', '.join(report.unused_columns)}."
            )
        if report.encoding and not encoding:
            name = ENCODINGS.get(report.encoding, report.encoding).partition(",")[0]
            self.stdout.write(
                f"It is not Unicode, and was read as {name}. If names look wrong, pass --encoding."
            )
        if report.dumbbells and not options["dumbbells"]:
            self.stdout.write(
                f"Dumbbell weights were guessed to be those of {report.dumbbells}. "
                "If that is wrong, pass --dumbbells one or --dumbbells both."
            )
        if report.unmapped:
            self.print_table(["Not recognised", "Sets"], report.unmapped.items())

    def read(self, path: Path, answers: Answers) -> ParsedLog:
        try:
            with path.open("rb") as file:
                content = file.read(MAX_BYTES + 1)
            return parse(content, answers)
        except OSError as error:
            raise CommandError(f"Cannot read {path}: {error.strerror}.") from error
        except Question as question:
            flags = " or ".join(
                f"--{question.name} {shlex.quote(choice)}" for choice in question.choices
            )
            raise CommandError(f"{question} Pass {flags}.") from question
        except ColumnQuestion as question:
            listed = ", ".join(f"{each.number} {each.heading}" for each in question.columns)
            sheets = sheet_names(content)
            choice = f" --sheet chooses one of: {', '.join(sheets)}." if sheets[1:] else ""
            raise CommandError(
                f"{question} Say which is which with --column ROLE=HEADING_OR_NUMBER, as in "
                f"--column date=1 exercise=2 weight=3 reps=4. The columns are: {listed}.{choice}"
            ) from question
        except RefusedFile as refusal:
            raise CommandError(str(refusal)) from refusal


def _role_and_column(flag: str) -> tuple[str, str]:
    role, _, column = flag.partition("=")
    if role.strip().lower() not in ROLES or not column:
        raise CommandError(
            f"--column {flag}: write ROLE=HEADING_OR_NUMBER, with one of {', '.join(ROLES)}."
        )
    return role.strip().lower(), column


def _known(encoding: str) -> str:
    try:
        return encoding and codecs.lookup(encoding).name
    except (LookupError, ValueError):
        raise CommandError(
            f"--encoding: “{encoding}” is not known. Try one of {', '.join(ENCODINGS)}."
        ) from None
