"""The GM's commands for making, editing and removing items, and for revealing losses."""

from collections.abc import Iterable

from rules import api
from rules.sets.zones.area.ground import Ground
from rules.sets.zones.belongings.gear import Gear
from rules.sets.zones.belongings.items import KINDS, MOST_BULK, MOST_MONEY, PLACES, Item, lay_down
from rules.sets.zones.belongings.purses import count_money
from rules.sets.zones.choices import SAVE_OR_REMOVE
from rules.sets.zones.theft.losses import Shortfall, find_items_gone


def _whereabouts(world: api.World, scene: api.Scene | None) -> tuple[api.Option, ...]:
    """A zone is given as its scene's id, a colon and its own, and an actor by its id."""
    if not scene:
        return api.actor_options(world.filed(api.Actor, api.PARTY))
    zones = Ground.of(world, scene.id).board.places if scene.kind == "zones" else ()
    lying = (api.Option(f"{scene.id}:{zone.id}", zone.name, detail="(zone)") for zone in zones)
    return (*lying, *api.recipients(scene, scene.actors(world)))


class _ItemForm(api.Edit, kw_only=True):
    name: str
    bulk: int
    value: int
    kind: str
    where: str
    place: str
    visible: bool
    notes: str
    emblem: str

    @staticmethod
    def item_fields(item: Item, where: tuple[api.Option, ...]) -> tuple[api.Field, ...]:
        place = item.place if item.holder else "carried"
        return (
            api.Text("name", "Name", item.name, api.NAME_LIMIT, example="Silver ring"),
            api.Emblem(value=item.emblem),
            api.Number("bulk", "Bulk", item.bulk, 0, MOST_BULK),
            api.Number("value", "Value (ʂ)", item.value, 0, MOST_MONEY, only="GM only"),
            api.Pick("kind", "Kind", api.capitalized(KINDS), item.kind),
            api.Pick("where", "Where", where),
            api.Pick("place", "If someone has it, it is", api.capitalized(PLACES), place),
            api.Flag("visible", "Others can see it even when it is only carried", item.visible),
            api.gm_notes(item.notes),
        )

    def save(self, play: api.Play, item: Item) -> Item:
        holder, _, zone = self.where.partition(":")
        item = play.change(
            item,
            name=self.name,
            emblem=self.emblem,
            bulk=self.bulk,
            value=self.value,
            kind=self.kind,
            notes=self.notes,
        )
        if zone:
            return lay_down(play, item, holder, zone)
        return play.change(
            item, holder=holder, place=self.place, visible=self.visible, scene="", zone=""
        )


def _tell_holder(play: api.Play, item: Item, deed: str) -> None:
    holder = play.find(api.Actor, item.holder)
    whose = f"{holder.name}'s " if holder else ""
    scene = play.find(api.Scene, item.scene)
    onlookers = (
        scene.audience(play) if scene and scene.kind == "zones" and scene.is_on(play) else api.GMS
    )
    play.tell(f"The GM {deed} {whose}{item.name}.", holder.confidants if holder else onlookers)


class AddItem(_ItemForm, tag="add-item"):
    """It is about a scene or an actor."""

    action = "Add an item"

    @classmethod
    def topics(cls, world: api.World) -> Iterable[str]:
        return [part.id for part in (*world.filed(api.Scene), *world.filed(api.Actor))]

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        actor = world.find(api.Actor, about)
        where = (
            api.actor_options([actor])
            if actor
            else _whereabouts(world, api.unfinished_scene(world, about))
        )
        label = f"Give {actor.name} an item" if actor else cls.action
        return cls.offering(
            about, *cls.item_fields(Item("", id=""), where), label=label, button="Add"
        )

    def apply(self, play: api.Play) -> None:
        _tell_holder(play, self.save(play, Item("", id=play.new_id())), "adds")


class EditItem(_ItemForm, tag="edit-item"):
    action = "Edit an item"
    subject_kind = Item

    fate: str

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        item = world.need(Item, about)
        if item.stolen_by:
            raise api.Refusal("That has been stolen. Edit it where it is now, or reveal the loss.")
        scene = world.find(api.Scene, item.scene)
        if holder := world.find(api.Actor, item.holder):
            here = api.Option(holder.id, holder.name)
        else:
            ground = Ground.of(world, item.scene)
            here = api.Option(f"{item.scene}:{ground.zone(item.zone)}", "Where it lies")
        around = _whereabouts(
            world, scene if scene and scene.status != "ended" else api.scene_seen(world, viewer)
        )
        where = (here, *(option for option in around if option.value != here.value))
        fields = cls.item_fields(item, where)
        return cls.offering(about, *fields, SAVE_OR_REMOVE, label=f"Edit {item.name}")

    def apply(self, play: api.Play) -> None:
        was = play.need(Item, self.about)
        if self.fate == "remove":
            play.ask(f"Remove {was.name} for good?")
            play.remove(was)
            _tell_holder(play, was, "removes")
            return
        item = self.save(play, was)
        if item.holder != was.holder:
            _tell_holder(play, was, "takes")
            _tell_holder(play, item, "adds")
        elif Gear.of(item) != Gear.of(was):
            _tell_holder(play, item, "edits")
        else:  # a note, a value or a mark, of which its holder should not even hear
            play.tell(f"The GM edits {item.name}.", api.GMS)


class RevealLoss(api.Command, tag="reveal-loss"):
    """It is about a stolen item, or about an actor whose money has been stolen."""

    action = "Reveal a loss"

    @classmethod
    def topics(cls, world: api.World) -> Iterable[str]:
        return [*(i.id for i in world.filed(Item)), *(s.owner for s in world.filed(Shortfall))]

    @classmethod
    def offer(cls, world: api.World, viewer: api.Viewer, about: str) -> api.Offer:
        item = world.find(Item, about)
        if not (item.stolen_by if item else Shortfall.of(world, about).money):
            raise api.Refusal("That loss has been found already.")
        return cls.offering(about)

    def apply(self, play: api.Play) -> None:
        if item := play.find(Item, self.about):
            find_items_gone(play, item.holder, [item])
        else:
            count_money(play, self.about)
