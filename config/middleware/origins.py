"""Which pages may open a socket. Channels' own check ignores the scheme and the port."""

from typing import Any

from channels.middleware import BaseMiddleware
from channels.security.websocket import WebsocketDenier
from django.conf import settings

from config.middleware.listeners import own_origin
from tables.reach.listeners import Listener, listener_in


def is_our_page(origin: str, host: str, listener: Listener) -> bool:
    if settings.PUBLIC_ORIGIN and origin == settings.PUBLIC_ORIGIN:
        return True
    return bool(origin) and origin == own_origin(listener, host)


class SameOriginOnly(BaseMiddleware):
    async def __call__(self, scope: Any, receive: Any, send: Any) -> Any:
        headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
        ours = is_our_page(headers.get(b"origin", ""), headers.get(b"host", ""), listener_in(scope))
        application: Any = self.inner if ours else WebsocketDenier.as_asgi()
        return await application(scope, receive, send)
