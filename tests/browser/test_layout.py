import pytest

from rules.registry import RULEBOOK
from tests.browser.layout import FAULTS, layout_faults
from tests.browser.tour import TITLES, Tour

pytestmark = [pytest.mark.whole_demo, pytest.mark.slow]


def test_every_kind_of_scene_can_be_read_on_every_screen(people):
    assert TITLES.keys() == RULEBOOK.kinds.keys()
    tour, faults = Tour(people), []
    for kind in TITLES:
        tour.start(kind)
        for name, page in tour.screens():
            faults += [f"{kind}, {name}: {fault}" for fault in layout_faults(page)]
    assert faults == []


def test_the_check_notices_each_kind_of_fault(people):
    gm = people.gm()
    # In one script, or a push could take the faults away before they are looked for.
    spoil = """() => {
        const add = (text, style, parent = document.getElementById("board")) => {
            const line = Object.assign(document.createElement("p"), { textContent: text });
            parent.append(line);
            Object.assign(line.style, style);
        };
        const at = { position: "fixed", top: "200px", left: "500px" };
        add("Tiny", { ...at, top: "150px", fontSize: "9px" });
        add("Strongbox", { ...at, left: "400px", width: "30px" });
        add("Under", at);
        add("Over", at, document.querySelector(".dock").parentElement);
        add("Wide", { width: "5000px" }, document.querySelector(".pane"));
    }"""
    found = " ".join(gm.evaluate(f"(({spoil})(), ({FAULTS})())"))
    for fault in (
        "9 px: Tiny",
        "split: Strongbox",
        "overprinted: Under",
        "covered: Under",
        "too wide",
    ):
        assert fault in found
