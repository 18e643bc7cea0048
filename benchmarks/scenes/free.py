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
    await gm.do("start-challenge", gm.offered("try") or "", name="Reach the ferry", secret=True)
    for player in table.players * 2:
        await player.do("try", text="Cut through the reeds")
        await gm.do("call-for-roll")
        await player.do("roll")
