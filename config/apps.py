from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in
from django.core.checks import register

from config.environment.checks import check_environment


class Config(AppConfig):
    name = "config"

    def ready(self) -> None:
        from training.athletes.sessions import note_renewal  # needs the apps to be loaded

        register(check_environment, "environment")
        user_logged_in.connect(note_renewal)
