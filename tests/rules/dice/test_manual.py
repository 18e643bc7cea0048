import re
from pathlib import Path

import pytest

from rules.dice.errors import DiceError
from rules.dice.typed_rolls import check

MANUAL = (Path(__file__).parents[3] / "docs" / "dice.md").read_text(encoding="utf-8")
SHEET = {"Deceit": 3, "Social Skills": 2}


def examples(heading, column=1):
    section = MANUAL.split(f"## {heading}\n")[1].split("\n## ")[0]
    cells = [row.split("|")[column] for row in section.splitlines() if row.startswith("|")]
    return re.findall(r"`(.+?)`", " ".join(cells))


@pytest.mark.parametrize("text", examples("Dice") + examples("Rolls that are refused", column=3))
def test_the_manuals_rolls_are_accepted(text):
    assert check(text, SHEET) is None


@pytest.mark.parametrize("text", examples("Rolls that are refused"))
def test_the_manuals_refusals_are_refused(text):
    with pytest.raises(DiceError):
        check(text, SHEET)
