"""What actors know and would rather not say. A secret stays with its keeper across scenes."""

from collections.abc import Mapping
from typing import Self, cast

from msgspec.structs import replace

from rules import api

MOST_PRIVATE = 9
MOST_SECRETS = 30
SHORTEST_KEYWORD = 4


class Secret(api.Exhibit, tag="maneuvers.secret"):
    in_adventure = True

    holder: api.ActorId
    topic: api.FreeText
    text: api.FreeText
    privacy: int
    told: api.Audience = api.Audience()
    told_in: tuple[str, ...] = ()  # the scenes whose whole audience heard it

    def filed_under(self) -> tuple[str, ...]:
        return (self.holder, *self.told_in)

    def shown_to(self, scene: str, audience: api.Audience) -> Self:
        return replace(self, told=self.told | audience)

    def handed_over(self, old_seat: str, new_seat: str) -> Self:
        return replace(self, told=self.told.handed_over(old_seat, new_seat))

    def as_prepared(self) -> Self:
        return replace(self, told=api.Audience(), told_in=())

    def bears_on(self, topic: str) -> bool:
        """A guess, which the GM confirms."""
        mine, asked = api.gist(self.topic), api.gist(topic)
        keywords = {word for word in mine.split() if len(word) >= SHORTEST_KEYWORD}
        return asked in mine or mine in asked or not keywords.isdisjoint(asked.split())


def kept_by(world: api.World, scene: str, keeper: str) -> tuple[Secret, ...]:
    """Those that this scene's audience has yet to hear."""
    audience = world.need(api.Scene, scene).audience(world)
    return tuple(s for s in world.filed(Secret, keeper) if s.told | audience != s.told)


def disclose(play: api.Play, secret: Secret, audience: api.Audience) -> None:
    scene = api.scene_seen(play, play.viewer)
    here = (scene.id,) if scene and audience == scene.audience(play) else ()
    told_in = tuple(dict.fromkeys((*secret.told_in, *here)))
    play.change(secret, told=secret.told | audience, told_in=told_in)
    keeper = play.need(api.Actor, secret.holder)
    play.tell(
        api.Card(f"{keeper.name} lets slip", secret.topic, story=secret.text, occasion="outcome"),
        audience,
    )


def _secret_fields(topic: str = "", text: str = "", privacy: int = 0) -> tuple[api.Field, ...]:
    hint = "Added to Grit: 0 is gossip, 3 is closely held."
    return (
        api.Text("topic", "Topic", topic, api.NAME_LIMIT, example="the night crossing"),
        api.Text("text", "The secret", text),
        api.Number("privacy", "Privacy", privacy, 0, MOST_PRIVATE, hint=hint),
    )


def first_secret_fields() -> tuple[api.Field, ...]:
    """For a new NPC, who need not have one."""
    topic, text, privacy = _secret_fields()
    return (
        replace(text, label="A secret that can be pried out", required=False),
        replace(topic, label="Its topic", required=False),
        privacy,
    )


def save_first_secret(play: api.Play, keeper: str, values: Mapping[str, object]) -> None:
    topic, text = cast("tuple[str, str]", (values["topic"], values["text"]))
    if bool(topic) != bool(text):
        raise api.Refusal("Give both the secret and its topic, or neither.")
    if text:
        play.put(Secret(keeper, topic, text, cast("int", values["privacy"]), id=play.new_id()))


class AddSecret(api.Edit, tag="add-secret"):
    action = "Add a secret"
    roles = api.PLAYERS
    subject_kind = api.Scene

    actor: str
    topic: str
    text: str
    privacy: int

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        scene = (
            api.unfinished_scene(world, about) if viewer.is_gm else api.scene_seen(world, viewer)
        )
        if not scene or scene.id != about:
            raise api.Refusal("The scene has moved on.")
        keeper = api.who_acts(viewer, scene.actors(world), "Kept by")
        own = (world.need(api.Actor, option.value) for option in keeper.options)
        keeper = replace(keeper, options=api.recipients(scene, own))
        return cls.offering(about, keeper, *_secret_fields(), button="Add")

    def apply(self, play: api.Play) -> None:
        keeper = play.need(api.Actor, self.actor)
        if len(play.filed(Secret, keeper.id)) >= MOST_SECRETS:
            raise api.Refusal(f"An actor keeps up to {MOST_SECRETS} secrets. Remove one first.")
        play.put(Secret(keeper.id, self.topic, self.text, self.privacy, id=play.new_id()))
        play.tell(f"{play.seat.name} gives {keeper.name} a secret.", keeper.confidants)


class EditSecret(api.Edit, tag="edit-secret"):
    action = "Edit the secret"
    roles = api.PLAYERS
    subject_kind = Secret

    topic: str
    text: str
    privacy: int
    removed: bool
    out: bool = False

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        secret = world.find(Secret, about)
        if not secret or not world.need(api.Actor, secret.holder).obeys(viewer):
            raise api.Refusal("That secret is not yours to edit.")
        return cls.offering(
            about,
            *_secret_fields(secret.topic, secret.text, secret.privacy),
            api.Flag("out", "It is out: the table knows it", secret.told != api.Audience()),
            api.REMOVAL,
            button="Save",
        )

    def apply(self, play: api.Play) -> None:
        was = play.need(Secret, self.about)
        secret = was if self.out else was.as_prepared()
        secret = play.change(secret, topic=self.topic, text=self.text, privacy=self.privacy)
        keeper, scene = play.need(api.Actor, was.holder), api.scene_seen(play, play.viewer)
        play.tell(f"{play.seat.name} edits a secret of {keeper.name}'s.", keeper.confidants)
        if self.removed:
            play.remove(secret)
        elif self.out and was.told == api.Audience():
            if not scene or keeper.id not in scene.cast:
                raise api.Refusal(f"{keeper.name} must be in the scene to let it out.", "out")
            disclose(play, secret, scene.audience(play))
