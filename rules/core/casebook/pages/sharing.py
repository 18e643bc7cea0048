"""What one half of a split party learns is theirs until one of them shares it."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.casebook.evidence import Evidence
from rules.core.casebook.pages.facts import SharedFacts
from rules.core.casebook.pages.notes import notes_read, readers
from rules.core.casebook.pages.revealed import known_facts
from rules.core.casebook.sightings import sight
from rules.core.casebook.statements import Statement
from rules.core.casebook.subjects import (
    knowers,
    known_links,
    known_subject,
    subject_ids,
)
from rules.core.casebook.theories import Theory
from rules.engine.commands import Command
from rules.engine.forms.offers import Offer, Submission
from rules.engine.parts import Part
from rules.engine.play import Play
from rules.engine.refusal import Refusal
from rules.engine.seats import EVERYONE, Audience, Viewer
from rules.engine.world import World


def is_unshared(world: World, viewer: Viewer, id: str) -> bool:
    """Whether this seat knows something of it that not everyone does."""
    return not _is_public(world, id) or any(_made_public(world, viewer, id))


def _is_public(world: World, id: str) -> bool:
    return knowers(world, world.part(id)).everyone


def _made_public(world: World, viewer: Viewer, id: str) -> Iterator[Part]:
    """The parts that sharing it would change. Whatever this seat does not know stays as it is."""
    match part := world.part(id):
        case Evidence() if (told := part.passed_on(viewer, EVERYONE)) != part:
            yield told
        case Theory() if not part.known_to.everyone:
            yield replace(part, known_to=EVERYONE)
        case Statement():
            marks = {m: EVERYONE if viewer.hears(by) else by for m, by in part.marks.items()}
            if (public := replace(part, heard_by=EVERYONE, marks=marks)) != part:
                yield public
    facts = [f.id for f in known_facts(world, viewer, id) if not f.known_to.everyone]
    notes = [
        n.id for n in notes_read(world, viewer, id) if n.text and not readers(world, n).everyone
    ]
    if facts or notes:
        shared = SharedFacts.of(world, id)
        yield replace(shared, ids=(*shared.ids, *facts, *notes))
    for link in known_links(world, viewer, id):
        # A link to an unshared subject stays private, or it would show when the others find that.
        if not link.known_to.everyone and _is_public(world, link.other_end(id)):
            yield replace(link, known_to=EVERYONE)


class Share(Command, tag="share"):
    action = "Share with everyone"
    table_wide = True
    roles = frozenset({"player"})

    @classmethod
    def topics(cls, world: World) -> list[str]:
        return subject_ids(world)

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        known_subject(world, viewer, about)
        if not is_unshared(world, viewer, about):
            raise Refusal("Everyone knows that already.")
        return cls.offering(about)

    @classmethod
    def audience(cls, world: World, sent: Submission, present: Audience) -> Audience | None:
        return None  # It reaches everyone from any scene, as its button says.

    def apply(self, play: Play) -> None:
        name, teller = known_subject(play, play.viewer, self.about).name, play.seat.name
        if statement := play.find(Statement, self.about):
            name = statement.cited(play)
            sight(play, statement.speaker, EVERYONE, told_by=teller)
        if not play.find(Theory, self.about):
            sight(play, self.about, EVERYONE, told_by=teller)
        for part in tuple(_made_public(play, play.viewer, self.about)):
            play.put(part)
        play.tell(f"{teller} shares a page of the casebook: {name}")
