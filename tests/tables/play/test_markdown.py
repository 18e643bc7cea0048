import re

import pytest
from django.template import engines

from rules.engine.text.inline_notes import noted
from tables.live.pages.gm_notes import ShownNotes


def rendered(text, filter="markdown"):
    return engines["jinja2"].from_string("{{ text|" + filter + " }}").render({"text": text})


def test_markdown_keeps_line_breaks_and_sits_under_the_pages_own_title():
    html = rendered("# Wanted\n**炎**, alive\nor ~~dead~~")
    assert "<h2>Wanted</h2>" in html
    assert "<strong>炎</strong>, alive <br>or <s>dead</s>" in html


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script> <img src=x onerror=alert(1)>",
        "![<b>a map</b>](https://example.com/map.png)",
        "![a map][m]\n\n[m]: //example.com/map.png",
        "![![inner](https://example.com/a.png)](https://example.com/b.png)",
        "[click](javascript:alert(1)) [click](data:text/html,x)",
    ],
)
def test_nothing_in_it_runs_or_loads(text):
    assert set(re.findall(r"<(\w+)", rendered(text))) == {"div", "p"}


def test_a_link_leaves_the_table_open_and_tells_the_other_site_nothing():
    link = '<a href="https://example.com" target="_blank" rel="noopener noreferrer">map</a>'
    assert link in rendered("[map](https://example.com)")


@pytest.mark.parametrize("filter", ["markdown", "prose", "inline"])
@pytest.mark.parametrize(
    ("text", "addresses"),
    [
        ("See www.example.com.", ["https://www.example.com"]),
        ("(Www.example.co.uk/a_b?c=1), then", ["https://Www.example.co.uk/a_b?c=1"]),
        ("http://www.example.com", ["http://www.example.com"]),
        ("[www.example.com](https://example.org)", ["https://example.org"]),
        ("Awww.That.is sad, www. www.what `www.example.com`", []),
    ],
)
def test_an_address_may_begin_with_www(text, addresses, filter):
    assert re.findall('href="(.*?)"', rendered(text, filter)) == addresses


def test_a_short_text_cannot_repeat_a_long_address():
    assert len(rendered(f"[a]: /{'x' * 1000}\n\n{'[a] ' * 100}")) < 2000


def test_columns_are_aligned_without_inline_style():
    assert '<td class="right">40</td>' in rendered("| Debt |\n|--:|\n| 40 |")


@pytest.mark.parametrize(
    "text", ["2*d6 then 3*d8", "STR*2 or DEX*3", "(1d4+1)*(2) and (3)*x", "2**3 and 4**5"]
)
def test_multiplication_is_no_emphasis(text):
    assert f"<p>{text}</p>" in rendered(text)
    assert f"<em>roll {text} now</em>" in rendered(f"*roll {text} now*")


def test_emphasis_still_works_around_numbers_and_inside_words():
    html = rendered("*2* or **3**, un*believ*able, これは*強調*です")
    assert re.findall("<(?:em|strong)>(.*?)<", html) == ["2", "3", "believ", "強調"]


def test_a_year_begins_no_list():
    assert "<p>1890. Built. <br>1912. Burned.</p>" in rendered("1890. Built.\n1912. Burned.")


def test_a_list_keeps_the_numbers_that_were_typed():
    html = rendered("3. May\n12. June\n99. Gold\n100. Death")
    assert re.findall(r'<li value="(\d+)">', html) == ["3", "12", "99", "100"]
    assert "value" not in rendered("1. One\n1. Two")


def test_a_note_is_marked_in_its_place_for_the_gm_and_is_gone_for_anyone_else():
    source = "**Come %%<b>now</b>%% soon**"
    note = "<span class=gm-note><b>GM only:</b> &lt;b&gt;now&lt;/b&gt;</span>"
    assert f"<strong>Come {note} soon</strong>" in rendered(ShownNotes(source))
    assert "<p><strong>Come soon</strong></p>" in rendered(noted(source))


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("> [!warning]- *Mind*\n> the step", 'title"><em>Mind</em></p>\n<p>the step</p>'),
        ("> [!tip]\n> Duck", '<p class="callout-title">Tip</p>'),
        ("- [x] Pay", '<li class="task"><span role="img" aria-label="Done">☑ </span>Pay</li>'),
        ("See https://example.com/a_b_c.", '">https://example.com/a_b_c</a>.'),
        ("notes.md", "<p>notes.md</p>"),
        ("|a|\n|-|\n|one<br>two|", "<td>one <br>two</td>"),
        ("![A *map*](picture:k3)", 'src="pictures/k3/" alt="A map"'),
        ("[[Odile#Past]]", '<a data-name="Odile">Odile</a>'),
        ("[[Clue #3]]", '<a data-name="Clue #3">Clue #3</a>'),
        ('[["><b>]]', '<a data-name="&#34;&gt;&lt;b&gt;">&#34;&gt;&lt;b&gt;</a>'),
        ("`[[a|b]]`", "<code>[[a|b]]</code>"),
        ("|a|b|\n|-|-|\n|[[Odile|*her*]]|2|", "<em>her</em></a></td>\n<td>2</td>"),
        ("|a|b|\n|-|-|\n|[[Odile\\|her]]|2|", 'title="Odile">her</a></td>\n<td>2</td>'),
    ],
)
def test_what_editors_write_is_drawn(text, html):
    assert html in rendered(text)


def test_a_link_works_inside_a_gms_note():
    assert '<a data-name="Odile">' in rendered(ShownNotes("Hm.\n> [!secret] Ask [[Odile]]"))


def test_where_there_is_no_room_for_blocks_no_marker_is_left():
    text = "# Debts\n- **Odile** owes [[Bram]]\n- [ ] Ask\n\n|a|b|\n|-|-|\n|1|2|\n\n```\nx\n```"
    assert rendered(text, "plain") == "Debts\n• Odile owes Bram\n☐ Ask\na · b\n1 · 2\nx"
    tags = set(re.findall(r"<(\w+)", rendered(text, "inline")))
    assert tags == {"b", "br", "strong", "a", "span", "code"}


def test_a_controls_name_has_no_markers_though_its_text_holds_a_secret():
    template = engines["jinja2"].from_string('{{ ("Say it: " ~ text)|spoken }}')
    text = ShownNotes("**Tom** & [[Odile|a stranger]] %%lie%%")
    assert template.render({"text": text}) == "Say it: Tom &amp; a stranger GM only: lie"


def test_one_paragraph_of_chat_has_no_wrapper():
    assert rendered("I *must* go", "prose") == "I <em>must</em> go"
    assert rendered("- a", "prose").startswith('<div class="prose fitted"><ul>')
