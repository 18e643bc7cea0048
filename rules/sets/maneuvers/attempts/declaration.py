"""The speaker's move. One form serves every maneuver, which keeps the dock small."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from msgspec.structs import replace

from rules import api
from rules.sets.maneuvers import sheet, tips
from rules.sets.maneuvers.attempts.attempt import FEWEST_SECTIONS, MOST_SECTIONS, Attempt, Terms
from rules.sets.maneuvers.attempts.resolution import call_for_dice
from rules.sets.maneuvers.attempts.rulings import Declared
from rules.sets.maneuvers.attempts.veils import is_prepared_in_secret, is_veiled, knowers
from rules.sets.maneuvers.dice.banked_dice import BankedDice, check_banked
from rules.sets.maneuvers.dice.forecasts import forecast_of
from rules.sets.maneuvers.encounter.bearing import Bearing
from rules.sets.maneuvers.encounter.floor import (
    Floor,
    FloorMove,
    commanded,
    present,
    speaker_in,
    waits_holding_up,
)
from rules.sets.maneuvers.encounter.setting import Setting
from rules.sets.maneuvers.house import ManeuversHouse
from rules.sets.maneuvers.moves.catalogue import MANEUVERS, ORATION, SEDUCE, WATCH
from rules.sets.maneuvers.moves.maneuver import Maneuver


def _when(rules: Iterable[Maneuver]) -> str:
    return "maneuver=" + "|".join(rule.key for rule in rules)


RULES = tuple(MANEUVERS.values())
ASKED = {term: _when(r for r in RULES if term in r.asks) for term in Terms.__struct_fields__}
SPOKEN = _when(rule for rule in RULES if not rule.aside)
AIMED = _when(rule for rule in RULES if rule is not WATCH)
ORDER_OF_PLAY = (
    replace(tips.ROLL_FIRST, when=ASKED["topic"]),
    replace(tips.SPEAK_FIRST, when=_when(r for r in RULES if not (r.aside or "topic" in r.asks))),
)
SKILLS = api.named(sheet.SKILLS)
ALTERNATIVES = (sheet.AWARENESS, sheet.PROWESS, sheet.CHARISMA, sheet.DECEIT, sheet.STRENGTH)
EYES = (api.Option("", "The usual skill"), *SKILLS)


@cache
def _choices(*, seduce: bool, grouped: bool) -> api.Pick:
    rules = (rule for rule in RULES if seduce or rule is not SEDUCE)
    options = tuple(api.Option(rule.key, rule.name, detail=rule.group * grouped) for rule in rules)
    return api.Pick("maneuver", "Maneuver", options)


@lru_cache(maxsize=256)
def _term_fields(ratings: tuple[api.Bonus, ...], banked: int) -> tuple[api.Field, ...]:
    """Where there is a choice of rating, the actor's best is preselected."""

    def best(term: str, label: str, *names: str) -> api.Pick:
        highest = max((r for r in ratings if r.name in names), key=lambda r: r.value).name
        return api.Pick(f"terms.{term}", label, api.named(names), highest, when=ASKED[term])

    return (
        api.Pick("terms.eye", "Looking with", EYES, when=ASKED["eye"]),
        api.Flag("terms.plain", "For nothing specific", when=ASKED["plain"]),
        api.Text(
            "terms.topic",
            "Topic",
            limit=api.NAME_LIMIT,
            required=False,
            example="or empty, for anything",
            when=ASKED["topic"],
        ),
        best("manner", "Skill", sheet.CHARISMA, sheet.DECEIT),
        best("attribute", "Attribute", sheet.AWARENESS, sheet.PROWESS),
        best("means", "Means", sheet.DECEIT, sheet.STRENGTH),
        api.Flag("terms.violence", "With violence", when=ASKED["violence"]),
        api.Flag("terms.backed", "Back it with a background roll", when=ASKED["backed"]),
        api.Pick(
            "terms.background", "Background", SKILLS, sheet.STREETWISE, when=ASKED["background"]
        ),
        BankedDice("terms.banked", "Banked dice", 0, 0, banked, when=ASKED["banked"]),
        api.Number(
            "terms.sections",
            "Sections",
            FEWEST_SECTIONS,
            FEWEST_SECTIONS,
            MOST_SECTIONS,
            when=ASKED["sections"],
        ),
        api.Text(
            "terms.points",
            "Their points",
            limit=api.PROSE_LIMIT,
            required=False,
            example="a greeting; the toll is theft; march with me",
            when=ASKED["points"],
        ),
    )


class MakeManeuver(FloorMove, api.Scarce, tag="maneuver"):
    action = "Maneuver"

    actor: str
    maneuver: str
    subjects: tuple[str, ...]
    words: str
    terms: dict[str, Any]

    @classmethod
    def concerns(cls, world: api.World, viewer: api.Viewer, scene: str) -> bool:
        """While the speaker's own player is here, the GM gets the form only by asking for it."""
        speaker = speaker_in(world, scene)
        if not speaker:
            return True
        return not speaker.is_attended(world) if viewer.is_gm else speaker.obeys(viewer)

    @classmethod
    def supply(cls, world: api.World, scene: api.Scene, actor: str) -> api.Supply | None:
        """For bots: the floor is a supply of one, unless it was handed to them."""
        floor = Floor.of(world, scene.id)
        return None if floor.speaker == actor and not floor.opening else api.ONLY_ONE

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        scene, floor = cls.moment(world, viewer, about)
        if floor.speaker:
            speakers = [cls.speaker_ready(world, viewer, floor)]
        else:
            own = commanded(world, viewer, scene)
            speakers = [actor for actor in own if not waits_holding_up(world, scene.id, actor.id)]
        who = api.who_acts(viewer, speakers)
        me = world.need(api.Actor, who.default)
        others = api.whom_to_address(world, who, present(world, scene))
        likely = floor.subjects or tuple(other.id for other in others[:1] if other != me)
        banked = max(Bearing.at(world, scene.id, option.value).banked for option in who.options)
        stands_in = viewer.is_gm and floor.speaker and me.is_attended(world)
        player = me.player(world) if stands_in else None
        return cls.offering(
            about,
            who,
            _choices(seduce=ManeuversHouse.of(world).seduce, grouped=not player),
            api.Picks("subjects", "To", api.actor_options(others), likely, when=AIMED),
            *_term_fields(sheet.rated(world, scene.id, me.id, *ALTERNATIVES), banked),
            api.Text("words", "Say", required=False, example="or speak it aloud", when=SPOKEN),
            label=f"Speak for {me.name}" if player else cls.action,
            button="Try it",
            hint=f"You are standing in for {player.name}." if player else "",
            tips=ORDER_OF_PLAY,
        )

    def forecast(self, world: api.World, viewer: api.Viewer) -> api.Forecast:
        attempt = self._attempt(world, self.moment(world, viewer, self.about)[0])
        heading = MANEUVERS[self.maneuver].aim(attempt)
        if not viewer.is_gm and is_veiled(world, attempt):
            heading += " Only you and the GM will know which kind of talk it is."
        return forecast_of(world, viewer, attempt, heading)

    def apply(self, play: api.Play) -> None:
        scene, floor = self.moment(play, play.viewer, self.about)
        attempt, rule = self._attempt(play, scene), MANEUVERS[self.maneuver]
        speaker, play.name = play.need(api.Actor, self.actor), rule.name
        if (name := speaker.acting(play)) != speaker.name:
            play.tell(f"{name} tries: {rule.name}.", knowers(play, attempt))
        if not rule.aside:
            self._take_floor(play, floor, attempt)
        if self.words and not rule.aside:
            said = api.spoken(play, speaker, self.words, scene.id)
            play.tell(said, scene.audience(play))
        if rule.ruling(play, attempt):
            play.put(
                Declared(
                    attempt,
                    id=play.new_id(),
                    scene=scene.id,
                    involves=attempt.involves,
                    secret=is_prepared_in_secret(play, attempt),
                    actor=speaker.id,
                )
            )
        else:
            call_for_dice(play, attempt)

    @staticmethod
    def _take_floor(play: api.Play, floor: Floor, attempt: Attempt) -> None:
        turn = play.new_id()
        play.change(
            floor, turn=turn, speaker=attempt.speaker, subjects=attempt.subjects, opening=None
        )

    def _attempt(self, world: api.World, scene: api.Scene) -> Attempt:
        rule, speaker = MANEUVERS[self.maneuver], world.need(api.Actor, self.actor)
        chosen = (actor.id for actor in present(world, scene)) if rule is WATCH else self.subjects
        subjects = tuple(id for id in chosen if id != speaker.id)
        if not subjects and not (rule is ORATION and Setting.of(world, scene.id).crowd):
            raise api.Refusal(f"{rule.name} needs someone besides {speaker.name}.", "subjects")
        terms = Terms(**{term: self.terms[term] for term in rule.asks})
        check_banked(terms.banked, Bearing.at(world, scene.id, speaker.id).banked, "terms.banked")
        attempt = Attempt(rule.key, scene.id, speaker.id, subjects, terms)
        rule.check(attempt)
        return attempt
