"""A challenge or a negotiation: two gauges in a race, one fed by successes and one by failures."""

from typing import Annotated, Literal, Self

from msgspec.structs import replace

from rules import api

LONGEST = 12
MOST_MOTIVES = 12
Length = Annotated[int, api.bounded(lowest=1, highest=LONGEST)]
Outcome = Literal["", "success", "failure"]


class Motive(api.Frozen):
    name: api.Name
    value: api.SmallNumber
    revealed: bool = False


class Pattern(api.SceneItem, tag="free.pattern"):
    in_adventure = True
    interlocked = ("gauges", "outcome")

    name: api.FreeText
    successes: Length = 5
    failures: Length = 3
    secret: bool = False  # whether the gauge of failures is
    npc: api.ActorId = ""  # whom a negotiation is with. A challenge has nobody.
    motives: Annotated[tuple[Motive, ...], api.bounded(items=MOST_MOTIVES)] = ()
    if_won: api.FreeText = ""
    if_lost: api.FreeText = ""
    gauges: tuple[str, str] = ("", "")  # once it has begun. The GM may since have removed either.
    outcome: Outcome = ""

    def filed_under(self) -> tuple[str, ...]:
        return (self.owner, *filter(None, self.gauges))

    def as_prepared(self) -> Self:
        motives = tuple(replace(motive, revealed=False) for motive in self.motives)
        return replace(self, motives=motives, gauges=("", ""), outcome="")

    @property
    def noun(self) -> str:
        return "Negotiation" if self.npc else "Challenge"

    @property
    def has_begun(self) -> bool:
        return any(self.gauges)

    @property
    def verdict(self) -> str:
        won, lost = ("Agreed", "Talks break down") if self.npc else ("Won", "Lost")
        return {"success": won, "failure": lost, "": ""}[self.outcome]

    def standing(self, world: api.World) -> Outcome:
        """An outcome holds for as long as the gauge that decided it stays at its end."""
        progress, setback = (world.find(api.Gauge, id) for id in self.gauges)
        won = progress and progress.is_full
        lost = setback and setback.end == ("low" if self.npc else "high")
        if lost and (not won or self.outcome == "failure"):
            return "failure"
        return "success" if won else ""

    def feeds(self, method: api.RollMethod) -> tuple[api.Feed, ...]:
        """A success is worth its result's ticks, or one if the game gives none."""
        progress, setback = self.gauges
        has_ticks = any(band.ticks for band in method.bands)
        gain = api.Feed(progress, "ticks" if has_ticks else "success")
        return gain, api.Feed(setback, "failure", -1 if self.npc else 1)

    def begin(self, play: api.Play) -> None:
        # Both ends count as reached, so that only the pattern announces how it ended.
        blank = api.Gauge("", scene=self.owner, reached=("low", "high"), id="")
        progress = replace(blank, name="Successes", size=self.successes, tone="success")
        setback = replace(blank, name="Failures", size=self.failures, tone="failure")
        aim = "Try anything that would help."
        if self.npc:
            npc = play.need(api.Actor, self.npc).name
            progress = replace(progress, name="Interest", low="Unmoved", high="Agrees")
            setback = replace(setback, name="Patience", low="Walks away", high="Listens")
            setback = replace(setback, value=self.failures, tone="success")
            aim = f"Win {npc} over before their patience runs out."
        progress = play.put(replace(progress, id=play.new_id()))
        setback = play.put(replace(setback, id=play.new_id(), secret=self.secret))
        play.change(self, gauges=(progress.id, setback.id))
        self.tell(play, api.Card(self.name, self.noun, lines=(aim,)))

    def tell(self, play: api.Play, news: api.Card | str) -> None:
        play.tell(news, play.need(api.Scene, self.owner).audience(play))


def running_in(world: api.World, scene: str) -> list[Pattern]:
    """The newest first."""
    patterns = reversed(world.filed(Pattern, scene))
    return [pattern for pattern in patterns if pattern.has_begun and not pattern.outcome]


def announce_endings(play: api.Play) -> None:
    """Whatever moved a gauge: a roll, the GM's own tick, or an edit of its size."""
    moved = [id for id, part in play.changes.items() if isinstance(part, api.Gauge)]
    for old in {each.id: each for id in moved for each in play.filed(Pattern, id)}.values():
        if (outcome := old.standing(play)) == old.outcome:
            continue
        pattern = play.change(old, outcome=outcome)
        story = pattern.if_won if outcome == "success" else pattern.if_lost
        ending = api.Card(pattern.name, pattern.verdict, outcome, story=story, occasion="ending")
        pattern.tell(play, ending if outcome else f"{pattern.name}: it is not over after all.")
