import atexit
import os
import shutil
import tempfile

os.environ["FRESHSET_DATA_DIR"] = tempfile.mkdtemp(prefix="freshset-test-")
atexit.register(shutil.rmtree, os.environ["FRESHSET_DATA_DIR"], ignore_errors=True)

from tests.quick_settings import *  # noqa: F403
from tests.quick_settings import STATIC_ROOT, STORAGES

STATIC_ROOT.mkdir()
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
