"""Reading one modifier, and refusing the spellings on which other dice tools disagree."""

from lark import Token

from rules.dice.errors import DiceError, quoted
from rules.dice.modifiers.kinds import KINDS, Family, Kind, Modifier, Target
from rules.dice.notation import Expression
from rules.dice.pool import FATE_FACES

_SIGNS = {"≥": ">=", "≤": "<="}
_TAKE_A_PLAIN_NUMBER = (Family.KEEP, Family.DROP, Family.CLAMP)


def read_modifier(tokens: list[Token], faces: range, expression: Expression) -> Modifier:
    parts = {token.type: "".join(token.split()) for token in tokens}
    name, sign = parts.get("MODIFIER", ""), parts.get("COMPARISON", "")
    number = int(parts["INTEGER"]) if "INTEGER" in parts else None
    typed = "".join(parts.values())

    def either(reason: str, first: str, second: str) -> DiceError:
        offers = (expression.rewritten(tokens[0], tokens[-1], each) for each in (first, second))
        return DiceError(f"{quoted(typed)} can be read in two ways. {reason.format(*offers)}")

    if name == "r":
        target = typed.removeprefix("r") or "1"
        advice = "Write {} to reroll once, or {} to reroll every time."
        raise either(advice, f"ro{target}", f"rr{target}")
    kind = KINDS[name or "cs"]
    if sign and kind.family in _TAKE_A_PLAIN_NUMBER:
        raise DiceError(f"In {quoted(typed)}, {name} needs a plain number, as in {name}2.")
    if number is None:
        number = _usual_number(kind, faces, name)
    elif sign in ("<", ">"):
        start = f"{name}{sign}="
        beyond = number + 1 if sign == ">" else number - 1
        advice = f"Write {{}} to include the {number}, or {{}} to leave it out."
        raise either(advice, f"{start}{number}", f"{start}{beyond}")
    elif name == "x" and not sign and number != faces[-1]:
        raise either("Write {} to multiply, or {} to explode.", f"*{number}", f"!{number}")
    return Modifier(kind, Target(((_SIGNS.get(sign, sign or "="), number),)), typed, name)


def _usual_number(kind: Kind, faces: range, name: str) -> int:
    usual = {Family.KEEP: 1, Family.DROP: 1, Family.REROLL: faces[0], Family.EXPLODE: faces[-1]}
    # Foundry rerolls a Fate die's plus, where others take its lowest face.
    if kind.family not in usual or (kind.family is Family.REROLL and faces == FATE_FACES):
        raise DiceError(f"{quoted(name)} needs a number after it, as in {name}2.")
    return usual[kind.family]
