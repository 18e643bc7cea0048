"""The one place where a notice leaves Parley. No error leaves it, since one may quote a URL."""

import asyncio
import ssl
from contextlib import suppress
from functools import cache

import certifi
from django.conf import settings
from django.core.exceptions import ValidationError

from tables.notices.service import Request, Response, Service, Verdict, is_stand_in

TIME_LIMIT = 10  # seconds, from looking the host up to the end of its answer
MOST_READ = 4096  # bytes


async def deliver(service: Service, request: Request) -> Verdict:
    from aiohttp import ClientError

    try:
        service.check_address(request.url)
    except ValidationError as error:
        return Verdict("refused", error.messages[0])
    if settings.NOTICE_STAND_INS and not is_stand_in(request.url):
        return Verdict("refused", "This site is set up for tests, and calls no real service.")
    try:
        response = await _post(request)
    except TimeoutError:
        return Verdict("retry", f"{service.name} did not answer in time.")
    except (ClientError, OSError):
        return Verdict("retry", f"{service.name} could not be reached.")
    return service.verdict(response)


async def _post(request: Request) -> Response:
    from aiohttp import ClientError, ClientSession, ClientTimeout

    trust = await asyncio.to_thread(certificates)
    async with (
        ClientSession(timeout=ClientTimeout(total=TIME_LIMIT), auto_decompress=False) as session,
        session.post(
            request.url,
            data=request.body,
            headers={**request.headers, "Accept-Encoding": "identity"},
            allow_redirects=False,
            ssl=trust,
        ) as response,
    ):
        headers = {name.lower(): value for name, value in response.headers.items()}
        body = b""
        # If the body breaks off, the status still stands: the notice may well have been delivered.
        with suppress(ClientError, OSError):
            while chunk := await response.content.read(MOST_READ - len(body)):
                body += chunk
        return Response(response.status, headers, body)


@cache
def certificates() -> ssl.SSLContext:
    return ssl.create_default_context(cafile=certifi.where())
