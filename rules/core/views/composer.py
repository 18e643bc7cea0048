"""The composer's choices, and what can be done with a line once it is in the log."""

from msgspec import json

from rules.core.chat.hidden_rolls import RevealRoll
from rules.core.chat.line_edits import DeleteLine, EditLine, HideLine
from rules.core.chat.messages import Say
from rules.core.kinds.kind import Kind
from rules.core.kinds.lookup import kind_of
from rules.core.scenes.scene import scene_seen
from rules.engine.commands import Command
from rules.engine.forms.fields import Field
from rules.engine.parts import Frozen
from rules.engine.seats import EVERYONE, Viewer
from rules.engine.world import World


class LineTool(Frozen):
    """Entries read alike to everyone, so the page adds the tools to whichever one is picked."""

    command: str
    label: str
    selector: str  # which entries it is for


class Voices(Frozen):
    about: str
    voice: Field
    audience: str  # as JSON, which the page sends back with whatever is typed for it
    only: str
    line_tools: tuple[LineTool, ...]


def voices(world: World, viewer: Viewer) -> Voices:
    scene = scene_seen(world, viewer)
    offer = Say.offer(world, viewer, scene.id if scene else "")
    audience = scene.audience(world) if scene else EVERYONE
    own = f'[data-by="{viewer.seat}"]'
    talk = "[data-actor]:not(.recorded)"
    spoke = talk if viewer.is_gm else f"{talk}{own}"
    heard = talk if viewer.is_gm else f"{talk}:not({own})"
    kind = kind_of(world, scene) if scene else Kind
    tools: tuple[tuple[type[Command], str], ...] = (
        *((tool, spoke) for tool in kind.line_tools),
        *((tool, heard) for tool in kind.listener_tools),
        (EditLine, own),
        (DeleteLine, own),
        (RevealRoll, ".concealed:not(.struck)"),
        (HideLine, "*"),
    )
    return Voices(
        offer.about,
        offer.fields[0],
        json.encode(audience).decode(),
        audience.label(world),
        tuple(LineTool(t.tag(), t.action, which) for t, which in tools if viewer.role in t.roles),
    )
