"""Settings come from PARLEY_* environment variables, and none is needed. See docs/hosting.md."""

import hashlib
from datetime import timedelta
from ipaddress import ip_network
from pathlib import Path
from tempfile import TemporaryDirectory

import environ
from csp.constants import NONE, SELF

from config.db import cluster
from config.server.static_headers import forbid_sniffing
from config.site import data_directory
from config.site.addresses import PublicUrl, direct_hosts
from rules import registry

env = environ.Env()


def number(name: str, default: int, least: int = 1) -> int:
    text = env.str(name, "").strip() or str(default)
    if not text.isdecimal() or int(text) < least:
        raise SystemExit(f"Error: {name} must be a whole number from {least} up, not {text!r}.")
    return int(text)


BASE_DIR = Path(__file__).resolve().parent.parent
DATA_DIR = Path(env.str("PARLEY_DATA", "") or data_directory.DEFAULT).expanduser().resolve()
DEBUG: bool = env.bool("PARLEY_DEBUG", False)
DEMO: bool = env.bool("PARLEY_DEMO", False)
LAUNCHED = bool(env.str("PARLEY_LAUNCHED", ""))  # `parley launch` sets it.
CLUSTERED = cluster.is_wanted(env)
SECRET_KEY_FILE: Path | None = None
SECRET_KEY: str = env.str("PARLEY_SECRET_KEY", "")
if not SECRET_KEY:
    SECRET_KEY_FILE = DATA_DIR / data_directory.SECRET_KEY
    SECRET_KEY = data_directory.secret_key(SECRET_KEY_FILE)
BACKUP_DIR = Path(env.str("PARLEY_BACKUPS", "") or DATA_DIR / "backups").expanduser().resolve()
BACKUPS_KEPT = number("PARLEY_BACKUPS_KEPT", 14, least=0)

# Addresses

DIRECT_HOSTS = direct_hosts(env.str("PARLEY_HOST", "127.0.0.1"))
ALLOWED_HOSTS = [*DIRECT_HOSTS]
PUBLIC_ORIGIN = ""
PATH_PREFIX = ""
NETWORK_ORIGIN: str = env.str("PARLEY_NETWORK_ORIGIN", "")  # `--host 0.0.0.0` sets it.
if public_url := env.str("PARLEY_PUBLIC_URL", ""):
    PUBLIC_ORIGIN, public_host, PATH_PREFIX = PublicUrl.parse(public_url)
    ALLOWED_HOSTS.append(public_host)
    CSRF_TRUSTED_ORIGINS = [PUBLIC_ORIGIN]
    FORCE_SCRIPT_NAME = PATH_PREFIX or None

# Without a public URL there is no proxy, and so nobody to believe.
proxies: str = env.str("PARLEY_PROXIES", "127.0.0.1,::1" if public_url else "")
try:
    PROXIES = [ip_network(each, strict=False) for each in proxies.replace(",", " ").split()]
except ValueError as error:
    raise SystemExit(f"Error: in PARLEY_PROXIES, {error}.") from error

# Under `parley serve`, the admin chooses who can join, unless a flag or a variable has a say.
REACH_IS_A_CHOICE: bool = env.bool("PARLEY_DEFAULT_HOST", False) and not (
    public_url or PROXIES or CLUSTERED or DEBUG
)
if REACH_IS_A_CHOICE:
    ALLOWED_HOSTS = ["*"]  # They change while Parley runs, so PerListener checks them.

HSTS_SECONDS = 30 * 24 * 60 * 60
if PUBLIC_ORIGIN.startswith("https:"):
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = PUBLIC_ORIGIN.removeprefix("https://")
    SECURE_HSTS_SECONDS = HSTS_SECONDS
if NETWORK_ORIGIN:
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None  # Over plain HTTP, browsers only complain of it.
# HSTS for subdomains, and its preload list, are for a domain's owner to choose.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

TAILSCALE: str = env.str("PARLEY_TAILSCALE", "")  # its command, if that is in no usual place

# Limits: see docs/limits.md.

COMMANDS_PER_SECOND = number("PARLEY_COMMANDS_PER_SECOND", 20)
REQUESTS_PER_SECOND = number("PARLEY_REQUESTS_PER_SECOND", 50)
ARRIVALS_PER_MINUTE = number("PARLEY_ARRIVALS_PER_MINUTE", 30)
SOCKETS_PER_USER = number("PARLEY_SOCKETS_PER_USER", 20)
UPLOAD_MEGABYTES = number("PARLEY_UPLOAD_MEGABYTES", 100)
CAMPAIGN_MEGABYTES = number("PARLEY_CAMPAIGN_MEGABYTES", 1000)
MAX_UPLOAD_BYTES = UPLOAD_MEGABYTES * 2**20
MAX_MESSAGE_BYTES = 64 * 1024
MAX_UNSENT_BYTES = 4 * 2**20

# Notices: see docs/notices.md.

NOTICE_DELAY = number("PARLEY_NOTICE_DELAY", 15, least=0)  # seconds
# For tests. Notices then go to http://127.0.0.1, on any port, and to no real service.
NOTICE_STAND_INS: bool = env.bool("PARLEY_NOTICE_STAND_INS", False)

# The application

INSTALLED_APPS = [
    "daphne",
    "servestatic",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "tables",
    "characters",
]
MIDDLEWARE = [
    # First, since a page's security headers would add a tenth to the size of its static files.
    "servestatic.middleware.ServeStaticMiddleware",
    "config.middleware.listeners.PerListener",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "config.middleware.unstorable.StorableRequests",
    "tables.accounts.middleware.LastingSessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "tables.accounts.middleware.SignInMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [BASE_DIR / "templates"],
        "OPTIONS": {
            "environment": "config.jinja.environment",
            "context_processors": ["django.contrib.messages.context_processors.messages"],
        },
    },
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "tables.admin.rule_sets.installed_rule_sets",
            ]
        },
    },
]
TIME_ZONE = "UTC"
USE_I18N = False

# Static files are collected at the start, under names that change with their contents, so browsers
# keep them. With PARLEY_DEBUG they are served from where they lie, and an edit shows at once.
own_static = {
    package.rule_set.key: Path(str(package.folder / "static")) for package in registry.PACKAGES
}
STATICFILES_DIRS = [BASE_DIR / "static", *(pair for pair in own_static.items() if pair[1].is_dir())]
STATIC_URL = f"{PATH_PREFIX}/static/"
# A process on PostgreSQL needs no data folder, and so collects them for itself.
own_folder = TemporaryDirectory(prefix="parley-") if CLUSTERED else None
STATIC_ROOT = (Path(own_folder.name) if own_folder else DATA_DIR) / "static"
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "config.server.static_files.Storage"},
}
SERVESTATIC_USE_MANIFEST = not DEBUG
SERVESTATIC_ALLOW_ALL_ORIGINS = False
SERVESTATIC_ADD_HEADERS_FUNCTION = forbid_sniffing

# The database

PATIENCE = 5  # seconds. A page that waits six for an answer takes its connection for dead.
if CLUSTERED:
    database = cluster.database(env, PATIENCE)
else:
    database = {
        "ENGINE": "config.db.sqlite",
        "NAME": data_directory.private_file(DATA_DIR / data_directory.DATABASE),
        "OPTIONS": {
            # A transaction that reads first and writes later fails at once unless it begins so.
            "transaction_mode": "IMMEDIATE",
            "timeout": PATIENCE,
        },
    }
DATABASES = {"default": database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Signing in

AUTH_USER_MODEL = "tables.User"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "sign-in"
LOGIN_REDIRECT_URL = "home"

# A group shares one address, so a lockout is of one name at one address, and it passes.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_USERNAME_CALLABLE = "tables.accounts.lockout.attempted_username"
AXES_LOCKOUT_CALLABLE = "tables.accounts.lockout.locked_out"
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_VERBOSE = False

# Cookies ignore ports, so two sites on one computer need different names for theirs.
site_tag = hashlib.sha256(f"cookie names {SECRET_KEY}".encode()).hexdigest()[:8]
SESSION_COOKIE_NAME = f"parley_{site_tag}_session"
CSRF_COOKIE_NAME = f"parley_{site_tag}_csrf"
SESSION_COOKIE_PATH = CSRF_COOKIE_PATH = f"{PATH_PREFIX}/"
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = PUBLIC_ORIGIN.startswith("https:")
SESSION_ENGINE = "tables.accounts.session_store"
SESSION_COOKIE_AGE = 367 * 24 * 60 * 60  # Any year, from the end of the day of the last visit.
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"

CHANNEL_LAYERS = {"bulletins": cluster.bulletin_layer(env, site_tag)} if CLUSTERED else {}

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "discreet": {
            "class": "config.logs.DiscreetFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": None if DEBUG else "discreet"}
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "INFO" if DEBUG else "ERROR"},
        "django.security.DisallowedHost": {"level": "CRITICAL"},  # Its page explains it.
        "axes": {"level": "ERROR"},
        "channels_redis": {"level": "CRITICAL"},  # The relay reports an outage, once.
        "psycopg.pool": {"level": "ERROR"},  # Whoever needed the connection reports it.
    },
}
