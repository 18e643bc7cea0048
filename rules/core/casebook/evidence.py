"""Evidence belongs to the campaign, and can be brought into any scene."""

from typing import Annotated, Self, get_args

from msgspec.structs import replace

from rules.core.casebook.remarks import Hears, Remark, Topic, heard, with_remark
from rules.core.emblems.matcher import emblem_for
from rules.core.pictures import set_picture
from rules.core.scenes.scene import (
    Exhibit,
    Scene,
    SceneId,
    scene_seen,
)
from rules.engine.annotations import FreeText, Name, id_of
from rules.engine.entries import Card
from rules.engine.forms.fields import (
    Flag,
    Option,
)
from rules.engine.play import Play
from rules.engine.seats import GMS, Audience, Viewer
from rules.engine.world import World

EvidenceId = Annotated[str, id_of("evidence")]
REVEALED = "Revealed by the GM"


class Evidence(Exhibit, tag="evidence"):
    in_adventure = True

    name: Name
    detail: FreeText = ""
    notes: FreeText = ""  # the GM's
    scenes: tuple[SceneId, ...] = ()  # where it is on the board
    shown_in: tuple[str, ...] = ()  # those of them where players can see it
    known_to: Audience = GMS
    remarks: tuple[Remark, ...] = ()
    emblem: str = ""  # if the GM chose one

    @property
    def shown_emblem(self) -> str:
        return self.emblem or emblem_for(self.name, "clue")

    @property
    def is_found(self) -> bool:
        return bool(self.shown_in) or self.known_to != GMS

    def filed_under(self) -> tuple[str, ...]:
        return self.scenes

    def remark(self, topic: Topic, hears: Hears) -> str:
        return heard(self.remarks, topic, hears)

    def source_in(self, world: World, scene: str) -> str:
        """Who found it, as far as everyone in the scene knows."""
        audience = world.need(Scene, scene).audience(world)
        return self.remark("source", lambda known_to: known_to.covers(audience))

    def remarked(self, topic: Topic, text: str, audience: Audience, scene: str = "") -> Self:
        remarks = with_remark(self.remarks, Remark(topic, text, audience, scene))
        return replace(self, remarks=remarks)

    def passed_on(self, teller: Viewer, audience: Audience, scene: str = "") -> Self:
        """A player passes on their remarks too. A GM does not, having heard those of every half."""
        told = replace(self, known_to=self.known_to | audience)
        for topic in () if teller.is_gm else get_args(Topic):
            told = told.remarked(topic, self.remark(topic, teller.hears), audience, scene)
        return told

    def shown_to(self, scene: str, audience: Audience) -> Self:
        if scene not in self.shown_in:
            return self
        remarks = tuple(
            replace(each, known_to=each.known_to | audience) if each.scene == scene else each
            for each in self.remarks
        )
        return replace(self, known_to=self.known_to | audience, remarks=remarks)

    def handed_over(self, old_seat: str, new_seat: str) -> Self:
        def now(audience: Audience) -> Audience:
            return audience.handed_over(old_seat, new_seat)

        remarks = tuple(replace(each, known_to=now(each.known_to)) for each in self.remarks)
        return replace(self, known_to=now(self.known_to), remarks=remarks)

    def as_prepared(self) -> Self:
        return replace(self, remarks=(), shown_in=(), known_to=GMS)


def evidence_shown(world: World, scene: str) -> tuple[Evidence, ...]:
    return tuple(item for item in world.filed(Evidence, scene) if scene in item.shown_in)


def evidence_hidden(world: World, scene: str) -> tuple[Evidence, ...]:
    return tuple(item for item in world.filed(Evidence, scene) if scene not in item.shown_in)


def show_evidence(play: Play, evidence: Evidence, scene: Scene, source: str = REVEALED) -> Evidence:
    """`source` says who found it. Only the scene's audience will read that."""
    if not evidence.is_found:
        # Lists then have it in the order found. The order prepared is a secret.
        evidence = replace(evidence, rank=play.next_rank())
    return play.change(
        evidence.remarked("source", source, scene.audience(play), scene.id),
        scenes=tuple(dict.fromkeys((*evidence.scenes, scene.id))),
        shown_in=tuple(dict.fromkeys((*evidence.shown_in, scene.id))),
        known_to=evidence.known_to | scene.audience(play),
    )


def clue_card(evidence: Evidence, verdict: str, *lines: str) -> Card:
    """Tells of evidence as it comes to light, which gives it a moment on the scene."""
    card = Card(evidence.name, verdict, lines=lines, story=evidence.detail)
    return replace(card, occasion="clue", emblem=evidence.shown_emblem)


def discard_evidence(play: Play, evidence: Evidence) -> None:
    set_picture(play, evidence.id, "")
    play.remove(evidence)


def scenes_for(world: World, now: tuple[str, ...]) -> tuple[Option, ...]:
    """Where else something could come out: the live scenes, and then those still to play."""
    scenes = (*world.filed(Scene, "running"), *world.filed(Scene, "prepared"))
    return tuple(
        Option(scene.id, scene.title, detail="on now" if scene.is_on(world) else "")
        for scene in sorted(scenes, key=lambda scene: not scene.is_on(world))
        if scene.id not in now
    )


def removal_field(
    world: World, viewer: Viewer, scenes: tuple[str, ...], *, seen: bool
) -> tuple[Flag, ...]:
    """Unseen evidence can be deleted. Once seen, it can only be taken off the current board."""
    if not seen:
        return (Flag("discarded", "Discard it"),)
    on_board = (scene := scene_seen(world, viewer)) and scene.id in scenes
    return (Flag("shelved", "Take it off this scene's board"),) if on_board else ()
