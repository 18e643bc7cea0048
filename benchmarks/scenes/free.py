"""Five players each try something in a challenge. The GM calls for each roll, and they roll."""

from benchmarks.client import Table
from benchmarks.site import party

SCRIPT = f"""
{party()}
[[play]]
do = "improvise"
kind = "Free Scene"
"""


async def play(table: Table) -> None:
    gm = table.gm
    if gm.offered("remove-pattern"):
        await gm.do("remove-pattern")
    values = {"new.name": "Reach the ferry"}
    await gm.do("add-challenge", gm.offered("try") or "", seen_by=None, **values)
    for player in table.players * 2:
        await player.do("try", text="Cut through the reeds")
        await gm.do("call-for-roll")
        await player.do("roll")
