"""Someone with cookies but no browser, for tests of a real server."""

import re
from typing import NamedTuple
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

CSRF_TOKEN = re.compile(r'name="csrfmiddlewaretoken" value="(\w+)"')


class Answer(NamedTuple):
    status: int
    url: str
    headers: dict
    body: bytes

    @property
    def text(self):
        return self.body.decode()


class Visitor:
    def __init__(self):
        cookies = HTTPCookieProcessor()
        self.jar = cookies.cookiejar
        self.opener = build_opener(ProxyHandler({}), cookies)

    @property
    def cookie_header(self):
        return "; ".join(f"{cookie.name}={cookie.value}" for cookie in self.jar)

    def get(self, url, headers=None):
        return self._open(Request(url, headers=headers or {}))

    def submit(self, url, **fields):
        """Open a page, and send its form back to it."""
        token = CSRF_TOKEN.search(self.get(url).text)[1]
        return self._open(Request(url, urlencode(fields | {"csrfmiddlewaretoken": token}).encode()))

    def _open(self, request):
        try:
            response = self.opener.open(request, timeout=30)
        except HTTPError as error:
            response = error
        with response:
            return Answer(response.status, response.url, response.headers, response.read())
