"""Django's settings. What a host can change are environment variables: see docs/running.md."""

import os
from urllib.parse import urlsplit

from pwsite import databases, environment

DATA_FOLDER = environment.data_folder()
PUBLIC_URL = environment.public_url()
# Set by `serve --lan`.
LAN = os.environ.get("PWSITE_LAN") == "1"
HTTPS = PUBLIC_URL.startswith("https:")
MAX_REQUEST_BYTES = 1_000_000
# By how the path ends. The first that fits counts.
MAX_UPLOAD_BYTES = {
    "/portrait/": 26_000_000,
    "/picture/": 26_000_000,
    "/campaigns/import/": 201_000_000,
    "/import/": 12_000_000,
}
# In each worker, by lane: see pwsite/serving/lanes.py. Python runs one thread at a time, so more
# threads for taps would only make each of them slower.
THREADS = {"taps": 4, "files": 2, "trials": 4}
REQUESTS_AT_ONCE = sum(THREADS.values())
RATE_LIMITED = True
GM_CODE = " ".join(os.environ.get("PWSITE_GM_CODE", "").split())

# Set by `serve --dev`.
DEBUG = os.environ.get("PWSITE_DEV") == "1"
SECRET_KEY = environment.secret_key()

HOST_NAMES = ["localhost", "127.0.0.1", "[::1]"]
if _host := urlsplit(PUBLIC_URL).hostname:
    HOST_NAMES.append(f"[{_host}]" if ":" in _host else _host)
# Django cannot say "any IP address", so with --lan pwsite.middleware.known_host does.
ALLOWED_HOSTS = ["*"] if LAN else HOST_NAMES
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []

INSTALLED_APPS = [
    "campaigns",
    "sheets",
    "combat",
    "cards",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "crispy_forms",
    "django_htmx",
    "template_partials",
]

MIDDLEWARE = [
    "pwsite.middleware.roomy_stack",
    "pwsite.middleware.fixed_headers",
    "pwsite.middleware.plain_http_in_the_room",
    "pwsite.middleware.known_host",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "pwsite.sessions.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "pwsite.backups.middleware.IntactDatabase",
    "pwsite.backups.restored_pages.reload_after_restore",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "campaigns.live.sender.same_sender",
    "django_htmx.middleware.HtmxMiddleware",
    "pwsite.middleware.lasting_sign_in",
    "pwsite.serving.unavailable.Refusals",
]

ROOT_URLCONF = "pwsite.urls"
AUTH_USER_MODEL = "campaigns.Person"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

DATABASES = {"default": databases.configuration()}

_CACHED_LOADER = (
    "django.template.loaders.cached.Loader",
    ["pwsite.serving.indentation.Loader", "django.template.loaders.app_directories.Loader"],
)
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [environment.ASSETS / "templates"],
        "OPTIONS": {
            "loaders": [("template_partials.loader.Loader", [_CACHED_LOADER])],
            "context_processors": [
                "django.template.context_processors.request",
                "pwsite.backups.restored_pages.context",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "crispy_forms.templatetags.crispy_forms_filters",
                "campaigns.templatetags.bundles",
                "campaigns.templatetags.faces",
                "campaigns.templatetags.kept",
                "campaigns.templatetags.paper",
                "campaigns.templatetags.results",
            ],
        },
    }
]
FORM_RENDERER = "campaigns.forms.widgets.Renderer"
CRISPY_ALLOWED_TEMPLATE_PACKS = ["paper"]
CRISPY_TEMPLATE_PACK = "paper"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_FOLDER / "static"
STATICFILES_DIRS = [environment.ASSETS / "static"]
# What every page loads, in this order.
BUNDLES = {
    "page.css": ["paper.css", "dice.css", "sheet.css", "house.css", "cards.css", "night.css"],
    "page.js": [
        "django_htmx/htmx-2.min.js",
        *("live/regions.js", "live/outbox.js", "live/replies.js", "live/stream.js"),
        *("live/dialogs.js", "live/edits.js", "live/storage.js", "live/drafts.js"),
        *("live/leaving.js", "controls.js", "table.js", "cards.js", "home_screen.js"),
    ],
}
WHITENOISE_MIMETYPES = {".webmanifest": "application/manifest+json"}
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {"BACKEND": "pwsite.serving.bundles.BundlingStorage"},
}

LANGUAGE_CODE = "sv"
LANGUAGES = [("sv", "Svenska"), ("en", "English")]
LOCALE_PATHS = [environment.ASSETS / "locale"]
TIME_ZONE = environment.time_zone()

_YEAR = 365 * 24 * 60 * 60
SESSION_ENGINE = "pwsite.sessions"
# It holds sessions. PostgreSQL may have several workers, and one would miss another's sign-out.
_CACHE = "dummy.DummyCache" if environment.database_url() else "locmem.LocMemCache"
CACHES = {
    "default": {"BACKEND": f"django.core.cache.backends.{_CACHE}", "OPTIONS": {"MAX_ENTRIES": 5000}}
}
# Cookies ignore ports, so the usual names would clash with other programs on a laptop.
SESSION_COOKIE_NAME = "spelbordet"
LANGUAGE_COOKIE_NAME = "spelbordet_language"
# A day is added, as a sign-in is renewed once a day and must last a year from its last use.
SESSION_COOKIE_AGE = _YEAR + 24 * 60 * 60
LANGUAGE_COOKIE_AGE = _YEAR
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = HTTPS
# pwsite.serving.gate marks requests to PWSITE_URL as https, so it is the proxy that redirects http.
SECURE_SSL_REDIRECT = HTTPS and not LAN
SECURE_HSTS_SECONDS = _YEAR if HTTPS else 0
CSRF_FAILURE_VIEW = "pwsite.views.stale_form"
# Browsers ignore this header on plain http, and complain about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None
# A file that has been previewed is posted back in a field.
DATA_UPLOAD_MAX_MEMORY_SIZE = MAX_UPLOAD_BYTES["/import/"]

# With debug off, Django logs errors nowhere until it is told to.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"()": "pwsite.serving.logs.WithoutTokens"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}, "psycopg": {"level": "ERROR"}},
}
