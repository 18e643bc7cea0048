"""Everything typed into the composer: speech, whispers and free rolls."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.core.cast.actors import Actor, actor_options
from rules.core.chat.mentions import with_mentions
from rules.core.chat.speech import spoken
from rules.core.rolls.free_rolls import ratings_of, refusing_bad_dice, rolled, row
from rules.core.scenes.scene import Scene, Spotlight, playing_elsewhere
from rules.dice.chat import messages as typed
from rules.dice.chat.inline import inline_rolls
from rules.dice.chat.whispers import whisper_target
from rules.engine.commands import ANYONE, Edit
from rules.engine.entries import Manner, Note, Row, Speech, Telling
from rules.engine.forms.fields import Option, Pick, Text
from rules.engine.forms.offers import Offer, Submission
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import EVERYONE, GMS, Audience, Seat, Viewer, gms_and
from rules.engine.text.wording import folded, gist
from rules.engine.world import World

MESSAGE_LIMIT = 10_000
NARRATOR, MYSELF = "narrator", "myself"


class Say(Edit, tag="say"):
    """It is about the scene that its sender was looking at, if any.

    A line meant for a private scene so stays private, even if the GM has just cut away.
    """

    action = "Say"
    roles = ANYONE
    as_typed = True

    voice: str
    text: str

    @classmethod
    def topics(cls, world: World) -> Iterable[str]:
        return [*Spotlight.of(world).live, ""]

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        scene = world.find(Scene, about)
        if about and not (scene and viewer.hears(scene.audience(world))):
            raise Refusal("You are no longer in that scene, so nothing was sent.")
        voices: tuple[Option, ...] = ()
        if viewer.is_gm:
            cast = scene.actors(world) if scene else ()
            voices = (
                *actor_options(actor for actor in cast if not actor.pc),
                Option(NARRATOR, "Narrator"),
                *(Option(actor.id, actor.name, detail="party") for actor in cast if actor.pc),
            )
        elif viewer.role == "player":
            away = playing_elsewhere(world, about) if about else set()
            voices = actor_options(a for a in world.filed(Actor, viewer.seat) if a.id not in away)
        return cls.offering(
            about,
            Pick("voice", "Speak as", (*voices, Option(MYSELF, "Out of character"))),
            Text("text", "Message", limit=MESSAGE_LIMIT, long=True),
        )

    @classmethod
    def audience(cls, world: World, sent: Submission, present: Audience) -> Audience | None:
        """A whisper, a private roll and /ooc name their own, which cannot have changed."""
        with refusing_bad_dice("text"):
            match typed.read_message(str(sent.values.get("text", ""))):
                case typed.Speech() | typed.Emote() | typed.Roll("everyone"):
                    return _hearers(world, sent.about, str(sent.values.get("voice", "")))
        return None

    def apply(self, play: Play) -> None:
        with refusing_bad_dice("text"):
            match typed.read_message(self.text):
                case typed.Speech(text):
                    self._speak(play, text, self.voice, "speech")
                case typed.Emote(text):
                    self._speak(play, text, self.voice, "emote")
                case typed.OutOfCharacter(text):
                    self._speak(play, text, MYSELF, "speech")
                case typed.Whisper(rest):
                    _whisper(play, rest, play.find(Actor, self.voice))
                case typed.Roll(reach, expression):
                    self._roll(play, reach, expression)

    def _speak(self, play: Play, text: str, voice: str, manner: Manner) -> None:
        actor = play.find(Actor, voice)
        text, rolls = _inline(play, text, actor)
        if actor:
            by = play.seat.name if actor.pc else ""
            line = replace(spoken(play, actor, text, self.about, manner), by=by, rolls=rolls)
        elif voice == NARRATOR:
            line = Speech("Narrator", text, "narration", rolls=rolls, scene=self.about)
        else:
            manner = "aside" if manner == "speech" else manner
            line = Speech(play.seat.name, text, manner, rolls=rolls)
        _post(play, line, _hearers(play, self.about, voice))

    def _roll(self, play: Play, reach: typed.Reach, expression: str) -> None:
        actor = play.find(Actor, self.voice)
        title = f"{actor.acting(play) if actor else play.seat.name} rolls"
        card = rolled(play, title, expression, _ratings_for(play, expression, actor))
        if reach == "blind":
            roller = gms_and([play.seat.id])
            made = Note(f"{title} blind, for the GM's eyes.")
            play.write(
                Telling(GMS, card, GMS.label(play)), Telling(roller, made, roller.label(play))
            )
        elif reach == "everyone":
            play.tell(card, _hearers(play, self.about, self.voice))
        else:
            play.tell(card, _private(play, gms=reach == "gm"))


def _hearers(world: World, about: str, voice: str) -> Audience:
    scene = world.find(Scene, about)
    return scene.audience(world) if scene and voice != MYSELF else EVERYONE


def _whisper(play: Play, rest: str, actor: Actor | None) -> None:
    names = {seat.id: seat.name for seat in play.filed(Seat) if gist(seat.name) != "gm"}
    target, text = whisper_target(rest, names | {"": "gm"})
    text, rolls = _inline(play, text, actor)
    audience = _private(play, gms=not target) | Audience(seats=(target,) if target else ())
    _post(play, Speech(play.seat.name, text, "whisper", rolls=rolls), audience)


def _post(play: Play, line: Speech, audience: Audience) -> None:
    play.tell(with_mentions(play, replace(line, seat=play.seat.id), audience), audience)


def _private(play: Play, *, gms: bool) -> Audience:
    return GMS if gms and play.viewer.is_gm else Audience(gms=gms, seats=(play.seat.id,))


def _inline(play: Play, text: str, actor: Actor | None) -> tuple[str, tuple[Row, ...]]:
    text, rolls = inline_rolls(text, play.draw, _ratings_for(play, text, actor))
    return text, tuple(map(row, rolls))


def _ratings_for(world: World, text: str, actor: Actor | None) -> dict[str, int]:
    """Reading every sheet is slow, and few lines name a rating."""
    return ratings_of(world, actor) if "@" in folded(text) else {}
