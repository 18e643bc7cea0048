from random import Random

import pytest

from rules.engine.text.inline_notes import literal, noted, source_of
from rules.engine.text.plain_text import plain_text


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("[[Odile]] and [[Clue #3]]", "[[Odile]] and [[Clue #3]]"),
        ("[[Odile|a stranger]] came", "a stranger came"),
        ("| [[Odile\\|a stranger]] |", "| a stranger |"),
        ("[[Odile#Her guilt]]", "[[Odile]]"),
        ("[[Odile#Her guilt|a [tall] stranger]]", "a [tall] stranger"),
        ("[[Odile\nQuill|a stranger]]", "a stranger"),
        ("[[Odile|a stranger] came", "a stranger] came"),
        ("[[Odile|a %%lying%% stranger]]", "a stranger"),
        ("`[[Odile|a stranger]]`", "`a stranger`"),
    ],
)
def test_players_read_a_gms_link_without_its_secret(written, read):
    assert str(noted(written)) == read
    assert source_of(noted(written)) == written


@pytest.mark.parametrize("has_notes", [True, False])
def test_whatever_a_player_types_is_stored_so_that_it_reads_as_typed(has_notes):
    random, bits = Random(1), ["[[", "]]", "|", "#", "\\", "a", " a", "[", "]", "\na"]
    for _ in range(2000):
        typed = "".join(random.choices(bits, k=9))
        stored = source_of(literal(typed, has_notes=has_notes))
        assert str(noted(stored, has_notes=has_notes)) == typed


def test_a_players_rewriting_keeps_the_gms_links():
    text = literal("Then a stranger left.", replacing=noted("[[Odile|a stranger]] came."))
    assert str(text) == "Then a stranger left."
    assert source_of(text) == "Then [[Odile|a stranger]] left."


def test_plain_text_has_the_words_alone():
    text = "> [!note] *Ask*\n> [[Odile|her]]<br>[[#Past]] [[]]\n\n3. 2*d6\n- [x] ![map](picture:k)"
    assert plain_text(text) == "Ask\nher\nPast [[]]\n3. 2*d6\n☑ map"
    assert plain_text("|a|b|\n|-|-|\n|1|2|\n\n1890. Built") == "a · b\n1 · 2\n1890. Built"
