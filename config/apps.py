from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in
from django.core.checks import register
from django.db.backends.signals import connection_created

from config.environment.checks import check_environment


class Config(AppConfig):
    name = "config"

    def ready(self) -> None:
        # These need the apps to be loaded.
        from training.athletes.revision import watch_writes
        from training.athletes.sessions import note_renewal

        register(check_environment, "environment")
        user_logged_in.connect(note_renewal)
        connection_created.connect(watch_writes)
