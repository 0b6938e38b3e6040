"""Random keys that are made on first use, each in a file that only its owner can read."""

import os
import secrets
from functools import partial
from pathlib import Path


def key_in(path: Path, random_bytes: int) -> str:
    """Processes that start together each append a key, and all take the first."""
    if not path.exists() or not path.stat().st_size:
        with open(path, "a", opener=partial(os.open, mode=0o600)) as file:
            file.write(secrets.token_urlsafe(random_bytes) + "\n")
    return path.read_text().strip().partition("\n")[0]
