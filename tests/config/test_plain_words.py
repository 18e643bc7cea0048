"""A GM may never have seen a terminal, so no page sends them to one."""

import ast
import re
from pathlib import Path

from config.cli.main import parley

CHECKOUT = Path(__file__).parents[2]
FLAGS = {
    flag for command in parley.commands.values() for each in command.params for flag in each.opts
}
NAMES = "|".join(
    (*(f for f in FLAGS if f.startswith("--")), *(f"parley {c}" for c in parley.commands))
)
TYPED = re.compile(rf"(?<![\w(-])({NAMES}|PARLEY_[A-Z]+|sudo|pip install|pg_dump)\b")


def files(pattern, *folders):
    return [file for folder in folders for file in (CHECKOUT / folder).rglob(pattern)]


def messages(file):
    """Its strings, less the docstrings."""
    nodes = list(ast.walk(ast.parse(file.read_text("utf-8"))))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    return [str(n.value) for n in nodes if isinstance(n, ast.Constant) and n not in docstrings]


def test_no_template_names_a_flag_or_a_command():
    pages = files("*.html", "templates", "tables", "characters", "rules")
    found = {(page.name, word) for page in pages for word in TYPED.findall(page.read_text("utf-8"))}
    assert found == {("funnel_steps.html", "sudo")}  # On Linux, only root can set Tailscale up.


def test_nor_does_a_message():
    suspects = [
        f for f in files("*.py", "tables", "characters") if TYPED.search(f.read_text("utf-8"))
    ]
    assert [text for file in suspects for text in messages(file) if TYPED.search(text)] == []
