import hashlib
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from django.core.management.base import BaseCommand

from config.database.drafts import remove_dead_drafts
from config.database.write_ahead_log import use_write_ahead_log


class Command(BaseCommand):
    help = "Readies the database and the static files. `serve` does this by itself."

    def handle(self, *args: Any, **options: Any) -> None:
        for folder in (settings.DATA_DIR, settings.DATA_DIR / "backups"):
            remove_dead_drafts(folder)
        call_command("migrate", verbosity=0)
        use_write_ahead_log()
        # Compressing takes seconds, so it is done only when a file has changed.
        stamp = Path(settings.STATIC_ROOT, f".collected-{_digest_of_static_files()}")
        if not stamp.exists():
            call_command("collectstatic", interactive=False, clear=True, verbosity=0)
            stamp.touch()


def _digest_of_static_files() -> str:
    digest = hashlib.sha256()
    for finder in get_finders():
        for name, storage in sorted(finder.list([]), key=lambda found: found[0]):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    return digest.hexdigest()[:16]
