"""Scripts name things as players would. This turns those names into a submission's ids."""

from collections.abc import Iterable, Mapping

from rules.core.rulebook import Rulebook
from rules.core.scenes.scene import scene_seen
from rules.engine.decide import offer_for
from rules.engine.entries import Entry
from rules.engine.forms.fields import Choice, Field, Flag, Picks, Text, Value
from rules.engine.forms.offers import Offer, Submission
from rules.engine.refusal import Refusal
from rules.engine.seats import Viewer
from rules.engine.text.wording import gist
from rules.engine.world import World

YES_OR_NO = {"true": True, "yes": True, "false": False, "no": False}


def named(
    world: World, viewer: Viewer, command: str, about: str, values: Mapping[str, Value]
) -> Submission:
    """`about` is some words of what the command is about. Without any, the first offer is taken."""
    offer = _offer(world, viewer, _key(command).replace(" ", "-"), about)
    fields = {_key(name): field for field in offer.fields for name in _names(field)}
    chosen = {}
    for name, value in values.items():
        field = fields.get(_key(name))
        if not field:
            known = ", ".join(each.name.rpartition(".")[2] for each in offer.fields) or "none"
            raise Refusal(f"{offer.command} has no choice called “{name}”. It has: {known}.")
        chosen[field.name] = _value(field, value)
    return Submission(offer.command, offer.about, chosen)


def _key(name: str) -> str:
    return gist(name.replace("_", " ").replace("-", " "))


def _names(field: Field) -> tuple[str, ...]:
    return (field.label, field.name.partition(".")[2]) if "." in field.name else (field.name,)


def _offer(world: World, viewer: Viewer, command: str, about: str) -> Offer:
    refusal = Refusal(f"Nothing that {command} could be about matches “{about}”.")
    on = scene.id if (scene := scene_seen(world, viewer)) else ""
    topics = sorted(
        Rulebook.of(world).command(command).topics(world), key=lambda topic: topic != on
    )
    if not topics:
        raise Refusal(f"There is nothing for {command} to be about now.")
    matches = []
    for topic in topics:
        try:
            offer = offer_for(world, viewer, command, topic)
        except Refusal as reason:
            if about == topic or gist(about) in _describe(world, viewer, topic):
                refusal = reason
            continue
        names = (gist(offer.label), _describe(world, viewer, topic))
        if not about or about == topic or gist(about) in names:
            return offer
        if gist(about) in f"{names[0]} {gist(offer.hint)} {names[1]}":
            matches.append(offer)  # unless a later one has these words and no more
    if matches:
        return matches[0]
    raise refusal


def _describe(world: World, viewer: Viewer, topic: str) -> str:
    part = world.part(topic)
    part = world.part(getattr(part, "named_after", topic))
    if isinstance(part, Entry):
        telling = part.told_to(viewer)
        return gist(telling.body.words()) if telling else ""
    if prompt := getattr(part, "prompt", None):
        return gist(prompt(world, viewer))
    return gist(" ".join(str(getattr(part, name, "")) for name in ("name", "title", "text", "to")))


def _value(field: Field, value: Value) -> Value:
    if isinstance(field, Picks):
        return [_option(field, name) for name in _as_list(value)]
    if isinstance(field, Choice):
        return _option(field, value)
    if isinstance(field, Flag) and isinstance(value, str):
        return YES_OR_NO.get(gist(value), value)
    if isinstance(field, Text):
        return ", ".join(_as_list(value))
    return value


def _as_list(value: Value) -> Iterable[str]:
    return value if isinstance(value, list) else [str(value)]


def _option(field: Choice, name: Value) -> str:
    """An exact value or label, or else some words that only one label has."""
    wanted = _key(str(name))
    found = [o for o in field.options if name == o.value or wanted == _key(o.label)]
    found = found or [o for o in field.options if wanted == _key(o.value)]
    found = found or [o for o in field.options if wanted in _key(o.label)]
    # Options that read alike, such as two copies of a card, are as good as each other.
    if len({(option.label, option.detail) for option in found}) != 1:
        known = ", ".join(option.label for option in found or field.options)
        raise field.refuse(f"“{name}” does not pick out one of: {known}.")
    return found[0].value
