"""Who is typing. It is passed on to the others in the typist's scene, and never kept."""

from collections.abc import Iterator, Mapping

from rules.codec import encode
from rules.core.scenes.scene import scene_seen
from rules.engine.seats import Seat, Viewer
from rules.engine.world import World
from tables.live.connections import Socket
from tables.live.pages.screens import Viewpoint
from tables.live.processes.bulletins import Typing


def scene_of(world: World, seat: Seat) -> str:
    """Those who are outside every scene are together, as they are between scenes."""
    scene = scene_seen(world, Viewer(seat))
    return scene.id if scene else ""


async def show_typing(world: World, sockets: Mapping[Socket, Viewpoint], typing: Typing) -> None:
    if typist := world.find(Seat, typing.seat):
        frame = encode({"typing": {"seat": typist.id, "name": typist.name}})
        for socket in tuple(_beside(world, sockets, typing)):
            await socket.push(frame)


def _beside(world: World, sockets: Mapping[Socket, Viewpoint], typing: Typing) -> Iterator[Socket]:
    for socket, viewpoint in sockets.items():
        is_another = viewpoint.in_person and viewpoint.seat.id != typing.seat
        if is_another and scene_of(world, viewpoint.seat) == typing.scene:
            yield socket
