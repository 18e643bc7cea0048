from typing import Any

from django.urls import path

from tables.funnel.check import AnswerSocket
from tables.live.consumer import TableConsumer

# Django's stubs know only of views, and Channels' stubs only of their own patterns.
table: Any = TableConsumer.as_asgi()
check: Any = AnswerSocket.as_asgi()
# All is in the path, since a tunnel may drop a socket's query string.
websocket_urlpatterns: list[Any] = [
    path("t/<slug:campaign_id>/socket/", table),
    path("t/<slug:campaign_id>/socket/<slug:seat_id>/", table),
    path("t/<slug:campaign_id>/socket/<slug:seat_id>/as/<slug:viewing_as>/", table),
    path("tunnel-check/", check),
]
