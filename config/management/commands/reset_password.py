from typing import Any

from axes.utils import reset
from django.core.management.base import CommandParser

from config.signup.password_prompt import ask_for_password
from training.athletes.commands import AthleteCommand


class Command(AthleteCommand):
    help = "Sets a password and lifts a lock-out. It is FRESHSET_PASSWORD, or is asked for."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", metavar="NAME")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        athlete = self.athlete(name)
        athlete.set_password(ask_for_password())
        athlete.save(update_fields=["password"])
        reset(username=athlete.username)
        self.stdout.write(f"{athlete} has a new password, and is logged out everywhere.")
