from django.apps import AppConfig
from django.core.checks import register

from config.environment.checks import check_environment


class Config(AppConfig):
    name = "config"

    def ready(self) -> None:
        register(check_environment, "environment")
