from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser

from config.signup.forms import NewAthleteForm
from config.signup.password_prompt import ask_for_password
from training.common.formatting import plain
from training.common.units import DEFAULT_BODYWEIGHT_KG, UNITS, from_kg
from training.equipment.shipped import PRESETS

FLAGS = {"username": "NAME", "time_zone": "--timezone", "body_weight": "--bodyweight"}


class Command(BaseCommand):
    help = "Creates an athlete with a gym. The password is FRESHSET_PASSWORD, or is asked for."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", metavar="NAME")
        parser.add_argument("--admin", action="store_true")
        parser.add_argument("--timezone", default="UTC", help="such as Europe/Berlin")
        parser.add_argument("--unit", choices=UNITS, default="kg")
        parser.add_argument("--bodyweight", help="in that unit; 75 kg by default")
        parser.add_argument("--gym", choices=PRESETS, default="full-gym")

    def handle(self, *args: Any, **options: Any) -> None:
        call_command("migrate", verbosity=0)
        unit = options["unit"]
        form = NewAthleteForm(
            {
                "username": options["name"],
                "password": ask_for_password(),
                "unit": unit,
                "body_weight": options["bodyweight"]
                or plain(from_kg(DEFAULT_BODYWEIGHT_KG, unit), 2),
                "time_zone": options["timezone"],
            }
        )
        # Whoever can run commands on the server decides how strong a password has to be.
        form.checks_password_strength = False
        if not form.is_valid():
            field, errors = next(iter(form.errors.items()))
            raise CommandError(f"{FLAGS.get(field, field)}: {errors[0]}")
        athlete = form.create(is_admin=options["admin"], gym=options["gym"])
        self.stdout.write(f"Created {athlete}.")
