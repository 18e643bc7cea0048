from typing import get_args

import pytest
from django.template import engines

from tables.funnel.steps import Name, Step, own_link, step_after


def drawn(step):
    page = '{% from "reach/funnel_steps.html" import funnel_step %}{{ funnel_step(step) }}'
    return engines["jinja2"].from_string(page).render({"step": step})


@pytest.mark.parametrize(
    "url",
    [
        "https://login.tailscale.com.example.test/a/1",
        "https://login.tailscale.com@example.test/a/1",
        "https://example.test/?https://login.tailscale.com/a/1",
        "https://nottailscale.com/a/1",
        "http://login.tailscale.com/a/1",
        "javascript:alert(1)",
    ],
)
def test_only_tailscales_own_pages_become_links(url):
    assert own_link(url) == ""
    page = drawn(step_after(f"To authenticate, visit:\n\n\t{url}\n"))
    assert url in page
    assert "href" not in page


def test_a_link_at_the_end_of_a_sentence_has_no_full_stop():
    step = step_after("Funnel not available; HTTPS is off. See https://tailscale.com/s/https.")
    assert (step.name, step.link) == ("enable", "https://tailscale.com/s/https")


def test_a_later_step_takes_the_place_of_the_one_printed_before_it():
    step = step_after(
        "To authenticate, visit:\n\thttps://login.tailscale.com/a/1\n"
        "To approve your machine, visit (as admin):\n\thttps://login.tailscale.com/admin\n"
    )
    assert (step.name, step.link) == ("approve", "https://login.tailscale.com/admin")


def test_each_step_has_words_of_its_own_and_quotes_only_text():
    pages = {drawn(Step(name, detail="<img>")) for name in get_args(Name)}
    assert len(pages) == len(get_args(Name))
    assert not any("<img>" in page for page in pages)
