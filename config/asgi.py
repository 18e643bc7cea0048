import gc
import os
from typing import Any

import django
from channels.routing import ProtocolTypeRouter, URLRouter
from channels.security.websocket import WebsocketDenier
from django.conf import settings
from django.core.asgi import get_asgi_application
from django.urls import path, re_path

from config.server.static_files import collect_static_files

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)
if settings.SERVESTATIC_USE_MANIFEST:
    collect_static_files()  # before ServeStatic reads the list of them
pages: Any = get_asgi_application()

# These import models, which must wait until Django is set up.
from channels.sessions import CookieMiddleware  # noqa: E402

from config.middleware.origins import SameOriginOnly  # noqa: E402
from config.middleware.outbox import NeverWaitToSend  # noqa: E402
from config.middleware.proxies import Forwarded  # noqa: E402
from config.middleware.request_limits import Limited  # noqa: E402
from config.middleware.unstorable import StorableSockets  # noqa: E402
from config.server.lifespan import lifespan  # noqa: E402
from tables.live.routing import websocket_urlpatterns  # noqa: E402

# Django's stubs know nothing of the applications that Channels routes to.
tables: Any = URLRouter(websocket_urlpatterns)
refuse: Any = WebsocketDenier.as_asgi()
routes: list[Any] = [path(f"{settings.PATH_PREFIX}/".lstrip("/"), tables), re_path("", refuse)]

sockets: Any = SameOriginOnly(NeverWaitToSend(CookieMiddleware(StorableSockets(URLRouter(routes)))))

application = ProtocolTypeRouter(
    {
        "http": Forwarded(Limited(pages)),
        "websocket": Forwarded(Limited(sockets)),
        "lifespan": lifespan,
    }
)

# A full collection stops every table while it walks the heap. So it skips what is loaded by now,
# and Python seldom starts one: config/server/garbage.py chooses when.
gc.freeze()
gc.set_threshold(10_000, 5, 200)
