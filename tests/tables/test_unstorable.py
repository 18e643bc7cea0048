"""`make test-cluster` runs these on PostgreSQL too."""

import pytest
from channels.testing import WebsocketCommunicator
from django.conf import settings

from config.asgi import application
from tests.tables.pages import PATIENCE

USERS = "/admin/tables/user/"
ESCAPED_COOKIE = f'{settings.SESSION_COOKIE_NAME}="abcdefgh\\000"'
UTF_7 = "text/plain; charset=utf-7"
REQUESTS = {
    "path": lambda client: client.get("/admin/tables/campaign/a%00b/change/"),
    "query": lambda client: client.get(f"{USERS}?username__exact=%00"),
    "earlier value": lambda client: client.get(f"{USERS}?q=%00&q=a"),
    "field's name": lambda client: client.get(f"{USERS}?%00=a"),
    "form": lambda client: client.post(USERS, {"action": "enable", "_selected_action": "\0"}),
    "cookie": lambda client: client.get("/", headers={"Cookie": ESCAPED_COOKIE}),
    "header": lambda client: client.post("/sign-in/", headers={"User-Agent": "a\0b"}),
    "surrogate": lambda client: client.get(f"{USERS}?q=%2B2AA-", CONTENT_TYPE=UTF_7),
}


@pytest.mark.parametrize("place", REQUESTS)
def test_a_request_is_refused_in_words(site_admin, place):
    answer = REQUESTS[place](site_admin.client)
    assert (answer.status_code, "cannot store" in answer.text) == (400, True)


def test_an_editor_keeps_what_was_typed(gm):
    answer = gm.client.post("/new/", {"name": "a\0b"}, headers={"HX-Request": "true"})
    assert answer["HX-Reswap"] == "none"
    assert "cannot store" in answer["HX-Trigger"]


async def test_a_socket_is_refused(transactional_db, campaign, ann):
    headers = [*ann.socket_headers[:-1], (b"cookie", ESCAPED_COOKIE.encode())]
    socket = WebsocketCommunicator(application, f"/t/{campaign.id}/socket/", headers)
    accepted, _ = await socket.connect(PATIENCE)
    assert not accepted
