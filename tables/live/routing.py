from typing import Any

from django.urls import path

from tables.funnel.check import AnswerSocket
from tables.live.consumer import TableConsumer

# Django's stubs know only of views, and Channels' stubs only of their own patterns.
table: Any = TableConsumer.as_asgi()
check: Any = AnswerSocket.as_asgi()
websocket_urlpatterns: list[Any] = [
    path("t/<slug:campaign_id>/socket/", table),
    path("tunnel-check/", check),
]
