import atexit
import os
import shutil
import tempfile

os.environ["FRESHSET_DATA_DIR"] = tempfile.mkdtemp(prefix="freshset-test-")
atexit.register(shutil.rmtree, os.environ["FRESHSET_DATA_DIR"], ignore_errors=True)

from config.settings import *  # noqa: F403
from config.settings import STATIC_ROOT, STORAGES

STATIC_ROOT.mkdir()
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
