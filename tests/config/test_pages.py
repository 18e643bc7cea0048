"""What every response has in common: static files, the content policy, errors and logs."""

import logging
import sys

import pytest
from django.db import OperationalError, connection
from django.template import engines
from django.test import Client
from jinja2 import UndefinedError

from config.logs import DiscreetFormatter
from tables.models import Site


def test_the_policy_allows_no_inline_code_and_no_other_host(db, client):
    directives = client.get("/sign-in/")["Content-Security-Policy"].split("; ")
    assert "default-src 'self'" in directives
    assert {directive.split(" ", 1)[1] for directive in directives} == {"'self'", "'none'"}


def test_templates_escape_text_and_refuse_unknown_names():
    template = engines["jinja2"].from_string("{{ name }}")
    assert template.render({"name": "<b>"}) == "&lt;b&gt;"
    with pytest.raises(UndefinedError):
        template.render()


@pytest.fixture
def lost_database(monkeypatch):
    def fail(*args, **kwargs):
        raise OperationalError("unable to open database file")

    monkeypatch.setattr(type(Site.objects), "get_queryset", fail)


def test_healthz_answers_when_the_database_does(db, client):
    assert client.get("/healthz").status_code == 200


def test_a_lost_database_gets_a_page_in_words(db, lost_database):
    client = Client(raise_request_exception=False)
    assert client.get("/healthz").status_code == 503
    page = client.get("/sign-in/")
    assert (page.status_code, "cannot reach its database" in page.text) == (503, True)
    dialog = client.get("/sign-in/", headers={"hx-request": "true"})
    assert (dialog["HX-Reswap"], "its database" in dialog["HX-Trigger"]) == ("none", True)


def test_a_bug_gets_a_page_in_words(db, monkeypatch):
    monkeypatch.setattr(Site, "load", None)
    assert "Something went wrong" in Client(raise_request_exception=False).get("/sign-in/").text


def test_error_pages_say_what_to_do(db, client):
    assert "no seat" in client.get("/nowhere/").text
    assert "does not know the address" in client.get("/", headers={"host": "unknown.test"}).text
    assert "reload the page" in Client(enforce_csrf_checks=True).post("/sign-in/").text


def test_secret_links_stay_out_of_log_lines():
    record = logging.makeLogRecord({"msg": "Error: %s", "args": ("/rpg/link/a-B_1/ /join/f00/",)})
    assert DiscreetFormatter().format(record) == "Error: /rpg/link/[hidden]/ /join/[hidden]/"


def test_an_error_is_logged_with_its_place_but_not_with_the_words_that_caused_it():
    secret = "the ferryman did it"
    try:
        try:
            {}[secret]
        except KeyError as cause:
            raise ValueError(secret) from cause
    except ValueError as error:
        fields = {"msg": f"Task {error!r} failed: %s", "args": (error,), "exc_info": sys.exc_info()}
    line = DiscreetFormatter().format(logging.makeLogRecord(fields))
    assert secret not in line
    assert all(words in line for words in ("KeyError", "ValueError", "test_pages.py"))


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL always does.")
def test_sqlite_lets_readers_and_a_writer_work_together(db):
    assert connection.cursor().execute("PRAGMA journal_mode").fetchone() == ("wal",)
    assert connection.transaction_mode == "IMMEDIATE"
