"""A player says what they try, and the GM calls for the roll or lets it happen."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules import api
from rules.sets.free.patterns import Pattern
from rules.sets.free.sheet.definition import LARGEST, Definition
from rules.sets.free.sheet.values import FreeSheet

# It goes on a roll that touches no hidden motive, so that players cannot tell which ones do.
NO_MOTIVE = api.Bonus("no hidden motive", 0)


class Attempt(api.Request, tag="free.try"):
    text: api.FreeText
    rating: api.FreeText = ""

    def prompt(self, world: api.World, viewer: api.Viewer) -> str:
        return f"{world.need(api.Actor, self.actor).name} {self.deed}"

    @property
    def deed(self) -> str:
        return f"tries, with {self.rating}: {self.text}" if self.rating else f"tries: {self.text}"


def _rating_field(world: api.World, actors: list[str], chosen: str = "") -> Iterable[api.Pick]:
    """It shows the values if they are one actor's. A sheet with no ratings needs no field."""
    ratings = FreeSheet.of(world, actors[0]).ratings(world)
    options = (api.Option(k, k, detail="" if actors[1:] else str(v)) for k, v in ratings.items())
    if ratings:
        yield api.Pick("rating", "With", tuple(options), chosen if chosen in ratings else None)


class Try(api.SceneMove, tag="try"):
    action = "Try something"
    roles = api.PLAYERS
    scene_kind = "free"

    actor: str
    text: str
    rating: str = ""

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        cast = cls.scene(world, viewer, about).actors(world)
        waiting = {attempt.actor for attempt in world.filed(Attempt, about)}
        waiting |= {id for roll in world.filed(api.AskedRoll, about) for id in roll.involves}
        who = api.who_acts(viewer, (actor for actor in cast if actor.id not in waiting))
        what = api.Text("text", "What do you try?", example="Talk my way past the porter")
        rating = _rating_field(world, [option.value for option in who.options])
        return cls.offering(about, who, what, *rating, button="Try it")

    def apply(self, play: api.Play) -> None:
        attempt = Attempt(self.text, self.rating, actor=self.actor, scene=self.about, id="")
        attempt = play.change(attempt, id=play.new_id(), involves=(self.actor,))
        name = play.need(api.Actor, self.actor).acting(play)
        play.tell(f"{name} {attempt.deed}", attempt.audience(play))


def _pattern_fields(world: api.World, attempt: Attempt) -> Iterable[api.Field]:
    if not (running := [p for p in reversed(world.filed(Pattern, attempt.scene)) if p.is_running]):
        return
    options = (*(api.Option(each.id, each.name) for each in running), api.Option("", "Nothing"))
    # A pattern is the party's, so an NPC's try counts only if the GM says so.
    usual = running[0].id if world.need(api.Actor, attempt.actor).pc else ""
    yield api.Pick("towards", "Counts towards", options, usual, extra=True)
    for pattern in (each for each in running if each.motives):
        motives = (api.Option(m.name, m.name, detail=api.signed(m.value)) for m in pattern.motives)
        name, when = f"motives.{pattern.id}", f"towards={pattern.id}"
        yield api.Picks(name, "Motives", tuple(motives), when=when, only="GM only")


class CallForRoll(api.Command, tag="call-for-roll"):
    action = "Call for the roll"
    subject_kind = Attempt

    modifiers: tuple[api.Bonus, ...]
    rating: str = ""
    target: int | None = None
    secret_target: bool = False
    towards: str = ""
    motives: dict[str, tuple[str, ...]] = {}  # noqa: RUF012 - by negotiation

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        attempt = api.open_wait(world, viewer, Attempt, about)
        fields: list[api.Field] = [
            replace(field, label="Rating", extra=field.default == attempt.rating)
            for field in _rating_field(world, [attempt.actor], attempt.rating)
        ]
        if (method := Definition.of(world).method).against == "target":
            fields.append(api.Number("target", "Target", method.target or 0, -LARGEST, LARGEST))
            fields.append(api.Flag("secret_target", "Secret target", extra=True))
        fields.append(api.Modifiers("modifiers", "Modifiers", extra=True))
        return cls.offering(about, *fields, *_pattern_fields(world, attempt))

    def forecast(self, world: api.World, viewer: api.Viewer) -> api.Forecast:
        roll = self._roll(world)
        roll.check()
        return roll.forecast(world, viewer)

    def apply(self, play: api.Play) -> None:
        replace(self._roll(play), id=play.new_id()).request(play)
        api.take(play, Attempt, self.about)

    def _roll(self, world: api.World) -> api.AskedRoll:
        attempt, method = world.need(Attempt, self.about), Definition.of(world).method
        if self.rating:
            throw = api.AskedThrow.of_rating(world, FreeSheet.of(world, attempt.actor), self.rating)
        else:
            throw = api.AskedThrow.of_dice(attempt.actor, method, {"rating": 0})
        pattern = world.find(Pattern, self.towards)
        known, hidden = self._motives(pattern) if pattern else ((), ())
        return api.AskedRoll(
            id="",
            scene=attempt.scene,
            throws=(replace(throw.with_bonuses(self.modifiers + known), secret_bonuses=hidden),),
            title=attempt.text,
            target=self.target,
            secret_target=self.secret_target,
            feeds=pattern.feeds(method) if pattern else (),
        )

    def _motives(self, pattern: Pattern) -> tuple[tuple[api.Bonus, ...], tuple[api.Bonus, ...]]:
        """Those that were ticked: the revealed, and the hidden."""
        ticked = [m for m in pattern.motives if m.name in self.motives[pattern.id]]
        known = tuple(api.Bonus(m.name, m.value) for m in ticked if m.revealed)
        hidden = tuple(api.Bonus(m.name, m.value) for m in ticked if not m.revealed)
        cover = (NO_MOTIVE,) if any(not m.revealed for m in pattern.motives) else ()
        return known, hidden or cover


class LetItHappen(api.Command, tag="let-it-happen"):
    action = "It just happens"
    minor = True
    subject_kind = Attempt

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        return cls.offering(api.open_wait(world, viewer, Attempt, about).id)

    def apply(self, play: api.Play) -> None:
        attempt = api.take(play, Attempt, self.about)
        card = api.Card(play.need(api.Actor, attempt.actor).name, "It happens", story=attempt.text)
        play.tell(card, attempt.audience(play))


COMMANDS = (Try, CallForRoll, LetItHappen)
