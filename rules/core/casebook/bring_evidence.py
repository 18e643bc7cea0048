"""Evidence that is known from one scene is laid out in another."""

from collections.abc import Iterator

from rules.core.casebook.evidence import Evidence, show_evidence
from rules.core.casebook.sightings import in_order_learned
from rules.core.scenes.moves import SceneMove
from rules.core.scenes.scene import Scene
from rules.engine.commands import PLAYERS
from rules.engine.forms.fields import Option, Picks
from rules.engine.forms.offers import Offer
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import GMS, Viewer
from rules.engine.text.wording import listed
from rules.engine.world import World


def bring_in(play: Play, item: Evidence, scene: Scene) -> Evidence:
    told = item.passed_on(play.viewer, scene.audience(play), scene.id)
    return show_evidence(play, told, scene, source="")


def evidence_to_bring(world: World, viewer: Viewer, scene: str) -> Iterator[Evidence]:
    return (
        item
        for item in world.filed(Evidence)
        if viewer.hears(item.known_to)
        and scene not in (item.scenes if viewer.is_gm else item.shown_in)
    )


class BringEvidence(SceneMove, tag="bring-evidence"):
    action = "Bring in evidence"
    roles = PLAYERS

    evidence: tuple[str, ...]

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        cls.scene(world, viewer, about)
        options = tuple(
            Option(item.id, item.name, detail="not yet revealed" if item.known_to == GMS else "")
            for item in in_order_learned(world, viewer, evidence_to_bring(world, viewer, about))
        )
        if not options:
            raise Refusal("There is no evidence from other scenes yet.")
        return cls.offering(about, Picks("evidence", "Evidence", options, required=True))

    def apply(self, play: Play) -> None:
        scene = play.need(Scene, self.about)
        names = []
        for item in (play.need(Evidence, id) for id in self.evidence):
            if item.known_to == GMS:
                play.change(item, scenes=(*item.scenes, scene.id))
            else:
                names.append(bring_in(play, item, scene).name)
        if names:
            play.tell(f"{play.seat.name} brings in {listed(names)}.", scene.audience(play))
