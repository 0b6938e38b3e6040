"""Everything that can be set comes from the environment; docs/hosting.md lists it."""

from datetime import timedelta
from pathlib import Path

import django_stubs_ext
import environ
import platformdirs
from csp.constants import NONE, SELF

from config.environment.data_folder import open_data_folder
from config.environment.variables import count_from, database_from, origin_of

django_stubs_ext.monkeypatch()  # lets ModelAdmin and the like take type arguments at run time
env = environ.Env()

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside this package; a checkout has them beside it.
ASSETS_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent
DATA_DIR = (
    Path(env.str("FRESHSET_DATA_DIR", "") or platformdirs.user_data_dir("freshset", False))
    .expanduser()
    .resolve()
)

SECRET_KEY = open_data_folder(DATA_DIR)
DEBUG = env.bool("FRESHSET_DEBUG", False)

# config/environment/checks.py reports a value here that cannot be read.
PUBLIC_URL = origin_of(env.str("FRESHSET_PUBLIC_URL", ""))
TRUST_PROXY = env.bool("FRESHSET_TRUST_PROXY", False)
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
ALLOWED_HOSTS += env.str("FRESHSET_HOSTS", "").replace(",", " ").split()
if PUBLIC_URL:
    ALLOWED_HOSTS.append(PUBLIC_URL.host)
    CSRF_TRUSTED_ORIGINS = [str(PUBLIC_URL)]
    SECURE_SSL_HOST = PUBLIC_URL.netloc
CSRF_FAILURE_VIEW = "config.error_pages.csrf_failure"

IS_HTTPS = PUBLIC_URL is not None and PUBLIC_URL.scheme == "https"
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = IS_HTTPS
SECURE_REDIRECT_EXEMPT = ["^healthz$"]
SECURE_HSTS_SECONDS = 30 * 24 * 3600 if IS_HTTPS else 0
# HSTS for subdomains, and preloading, would bind the owner's other sites and are hard to undo.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

INSTALLED_APPS = [
    "config",
    "recommendations",
    "recovery",
    "training.exchange",
    "training.log",
    "training.library",
    "training.equipment",
    "training.rest_alerts",
    "training.athletes",
    "training.common",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "django_htmx",
]

MIDDLEWARE = [
    "config.middleware.behind_proxy",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "config.middleware.limit_size",
    "training.athletes.sessions.RenewingSessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "training.athletes.middleware.AthleteMiddleware",
    "training.athletes.middleware.own_revision",
    "django.contrib.messages.middleware.MessageMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "config.urls"
WSGI_APPLICATION = "config.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "training.log.context_processors.open_workout",
            ],
        },
    },
]

if env.str("DATABASE_URL", ""):
    DATABASES = {"default": database_from(env.str("DATABASE_URL"))}
else:
    DATABASES = {
        "default": {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "freshset.sqlite3"}
    }
THREADS_PER_WORKER = 4
DATABASES["default"]["CONN_HEALTH_CHECKS"] = True
if DATABASES["default"]["ENGINE"] == "django.db.backends.sqlite3":
    DATABASES["default"]["CONN_MAX_AGE"] = 600
    DATABASES["default"]["OPTIONS"] = {
        # Writers queue for the lock up front, instead of failing when a read turns into a write.
        "transaction_mode": "IMMEDIATE",
        "timeout": 120,  # seconds; longer than the largest import
        # Every commit is synced, whatever this build's default. A large one writes its pages once.
        "init_command": "PRAGMA synchronous=FULL; PRAGMA cache_spill=OFF",
    }
else:
    POOL = {"min_size": 1, "max_size": THREADS_PER_WORKER, "timeout": 10}  # seconds
    DATABASES["default"]["OPTIONS"] = DATABASES["default"].get("OPTIONS", {}) | {"pool": POOL}
    DATABASES["default"]["CONN_MAX_AGE"] = 0  # the pool keeps them
DAILY_BACKUPS = count_from(env.str("FRESHSET_BACKUPS", ""), default=7)
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "athletes.Athlete"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = LOGOUT_REDIRECT_URL = "login"
LOGIN_REDIRECT_URL = "dashboard"
SESSION_COOKIE_NAME = "freshset_session"  # cookies are shared by all ports of a host
SESSION_COOKIE_AGE = 90 * 24 * 3600  # seconds since the last use

# By name and address together, so that one person's typos do not lock out a household.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_USERNAME_CALLABLE = "training.athletes.lock_outs.locked_name"
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False  # or a retry would prolong the wait
AXES_RESET_ON_SUCCESS = True
AXES_IPWARE_META_PRECEDENCE_ORDER = ["REMOTE_ADDR"]  # no header, even if ipware is installed
# When and where athletes log in is not the admin's business.
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_LOCKOUT_TEMPLATE = "athletes/locked_out.html"

REST_ALERTS = not env.bool("FRESHSET_NO_PUSH", False)
# Patterns for the only origins to which an alert is posted: Chrome's, Firefox's, Safari's, Edge's.
PUSH_SERVICES = [
    r"https://fcm\.googleapis\.com",
    r"https://jmt\d+\.google\.com",
    r"https://updates\.push\.services\.mozilla\.com",
    r"https://[a-z0-9-]+\.push\.apple\.com",
    r"https://[a-z0-9-]+\.notify\.windows\.com",
]

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

TIME_ZONE = "UTC"
USE_I18N = False

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
FILE_UPLOAD_PERMISSIONS = 0o600  # collected static files are in the data folder too
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "config.static_files.Storage"},
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # Its traceback says to edit ALLOWED_HOSTS; config/error_pages.py logs our setting instead.
        "django.security.DisallowedHost": {"level": "CRITICAL"},
    },
}
