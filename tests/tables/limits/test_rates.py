"""The clock stands still here, so what is let through is what may come at once."""

import runpy
from collections import Counter

import pytest
from asgiref.sync import sync_to_async
from django.test import Client

from config.middleware.request_limits import Limited
from rules.engine.forms.offers import Submission
from tables.accounts import rate_limits
from tables.accounts.rate_limits import TOO_FAST, RateLimit
from tables.live import access
from tables.models import StepRecord
from tests.conftest import seated
from tests.tables.pages import new_id

RATES = ("COMMANDS_PER_SECOND", "REQUESTS_PER_SECOND", "ARRIVALS_PER_MINUTE")


def about(number):
    return pytest.approx(number, abs=1)  # Adding up fractions of a second can lose the last one.


@pytest.fixture(autouse=True)
def clock(monkeypatch, settings):
    """It also puts back the rates that the tests' own settings lift."""
    for rate in RATES:
        monkeypatch.delenv(f"PARLEY_{rate}")
    shipped = runpy.run_path(settings.BASE_DIR / "config/settings.py")
    for rate in RATES:
        setattr(settings, rate, shipped[rate])
    for name, fresh in runpy.run_path(rate_limits.__file__).items():
        if isinstance(in_use := getattr(rate_limits, name, None), RateLimit):
            monkeypatch.setattr(in_use, "__dict__", vars(fresh))
    now = [0]
    monkeypatch.setattr(rate_limits, "monotonic", lambda: now[0])
    return now


def test_an_allowance_is_saved_up_to_a_point_and_is_each_ones_own(clock):
    allowance = RateLimit(per_second=4, saved_for=5)
    assert sum(allowance.spend("Ann") for _ in range(200)) == 20
    assert allowance.spend("Bo")
    clock[0] = 1
    assert sum(allowance.spend("Ann") for _ in range(200)) == 4
    clock[0] = 3600
    assert sum(allowance.spend("Ann") for _ in range(200)) == 20


def test_an_allowance_forgets_those_who_have_gone(clock):
    allowance = RateLimit(per_second=1, saved_for=5)
    for clock[0] in range(10 * rate_limits.SWEEP_AT):
        allowance.spend(clock[0])
    assert len(allowance._paid_off) <= rate_limits.SWEEP_AT


@pytest.mark.slow
def test_forms_count_against_a_seats_rate_too(transactional_db, ann):
    line = Submission("say", values={"text": "Hello"})
    refusals = Counter(access.perform(ann.seat, new_id(), line).refusal for _ in range(2000))
    assert refusals == {"": about(200), TOO_FAST: about(1800)}
    assert StepRecord.objects.count() == refusals[""]


@pytest.mark.slow
async def test_many_seats_at_one_address_share_a_rate(visit, campaign):
    refusals = Counter()
    for guest in [await sync_to_async(seated)(campaign, f"Guest {n}") for n in range(100)]:
        page = await visit(guest)
        for _ in range(200):
            await page.socket.send_json_to({"id": new_id()})
        refusals.update([(await page.answer()).get("refusal") for _ in range(200)])
        await page.socket.disconnect()
    assert refusals == {None: about(2000), TOO_FAST: about(18_000)}


@pytest.mark.slow
async def test_requests(clock):
    statuses = Counter()

    async def site(scope, receive, send):
        statuses[200] += 1

    async def send(message):
        statuses.update([message["status"]] if "status" in message else [])

    request = {"type": "http", "path": "/", "headers": [], "client": ("198.51.100.7", 1)}
    for _ in range(5000):
        await Limited(site)(request, None, send)
    assert statuses == {200: about(500), 429: about(4500)}
    clock[0] = 1
    for _ in range(500):
        await Limited(site)(request, None, send)
    assert statuses[200] == about(550)


@pytest.mark.slow
def test_joins_and_sign_ins_are_paced_by_address(campaign, client):
    statuses = Counter()
    for number in range(600):
        client.cookies.clear()
        statuses[client.post(campaign.invitation_path, {"name": f"G{number}"}).status_code] += 1
    assert statuses == {302: 60, 429: 540}
    assert campaign.seats.count() == 60
    assert "Wait a minute" in client.post("/sign-in/", {"username": "a", "password": "b"}).text
    elsewhere = Client(REMOTE_ADDR="198.51.100.7")
    assert elsewhere.post(campaign.invitation_path, {"name": "Ann"}).status_code == 302
