"""An actor, a scene or a handout can have a picture. The rules know only the id of its image."""

import re
from typing import Self

from rules.core.cast.actors import Actor, own_actor
from rules.core.emblems.choice import ChosenEmblem, Emblem, emblem_of, set_emblem
from rules.engine.commands import PLAYERS, Edit
from rules.engine.forms.fields import Field, Value
from rules.engine.forms.offers import Offer
from rules.engine.play import Play
from rules.engine.seats import Viewer
from rules.engine.world import Attached, World

PORTRAIT_SIDE = 512
PICTURE_SIDE = 2048
MOST_MEGABYTES = 20
FORMATS = "JPEG, PNG, WebP, AVIF or GIF"
UPLOADS = f"{FORMATS}, up to {MOST_MEGABYTES} MB."


class Image(Field):
    """The id of an image that the site has stored, and knows the sender to have seen, if any."""

    value: str = ""
    side: int = PICTURE_SIDE  # the most pixels that it keeps in either direction

    @property
    def default(self) -> str:
        return self.value

    @property
    def widget(self) -> str:
        return "image"

    def clean(self, sent: Value) -> str:
        if not isinstance(sent, str) or not re.fullmatch("[0-9a-z]{0,32}", sent):
            raise self.refuse("this must be an uploaded picture.")
        return sent


class Picture(Attached, tag="picture"):
    in_adventure = True

    image: str = ""

    def filed_under(self) -> tuple[str, ...]:
        return (self.image,)

    def as_prepared(self) -> Self | None:
        return self if self.image else None


def pictures_with(world: World, image: str) -> tuple[Picture, ...]:
    return world.filed(Picture, image) if image else ()


def portrait_of(world: World, actor: Actor) -> str:
    """The id of its uploaded image, or else its emblem's name. Only an emblem's has a "/"."""
    return Picture.of(world, actor.id).image or emblem_of(world, actor)


def portrait_field(image: str = "") -> Image:
    return Image("image", "Portrait", image, PORTRAIT_SIDE, hint=UPLOADS)


def portrait_emblem_field(emblem: str = "") -> Emblem:
    return Emblem(value=emblem, hint="It is shown while there is no portrait.")


def picture_field(world: World, owner: str) -> Image:
    return Image("image", "Picture", Picture.of(world, owner).image, hint=UPLOADS)


def set_picture(play: Play, owner: str, image: str) -> None:
    picture = Picture.of(play, owner)
    if image == picture.image:
        return
    if image:
        play.change(picture, image=image)
    else:
        play.remove(picture)  # which even a full campaign allows


class SetPicture(Edit):
    image: str

    def apply(self, play: Play) -> None:
        set_picture(play, self.about, self.image)


class SetPortrait(SetPicture, tag="set-portrait"):
    action = "Portrait"
    roles = PLAYERS
    subject_kind = Actor

    emblem: str

    @classmethod
    def offer(cls, world: World, viewer: Viewer, about: str) -> Offer:
        actor = own_actor(world, viewer, about)
        field = portrait_field(Picture.of(world, about).image)
        emblem = portrait_emblem_field(ChosenEmblem.of(world, about).emblem)
        return cls.offering(
            about, field, emblem, label=f"A portrait of {actor.name}", button="Save"
        )

    def apply(self, play: Play) -> None:
        super().apply(play)
        set_emblem(play, self.about, self.emblem)
