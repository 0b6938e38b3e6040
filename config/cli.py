"""The `freshset` command, which is also manage.py."""

import os
import sqlite3
import sys
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError

from config.database.readiness import get_ready_for
from config.environment.data_folder import keep_data_private


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    if data_dir := os.environ.get("FRESHSET_DATA_DIR"):
        # Child processes may run in another folder.
        os.environ["FRESHSET_DATA_DIR"] = str(Path(data_dir).expanduser().resolve())
    try:
        if sys.argv[1:] and not {"-h", "--help"} & set(sys.argv):
            keep_data_private()
            get_ready_for(sys.argv[1])
        execute_from_command_line(sys.argv)
    except BrokenPipeError:
        os._exit(1)  # the reader, such as `head`, has had enough; flushing would fail again
    except (DatabaseError, ImproperlyConfigured, OSError, sqlite3.Error) as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(f"freshset: {error}")
