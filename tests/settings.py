"""The product's settings, with a data folder that is thrown away."""

import atexit
import gc
import os
import shutil
import tempfile

from tests import postgres

# A test run holds so many objects that the usual rate of collection slows it down.
gc.set_threshold(50_000, 20, 100)
os.environ["PWSITE_DATA"] = tempfile.mkdtemp(prefix="spelbordet-tests-")
atexit.register(shutil.rmtree, os.environ["PWSITE_DATA"], ignore_errors=True)
for name in (
    "PWSITE_URL",
    "PWSITE_LAN",
    "PWSITE_TIME_ZONE",
    "PWSITE_GM_CODE",
    "PWSITE_PROXY",
    "DATABASE_URL",
):
    os.environ.pop(name, None)
if postgres.WANTED:
    os.environ["DATABASE_URL"] = postgres.shared().new_database()

from pwsite.catalogs import compile_if_changed  # noqa: E402
from pwsite.settings import *  # noqa: E402, F403
from pwsite.settings import LOCALE_PATHS, STATIC_ROOT, STORAGES  # noqa: E402

compile_if_changed(LOCALE_PATHS[0])
STATIC_ROOT.mkdir()
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
# All tests come from one address. The limiter's own turn it on.
RATE_LIMITED = False
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
