"""A challenge or a negotiation: two gauges in a race, one fed by successes and one by failures."""

from typing import Annotated, Self

from msgspec.structs import replace

from rules import api

LONGEST = 12
MOST_MOTIVES = 12
CHALLENGE = {"": "Challenge", "success": "Won", "failure": "Lost"}
NEGOTIATION = {"": "Negotiation", "success": "Agreed", "failure": "Talks break down"}
Length = Annotated[int, api.bounded(lowest=1, highest=LONGEST)]


class Motive(api.Bonus):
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
    outcome: api.Tone = ""

    def filed_under(self) -> tuple[str, ...]:
        return (self.owner, *filter(None, self.gauges))

    def as_prepared(self) -> Self:
        motives = tuple(replace(motive, revealed=False) for motive in self.motives)
        return replace(self, motives=motives, gauges=("", ""), outcome="")

    @property
    def has_begun(self) -> bool:
        return any(self.gauges)

    @property
    def is_running(self) -> bool:
        return self.has_begun and not self.outcome

    @property
    def gauge_names(self) -> tuple[str, str]:
        return ("Interest", "Patience") if self.npc else ("Successes", "Failures")

    @property
    def card(self) -> api.Card:
        """All that anyone in the scene knows of it, once it has begun."""
        verdict = (NEGOTIATION if self.npc else CHALLENGE)[self.outcome]
        known = tuple(str(motive) for motive in self.motives if motive.revealed)
        return api.Card(self.name, verdict, self.outcome, lines=known)

    def standing(self, world: api.World) -> api.Tone:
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
        up, down = (
            api.Gauge(name, size, scene=self.owner, reached=("low", "high"), id=play.new_id())
            for name, size in zip(self.gauge_names, (self.successes, self.failures), strict=True)
        )
        if self.npc:
            up = replace(up, low="Unmoved", high="Agrees")
            down = replace(down, low="Walks away", high="Listens", value=down.size)
        play.change(up, tone="success")
        play.change(down, tone="success" if self.npc else "failure", secret=self.secret)
        play.change(self, gauges=(up.id, down.id))
        whom = (f"With {play.need(api.Actor, self.npc).name}",) if self.npc else ()
        self.tell(play, replace(self.card, lines=whom))

    def tell(self, play: api.Play, news: api.Card | str) -> None:
        play.tell(news, play.need(api.Scene, self.owner).audience(play))


def announce_endings(play: api.Play) -> None:
    """Whatever moved a gauge: a roll, the GM's own tick, or an edit of its size."""
    moved = [id for id, part in play.changes.items() if isinstance(part, api.Gauge)]
    for old in {each.id: each for id in moved for each in play.filed(Pattern, id)}.values():
        if (outcome := old.standing(play)) == old.outcome:
            continue
        pattern = play.change(old, outcome=outcome)
        story = pattern.if_won if outcome == "success" else pattern.if_lost
        ending = replace(pattern.card, lines=(), story=story, occasion="ending")
        pattern.tell(play, ending if outcome else f"{pattern.name}: it is not over after all.")
