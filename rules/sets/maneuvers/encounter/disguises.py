"""Disguise shifts Blend, and Acting softens a bad disposition. Each is rolled once in a scene."""

from rules import api
from rules.sets.maneuvers.dice.pools import pool_of
from rules.sets.maneuvers.dice.rolls import PoolRoll
from rules.sets.maneuvers.encounter.bearing import Bearing
from rules.sets.maneuvers.encounter.floor import SocialMove, played, privy, waits_holding_up
from rules.sets.maneuvers.house import ManeuversHouse
from rules.sets.maneuvers.sheet import ACTING, AWARENESS, DISGUISE

BLEND_IN, STAND_OUT, ACT = "blend-in", "stand-out", "act"
GUISES = (
    api.Option(BLEND_IN, "Blend in", detail="(harder to Watch or Read)"),
    api.Option(STAND_OUT, "Stand out", detail="(easier to Impress with)"),
    api.Option(ACT, "Put on an act", detail="(softens a bad disposition)"),
)
DEEDS = {BLEND_IN: "dresses to blend in", STAND_OUT: "dresses to stand out", ACT: "puts on an act"}


class TakeGuise(SocialMove, tag="take-guise"):
    action = "Disguise or act"

    actor: str
    guise: str

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        own = played(world, viewer, cls.scene(world, viewer, about))
        bearings = {actor: Bearing.at(world, about, actor.id) for actor in own}
        able = (actor for actor, now in bearings.items() if None in (now.disguise, now.act))
        return cls.offering(
            about,
            api.who_acts(viewer, able),
            api.Pick("guise", "To", GUISES),
            button="Try it",
            hint="One roll of Disguise and one of Acting hold for the whole scene.",
        )

    def apply(self, play: api.Play) -> None:
        actor, bearing = play.need(api.Actor, self.actor), Bearing.at(play, self.about, self.actor)
        skill, rolled = (ACTING, bearing.act) if self.guise == ACT else (DISGUISE, bearing.disguise)
        if rolled is not None:
            raise api.Refusal(f"{actor.name} has rolled {skill} in this scene already.", "guise")
        if waits_holding_up(play, self.about, actor.id):
            raise api.Refusal(f"{actor.name} is in the middle of something.")
        GuiseRoll.call(
            play,
            self.about,
            f"{actor.acting(play)} {DEEDS[self.guise]}",
            [pool_of(play, self.about, actor.id, AWARENESS, skill)],
            guise=self.guise,
            involves=(actor.id,),
            secret=not actor.pc,
        )


class GuiseRoll(PoolRoll, tag="maneuvers.guise-roll"):
    name = "Disguise or Acting"

    guise: str

    def resolve(self, play: api.Play, ruled: str) -> None:
        (actor,) = self.involves
        tally, bearing = self.tally(play, actor), Bearing.at(play, self.scene, actor)
        points = tally.successes // ManeuversHouse.of(play, self.scene).guise
        if self.guise == ACT:
            play.change(bearing, act=points)
            verdict = f"Offsets up to {points}"
        else:
            shift = points if self.guise == BLEND_IN else -points
            play.change(bearing, disguise=shift)
            verdict = f"Blend {api.signed(shift)}"
        card = api.Card(self.title, verdict, rows=tally.rows(play, public=True))
        play.tell(card, privy(play, self.scene, actor))
