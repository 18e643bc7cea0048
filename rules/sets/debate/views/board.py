"""The axis and the Stage. Nothing here is secret, so every seat is served by one view."""

from rules import api
from rules.sets.debate.cards.exchange import Challenge
from rules.sets.debate.course.blocking import Passing
from rules.sets.debate.course.corrections import left_to_judge
from rules.sets.debate.course.endings import VERDICTS, aftermath, reason
from rules.sets.debate.debate import Reading, summary
from rules.sets.debate.library.terms import Ending, Wording
from rules.sets.debate.library.text import size
from rules.sets.debate.objectives import as_goal
from rules.sets.debate.professions import has_yet_to_choose
from rules.sets.debate.state import Stance
from rules.sets.debate.waits import Call


class Token(api.Frozen):
    id: str
    name: str
    colour: int
    portrait: str
    party: bool
    will: int
    acting: bool


class Axis(api.Frozen):
    reach: int
    counter: int

    @property
    def percent(self) -> int:
        """How far the counter is from defeat to victory."""
        return round(50 + 50 * self.counter / self.reach)

    @property
    def labels(self) -> tuple[str, ...]:
        """Defeat, the counter, and victory."""
        return tuple(map(api.signed, (-self.reach, self.counter, self.reach)))


class Goals(api.Frozen):
    win: str
    lose: str


class Finale(api.Frozen):
    result: str
    verdict: str
    reason: str
    story: str


class Controls(api.Frozen):
    """The GM's tools, behind the screen."""

    positions: tuple[str, ...]
    cast: tuple[str, ...]
    has_opponents: bool
    automatic: bool
    to_judge: tuple[api.Option, ...]


class Score(api.Frozen):
    """How the debate stands, which no Move changes."""

    wording: Wording
    axis: Axis
    round: str
    goals: Goals
    finale: Finale | None


class DebateBoard(api.Frozen):
    score: Score
    stage: api.Layout
    tokens: tuple[tuple[Token, ...], ...]  # in each of its places
    happening: str


def board(debate: Reading) -> DebateBoard:
    at, stage = debate.positions.at, _stage(debate)
    placed: dict[str, tuple[Token, ...]] = dict.fromkeys(stage.ids, ())
    for token in _tokens(debate):
        placed[at[token.id]] += (token,)
    return DebateBoard(_score(debate), stage, tuple(placed.values()), _happening(debate))


@summary
def _stage(debate: Reading) -> api.Layout:
    return api.layout(debate.world, debate.id, debate.stage)


@summary
def _score(debate: Reading) -> Score:
    terms, tally, reach = debate.terms, debate.score, debate.reach
    last = debate.round_after(terms.hold_for) if terms.hold_for else debate.last_round
    return Score(
        terms.wording,
        Axis(reach, tally.counter),
        f"Round {max(debate.initiative.round, 1)}{f' of {last}' if last else ''}",
        goals(debate),
        _finale(debate, tally.ending) if tally.ending else None,
    )


@summary
def _tokens(debate: Reading) -> tuple[Token, ...]:
    acting = "" if debate.score.ending else debate.initiative.acting
    return tuple(
        Token(
            actor.id,
            actor.name,
            actor.colour,
            api.portrait_of(debate.world, actor),
            actor.pc,
            debate.footing(actor.id).will,
            actor.id == acting,
        )
        for actor in debate.scene.actors(debate.world)
    )


@summary
def badge(debate: Reading, actor: str) -> api.Badge:
    footing, kit = debate.footing(actor), debate.kit(actor)
    profession = "No profession yet" if has_yet_to_choose(debate, actor) else kit.talent.name
    words = (
        f"{footing.will}/{kit.full_will} WP" if footing.will else "Defeated",
        *([profession] if kit.party else []),
        *(f"{size(edge.bonus)} next {edge.bonus.test}" for edge in footing.edges),
    )
    return api.Badge(" · ".join(words), gauge=(footing.will, kit.full_will))


def goals(debate: Reading) -> Goals:
    terms = debate.terms
    last_round = None if terms.hold_for else debate.last_round  # holding out comes first
    reach = terms.reach_for(debate.party_size)
    wins = {"axis": f"at {api.signed(reach)}", "will": "with every opponent at 0 WP"}
    losses = {"axis": f"at {api.signed(-reach)}", "will": "with the party at 0 WP"}
    win, lose = [wins[way] for way in terms.wins], [losses[way] for way in terms.losses]
    for objective in terms.objectives:
        (win if objective.result == "success" else lose).append(as_goal(debate, objective))
    if last_round and terms.counter_decides:
        win.append(f"above 0 after round {last_round}")
        lose.append(f"at 0 or less after round {last_round}")
    elif last_round:
        lose.append(f"when round {last_round} ends")
    return Goals(", or ".join(win), ", or ".join(lose) or "only by giving up")


def _finale(debate: Reading, ending: Ending) -> Finale:
    story = aftermath(debate, ending)
    return Finale(ending.result, VERDICTS[ending.result], reason(debate, ending), story)


def _happening(debate: Reading) -> str:
    """What the table is waiting on, which the log will tell once it is over."""
    for call in debate.world.filed(Call, debate.id):
        if isinstance(call, Challenge):
            return call.summary(debate.world)
        if isinstance(call, Passing):
            return call.journey.summary(debate)
    return ""


def controls(debate: Reading) -> Controls:
    actors = debate.scene.actors(debate.world)
    stances = [Stance.of(debate.world, actor.id) for actor in actors if not actor.pc]
    automatic = all(each.plays_itself for each in stances)
    return Controls(
        debate.stage.ids, debate.scene.cast, bool(stances), automatic, left_to_judge(debate)
    )
