"""A challenge and its verdict, which are the same whatever rules decide between them."""

from msgspec.structs import replace

from rules.core.casebook.evidence import Evidence
from rules.core.casebook.links import Link, contradiction, show_contradiction
from rules.core.casebook.statements import Statement
from rules.core.cast.actors import Actor, ActorId
from rules.core.chat.speech import spoken
from rules.core.emblems.matcher import emblem_for
from rules.core.scenes.scene import Scene
from rules.engine.entries import Card
from rules.engine.forms.fields import PROSE_LIMIT, Buttons, Option, Text
from rules.engine.parts import Frozen
from rules.engine.play import Play
from rules.engine.text.inline_notes import literal, source_of
from rules.engine.world import World

BOTH = "Two accounts"
VERDICTS = (Option("deny", "It proves nothing"), Option("grant", "It contradicts"))


class Challenge(Frozen):
    actor: ActorId
    statement: str
    against: str  # a clue, or another statement

    def speaker(self, world: World) -> Actor:
        return world.need(Actor, world.need(Statement, self.statement).speaker)

    def title(self, play: Play, scene: Scene) -> str:
        who, speaker = play.need(Actor, self.actor).acting(play), self.speaker(play)
        if speaker.id in scene.cast:
            return f"{who} confronts {speaker.name}"
        return f"{who} questions {speaker.name}'s story"

    def quote(self, world: World) -> str:
        clue = world.find(Evidence, self.against)
        against = clue.name if clue else world.need(Statement, self.against).cited(world)
        return literal(f"{world.need(Statement, self.statement).quote} Against it: {against}")

    def prepared(self, world: World) -> Link | None:
        """The plot's link between the two. Only a GM may learn whether there is one."""
        return contradiction(world, self.statement, self.against)

    def plot_says(self, world: World) -> str:
        return f"Your plot has {'this' if self.prepared(world) else 'no such'} contradiction."

    def verdict_fields(
        self, world: World, scene: Scene, *more: Option
    ) -> tuple[Text, Text, Buttons]:
        """For the GM: a `reaction` if it holds, a `rebuttal` if not, and the `ruling`."""
        link = self.prepared(world)
        reacting, rebutting = self._voice(world, scene, link), self._voice(world, scene, None)
        reaction = _words("reaction", reacting, link.reaction if link else "")
        return (
            replace(reaction, extra=not link),
            replace(_words("rebuttal", rebutting, ""), extra=bool(link)),
            Buttons("ruling", "Ruling", (*more, *VERDICTS), "grant" if link else "deny"),
        )

    def conclude(self, play: Play, scene: Scene, words: str, *, holds: bool) -> None:
        """Tells the scene. A challenge that fails reads nothing of the plot."""
        link = show_contradiction(play, self.statement, self.against, scene) if holds else None
        card, voice = self._card(play, holds=holds), self._voice(play, scene, link)
        audience = scene.audience(play)
        play.tell(replace(card, lines=(words,)) if words and not voice else card, audience)
        if words and voice:
            play.tell(spoken(play, voice, words, scene.id), audience)

    def _card(self, world: World, *, holds: bool) -> Card:
        story = world.need(Statement, self.statement).cited(world)
        if clue := world.find(Evidence, self.against):
            title, emblem = clue.name, clue.shown_emblem
        else:
            title, emblem = BOTH, emblem_for(BOTH, "clue")
            story = f"{story} · {world.need(Statement, self.against).cited(world)}"
        if not holds:
            return Card(title, "Proves nothing", "failure", story=story)
        return Card(title, "Contradiction", "success", story=story, occasion="clue", emblem=emblem)

    def _voice(self, world: World, scene: Scene, link: Link | None) -> Actor | None:
        """The NPC who answers, if there. A link's reaction is that of the speaker it points at."""
        broken = link and world.find(Statement, link.target)
        speaker = world.need(Actor, broken.speaker) if broken else self.speaker(world)
        return speaker if speaker.id in scene.cast and not speaker.pc else None


def _words(name: str, voice: Actor | None, prepared: str) -> Text:
    label, words = (
        (f"{voice.name}'s {name}", prepared) if voice else (f"Note in place of a {name}", "")
    )
    return Text(name, label, words, max(PROSE_LIMIT, len(source_of(words))), False, long=True)
