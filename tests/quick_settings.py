"""The real settings without their slow parts, for a test's own server and commands."""

import gc

from config.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_SKIP_COMPRESS_EXTENSIONS = ["css", "js", "md", "png", "svg", "txt"]

gc.set_threshold(50_000)  # allocations between two collections; Python's own is 700

# In place of the real ones, so that no test can reach them.
PUSH_SERVICES = [r"http://127\.0\.0\.1:\d+"]
