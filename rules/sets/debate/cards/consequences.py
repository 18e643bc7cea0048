"""What a play comes to, once its dice are known: WP, effects, the counter, and one log card."""

from collections.abc import Iterator
from typing import Annotated

from rules import api
from rules.sets.debate.cards.hands import draw
from rules.sets.debate.cards.pools import Trigger, Voice, in_force
from rules.sets.debate.debate import Playing, place, set_counter
from rules.sets.debate.library.effects import Effect, Moment
from rules.sets.debate.library.items import Card
from rules.sets.debate.library.text import size
from rules.sets.debate.state import Edge


class Bout(api.Frozen):
    """How a play went against one of its targets."""

    target: str
    reaction: Card | None = None
    landed: bool = True
    damage: int = 0
    rows: tuple[api.Row, ...] = ()


class Exchange(api.Frozen):
    actor: api.ActorId
    called: str  # the actor's name in the log
    card: Card
    targets: api.ActorIds
    forced: bool = False
    bouts: Annotated[tuple[Bout, ...], api.FEW] = ()  # the last may be still under way

    def attack(self, bout: Bout) -> Voice:
        return Voice(self.actor, self.card, bout.reaction)

    def defence(self, bout: Bout) -> Voice:
        return Voice(bout.target, bout.reaction, self.card)


class _Firing(api.Frozen):
    bearer: str
    other: str
    trigger: Trigger
    sway: int  # what its movement of the counter is multiplied by


def conclude(debate: Playing, exchange: Exchange) -> list[str]:
    """Returns those whom the play forces to turn on an ally."""
    # Conditions are all read before anything changes, and the counter moves once.
    firings = list(_firings(debate, exchange))
    stood, before = debate.standing(), debate.score.counter
    lines = [line for bout in exchange.bouts for line in _outcome(debate, exchange, bout)]
    notches = sum(f.sway * f.trigger.effect.amount for f in firings if _moves_counter(f))
    lines += filter(None, [_happen(debate, f) for f in firings if not _moves_counter(f)])
    lines += [f"{debate.name(id)} is defeated." for id in stood if not debate.stands(id)]
    if notches:
        way = f"{abs(notches)} toward {'victory' if notches > 0 else 'defeat'}"
        lines.append(
            f"The counter moves {way}, to {api.signed(set_counter(debate, before + notches))}."
        )
    debate.world.tell(_report(debate, exchange, tuple(lines)), debate.audience)
    return [firing.other for firing in firings if firing.trigger.effect.does == "force"]


def _moves_counter(firing: _Firing) -> bool:
    return firing.trigger.effect.does == "counter"


def _firings(debate: Playing, exchange: Exchange) -> Iterator[_Firing]:
    actor, hostile = exchange.actor, exchange.card.kind == "hostile"
    on_ally = hostile and debate.are_allies(actor, exchange.targets[0])
    spent: list[Trigger] = []  # what the actor gains by a play, it gains once for all its targets
    for bout in exchange.bouts:
        result: Moment = "" if not hostile else "lands" if bout.landed else "fails"
        due = [t for t in _due(debate, exchange.attack(bout), ("", result)) if t not in spent]
        spent += (trigger for trigger in due if not trigger.effect.on_other)
        yield from (_Firing(actor, bout.target, t, -1 if on_ally else 1) for t in due)
        if hostile:
            sway = 1 if exchange.forced or not on_ally else 0
            moments: tuple[Moment, ...] = ("", "struck" if bout.landed else "rebuts")
            for trigger in _due(debate, exchange.defence(bout), moments):
                # A talent with no moment of its own belongs to its bearer's Actions.
                if trigger.effect.moment or trigger.carrier != "passive":
                    yield _Firing(bout.target, actor, trigger, sway)


def _due(debate: Playing, voice: Voice, moments: tuple[Moment, ...]) -> list[Trigger]:
    triggers = (t for t in in_force(debate, voice) if t.effect.moment in moments)
    return [trigger for trigger in triggers if not trigger.effect.is_immediate(trigger.carrier)]


def _outcome(debate: Playing, exchange: Exchange, bout: Bout) -> Iterator[str]:
    if exchange.card.kind != "hostile":
        return
    name = debate.name(bout.target)
    yield (
        f"{name} answers with {bout.reaction.name}." if bout.reaction else f"{name} does not react."
    )
    if bout.landed and exchange.card.impact:
        yield f"{name} loses {-_change_will(debate, bout.target, -bout.damage)} WP."


def _change_will(debate: Playing, actor: str, change: int) -> int:
    footing = debate.footing(actor)
    will = min(max(footing.will + change, 0), debate.kit(actor).full_will)
    debate.world.change(footing, will=will)
    return will - footing.will


def _happen(debate: Playing, firing: _Firing) -> str:
    """Returns what happened, if anything did. Nothing happens to the defeated."""
    effect, pair = firing.trigger.effect, (firing.bearer, firing.other)
    subject, anchor = reversed(pair) if effect.on_other else pair
    deed = _deed(debate, firing.trigger, subject, anchor) if debate.stands(subject) else ""
    return deed and f"{debate.name(subject)} {deed} ({firing.trigger.source})."


def _deed(debate: Playing, trigger: Trigger, subject: str, anchor: str) -> str:
    play, effect, footing = debate.world, trigger.effect, debate.footing(subject)
    match effect.does:
        case "damage":
            return f"loses {-_change_will(debate, subject, -effect.amount)} WP"
        case "heal":
            gained = _change_will(debate, subject, effect.amount)
            return f"regains {gained} WP" if gained else ""
        case "draw":
            drawn = sum(draw(debate, subject) for _ in range(effect.amount))
            return f"draws {api.counted(drawn, 'card')}" if drawn else ""
        case "bonus":
            edge = Edge(trigger.source, effect)
            play.change(footing, edges=(*(e for e in footing.edges if e != edge), edge))
            return f"has {size(effect)} to the next {effect.test}"
        case "move":
            if subject == debate.initiative.acting:
                play.change(debate.turn, moves=debate.turn.moves + effect.amount)
            else:
                play.change(footing, saved_moves=footing.saved_moves + effect.amount)
            return f"gains {api.counted(effect.amount, 'Move')}"
        case "force":
            return "must turn on an ally"
    return _shift(debate, effect, subject, anchor)


def _shift(debate: Playing, effect: Effect, subject: str, anchor: str) -> str:
    """It is no Move, so nobody can block it."""
    stage, at, way = debate.stage, debate.positions.at, 1 if effect.does == "push" else -1
    distances, position = stage.distances(at[anchor]), at[subject]
    for _ in range(effect.amount):
        wanted = distances[position] + way
        position = next((p for p in stage.neighbours(position) if distances[p] == wanted), position)
    place(debate, subject, position)
    return f"ends up at {stage.name(position)}" if position != at[subject] else ""


def _report(debate: Playing, exchange: Exchange, lines: tuple[str, ...]) -> api.Card:
    names = api.listed([debate.name(id) for id in exchange.targets if id != exchange.actor])
    title = f"{exchange.called}: {exchange.card.name}{names and ' on '}{names}"
    if exchange.card.kind != "hostile":
        return api.Card(title, lines=lines)
    words, landed = debate.terms.wording, any(bout.landed for bout in exchange.bouts)
    # The card's colour says whether this is good for the party, whoever played.
    welcome = landed != debate.kit(exchange.targets[0]).party
    return api.Card(
        f"{title}, forced" if exchange.forced else title,
        words.lands if landed else words.rebutted,
        "success" if welcome else "failure",
        tuple(row for bout in exchange.bouts for row in bout.rows),
        lines,
    )
