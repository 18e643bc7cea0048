"""A player's challenge, and the GM's ruling on it in a kind that has no rule of its own."""

from collections.abc import Iterable, Sequence

from rules.core.casebook.bring_evidence import bring_in
from rules.core.casebook.confront.challenge import Challenge
from rules.core.casebook.evidence import Evidence
from rules.core.casebook.statements import Statement
from rules.core.casebook.subjects import Subject, known_subjects
from rules.core.cast.actors import Actor, who_acts
from rules.core.kinds.lookup import kind_of
from rules.core.scenes.scene import Scene, scene_seen
from rules.core.scenes.waits import Request, open_wait, take
from rules.engine.commands import PLAYERS, Command
from rules.engine.entries import Card
from rules.engine.forms.fields import Option, Pick
from rules.engine.forms.offers import Offer
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import Viewer
from rules.engine.world import World


class Confrontation(Request, tag="confrontation"):
    challenge: Challenge

    def prompt(self, world: World, viewer: Viewer) -> str:
        name, speaker = world.need(Actor, self.actor).name, self.challenge.speaker(world)
        return f"{name} challenges {speaker.name}'s story\n{self.challenge.quote(world)}"


class Confront(Command, tag="confront"):
    """It is about nothing, or about what to preselect: ids with commas between them."""

    action = "Confront"
    roles = PLAYERS

    actor: str
    statement: str
    against: str

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        party = (actor for actor in _scene(world, viewer).actors(world) if actor.pc)
        who = who_acts(viewer, party)
        known = known_subjects(world, viewer, (Evidence, Statement))[::-1]
        said = [each for each in known if each.sort == "statement"]
        clues = [each for each in known if each.sort == "clue"]
        speakers = {each.id: world.need(Statement, each.id).speaker for each in said}
        others = [s for s in said if who.options[1:] or speakers[s.id] != who.default]
        if not others:
            raise Refusal("Nobody has made a statement that you could confront.")
        wanted = about.split(",")
        theirs = (id for id, speaker in speakers.items() if speaker in wanted)
        statement = _pick("statement", "Statement", others, (*wanted, *theirs))
        rest = [each.id for each in (*clues, *said) if each.id != statement.default]
        if not rest:
            raise Refusal("You need a clue, or another statement, to set against it.")
        likely = (*(id for id in wanted if id in rest), *rest)
        # While the statement is still to be chosen, any of them may be set against it.
        is_chosen = statement.is_settled or statement.default in wanted
        usable = [each for each in (*clues, *said) if each.id in rest or not is_chosen]
        against = _pick("against", "Against it", usable, likely)
        hint = "Everyone in the scene will learn of both."
        return cls.offering(about, who, statement, against, hint=hint)

    def apply(self, play: Play) -> None:
        scene, actor = _scene(play, play.viewer), play.need(Actor, self.actor)
        challenge = Challenge(actor.id, self.statement, self.against)
        if self.statement == self.against:
            raise Refusal("Set something else against it.", "against")
        if challenge.speaker(play) == actor:
            raise Refusal(f"That is {actor.name}'s own statement.", "statement")
        _lay_out(play, scene, self.statement)
        _lay_out(play, scene, self.against)
        if not kind_of(play, scene).confronted(play, scene, challenge):
            _ask_the_gm(play, scene, challenge)


def _scene(world: World, viewer: Viewer) -> Scene:
    if scene := scene_seen(world, viewer):
        return scene
    raise Refusal("You can confront someone once you are in a scene.")


def _pick(name: str, label: str, subjects: Sequence[Subject], likely: Iterable[str]) -> Pick:
    """The likeliest comes first, and so is in view however long the list is."""
    options = {each.id: Option(each.id, each.name, detail=each.caption) for each in subjects}
    order = dict.fromkeys((*(id for id in likely if id in options), *options))
    return Pick(name, label, tuple(options[id] for id in order))


def _lay_out(play: Play, scene: Scene, id: str) -> None:
    """The scene learns of it. It joins the board only in a kind that keeps a record."""
    audience, has_board = scene.audience(play), kind_of(play, scene).keeps_record
    match part := play.part(id):
        case Evidence() if has_board:
            bring_in(play, part, scene)
        case Evidence():
            play.put(part.passed_on(play.viewer, audience))
        case Statement():
            scenes = dict.fromkeys((*part.scenes, scene.id) if has_board else part.scenes)
            play.change(part, scenes=tuple(scenes), heard_by=audience | (part.heard_by or audience))


def _ask_the_gm(play: Play, scene: Scene, challenge: Challenge) -> None:
    actor = play.need(Actor, challenge.actor)
    if any(waiting.actor == actor.id for waiting in play.filed(Confrontation, scene.id)):
        raise Refusal(f"The GM has yet to rule on {actor.name}'s last challenge.")
    id = play.new_id()
    play.put(Confrontation(challenge, id=id, scene=scene.id, actor=actor.id))
    card = Card(challenge.title(play, scene), "Attempt", lines=(challenge.quote(play),))
    play.tell(card, scene.audience(play))


class RuleConfrontation(Command, tag="rule-confrontation"):
    action = "Ruling on a confrontation"
    subject_kind = Confrontation

    reaction: str
    rebuttal: str
    ruling: str

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        wait = open_wait(world, viewer, Confrontation, about)
        fields = wait.challenge.verdict_fields(world, world.need(Scene, wait.scene))
        return cls.offering(about, *fields, hint=wait.challenge.plot_says(world))

    def apply(self, play: Play) -> None:
        wait, holds = take(play, Confrontation, self.about), self.ruling == "grant"
        words = self.reaction if holds else self.rebuttal
        wait.challenge.conclude(play, play.need(Scene, wait.scene), words, holds=holds)
