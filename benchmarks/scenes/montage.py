"""Five players in two groups: each chooses a skill and rolls, and the GM shows every shot."""

from benchmarks.client import Table
from benchmarks.site import party

SKILLS = ["Socialise", "Guile", "Deduction"]

SCRIPT = f"""
{party()}
[[play]]
do = "improvise"
kind = "Montage"
"""


async def play(table: Table) -> None:
    gm, players = table.gm, table.players
    if gm.offered("end-scene"):
        await gm.do("end-scene")
        await gm.do("improvise", kind="montage")
    for leader, *others in (players[:3], players[3:]):
        await leader.do("propose-task", title="Ask along the wharves", hope="who crossed")
        task = gm.offered("offer-skills") or ""
        for player in others:
            await player.do("join-task", task=task)
        await gm.do("offer-skills", skills=SKILLS, answer="The ferry was out.")
    for player in players:
        await player.do("choose-shot", why="I stand a round.")
    await gm.do("roll-montage")
    for player in players:
        await player.do("roll")
    for _ in players:
        await gm.do("show-shot", narration="The talk turns to the river.")
