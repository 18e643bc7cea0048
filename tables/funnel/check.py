"""Both ends of the check that a page and a socket get through the tunnel to this very process."""

import asyncio
import secrets
from http import HTTPStatus

from channels.generic.websocket import AsyncWebsocketConsumer
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tables.notices.client import certificates

TIME_LIMIT = 45  # seconds. Tailscale keeps the first request waiting while it gets a certificate.
# No secret, and it grants nothing. It only tells this process from any other.
ANSWER = secrets.token_urlsafe()


@require_safe
@never_cache
def answer_page(request: HttpRequest) -> HttpResponse:
    return HttpResponse(ANSWER, "text/plain")


class AnswerSocket(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        await self.accept()
        await self.send(ANSWER, close=True)


async def fault_at(origin: str) -> str:
    """In plain words, or nothing if all is well."""
    url = origin + reverse("tunnel-check")
    try:
        async with asyncio.timeout(TIME_LIMIT):
            return await _page_fault(url) or await _socket_fault(url, origin)
    except TimeoutError:
        return "Nothing answered in time."


async def _page_fault(url: str) -> str:
    from aiohttp import ClientConnectorDNSError, ClientError, ClientSession, ClientSSLError

    trust = await asyncio.to_thread(certificates)
    try:
        async with (
            ClientSession() as session,
            session.get(url, ssl=trust, allow_redirects=False) as page,
        ):
            if page.status != HTTPStatus.OK:
                return f"It answers with error {page.status}."
            is_ours = page.content_length == len(ANSWER) and await page.read() == ANSWER.encode()
    except ClientConnectorDNSError:
        return "Its name is not known yet."
    except ClientSSLError:
        return "It has no valid certificate yet."
    except (ClientError, OSError):
        return "Nothing answers there yet."
    return "" if is_ours else "Something other than this Parley answers there."


async def _socket_fault(url: str, origin: str) -> str:
    from aiohttp import ClientError, ClientSession

    try:
        async with (
            ClientSession() as session,
            session.ws_connect(url, origin=origin, ssl=certificates()) as socket,
        ):
            is_ours = (await socket.receive()).data == ANSWER
    except (ClientError, OSError):
        is_ours = False
    return "" if is_ours else "Pages get through, but a table's live connection does not."
