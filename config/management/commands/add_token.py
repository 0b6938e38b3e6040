from typing import Any

from django.core.management.base import CommandParser

from training.athletes.commands import AthleteCommand
from training.athletes.tokens import add_token


class Command(AthleteCommand):
    help = "Makes a token for an athlete's use of the API, and prints it. It is not shown again."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", metavar="NAME", help="the athlete")
        parser.add_argument("--read-only", action="store_true")

    def handle(self, *args: Any, name: str, read_only: bool, **options: Any) -> None:
        self.stdout.write(add_token(self.athlete(name), "Made by add_token", read_only))
