"""A Zone Scene for the shared property tests, its secrets, and the results that disclose them."""

from msgspec.structs import replace

from rules.core.cast.actors import Actor
from rules.engine.entries import Card
from rules.sets.zones.area.ground import Ground
from rules.sets.zones.area.objects import Fixture
from rules.sets.zones.area.turns import ActionsLeft
from rules.sets.zones.belongings.items import Item, belongings
from rules.sets.zones.belongings.purses import real_money
from rules.sets.zones.sheet import RATINGS, ZoneSheet
from rules.sets.zones.talk.attitudes import LEVELS, Attitude
from rules.sets.zones.talk.deals import Deal
from rules.sets.zones.theft.hauls import MONEY, POCKET
from rules.sets.zones.theft.losses import Shortfall
from rules.testing.playtest import stage as stage_any
from rules.testing.ruses import Ruse
from rules.testing.secrecy import MARKER, Twist, one_of, twisted
from rules.testing.table import first_scene


def stage(table, kind):
    stage_any(table, kind)
    gm, scene = table.gm, table.scene
    gm.edit_zones(added="Yard")
    gm.add_object(name="Gate", rating="STR")
    gm.add_item(name="Lantern")
    for actor in scene.cast:
        gm.edit_sheet(ZoneSheet.of(table.world, actor).id, money=40)
        gm.add_item(actor, name="Ring", visible=True, value=9)
        gm.add_item(actor, name="Letter")
        gm.toggle_awareness(actor=actor)
    if len(table.log) % 2:
        gm.count_rounds()


def check(table):
    for actor in table.world.filed(Actor):
        assert real_money(table.world, actor.id) >= 0
    for item in table.world.filed(Item):
        if item != item.unmade():
            assert bool(item.holder) == (item.place != "lying") != bool(item.scene)


def _cards(run):
    return [body for body in run.told() if isinstance(body, Card)]


def _seat_of(world, actor):
    return (world.need(Actor, actor).seat,)


def _changes_hands(world, actor, *runs):
    """Whoever is given a character learns what its player knew."""
    was = world.need(Actor, actor)
    return any(replace(run.world.need(Actor, actor), notes=was.notes) != was for run in runs)


def _sent(run, *commands):
    return run.sent.command in commands


def the_gms_word_on_a_thing(world, random):
    thing = one_of((*world.filed(Item), *world.filed(Fixture)), random)
    return twisted(thing, notes=MARKER, **({"value": 77} if isinstance(thing, Item) else {}))


def an_item_out_of_sight(world, random):
    item = one_of((item for item in world.filed(Item) if not item.is_in_sight), random)
    if not item:
        return None

    def shown(now, run):
        named = MARKER in repr(run.told())  # offered in a deal, grabbed at or dropped
        return named or now.is_in_sight or now.holder != item.holder or handed_on(run)

    def handed_on(run):
        return _changes_hands(world, item.holder, run) or _sent(run, "roll", "steal", "override")

    return twisted(item, shown, _seat_of(world, item.holder), name=MARKER)


def _a_loss_comes_out(one, other):
    return "something missing" in repr((one.entries, other.entries))


def an_unnoticed_loss(world, random):
    """It is disclosed by reaching for the thing, whether as its owner or as another thief."""
    item = one_of((i for i in world.filed(Item) if i.holder and not i.stolen_by), random)
    thief = one_of((a for a in world.filed(Actor) if item and a.id != item.holder), random)
    if not item or not thief or item.place != "carried":
        return None
    changes = {item.id: replace(item, stolen_by=thief.id)}
    if real_money(world, item.holder):
        shortfall = Shortfall.of(world, item.holder)
        changes[shortfall.id] = replace(shortfall, money=shortfall.money + 1)

    def disclosed(one, other):
        groped = any("Unnoticed" in card.words() for card in _cards(one))
        groped |= any("'s pocket." in body.words() for body in one.told())
        return groped or _a_loss_comes_out(one, other) or _changes_hands(world, thief.id, one)

    return Twist(changes, (thief.seat,), disclosed=disclosed)


def a_purse(world, random):
    actor = one_of(world.filed(Actor), random)
    sheet = ZoneSheet.of(world, actor.id)

    def disclosed(one, other):
        emptied = any("gets" in body.words() for body in one.told())
        return emptied or _sent(one, "answer-deal") or _changes_hands(world, actor.id, one)

    richer = replace(sheet, money=sheet.money + 500)
    return Twist({sheet.id: richer}, (actor.seat,), disclosed=disclosed)


def what_is_left_of_a_turn(world, random):
    tally = one_of(world.filed(ActionsLeft), random)
    if not tally:
        return None
    return twisted(
        tally,
        lambda now, run: _changes_hands(world, tally.owner, run),
        _seat_of(world, tally.owner),
        left=tally.left | {"round": 0},
        footing="silent",
    )


def an_unaware_player_character(world, random):
    scene = first_scene(world)
    actor = scene and one_of((a for a in scene.actors(world) if a.pc), random)
    if not actor:
        return None
    ground = Ground.of(world, scene.id)
    return twisted(
        ground,
        lambda now, run: _sent(run, "steal") or _changes_hands(world, actor.id, run),
        unaware=ground.unaware ^ {actor.id},
    )


def information_on_offer(world, random):
    deal = one_of((deal for deal in world.filed(Deal) if deal.offered.topic), random)
    return deal and twisted(
        deal,
        lambda now, run: any("accepts" in c.title for c in _cards(run)) or _sent(run, "edit-actor"),
        _seat_of(world, deal.actor),
        offered=replace(deal.offered, secret=MARKER),
    )


def an_npcs_mind(world, random):
    npc = one_of((actor for actor in world.filed(Actor) if not actor.is_open), random)
    if not npc:
        return None
    scores = {rating: random.randint(1, 20) for rating in RATINGS}
    sheet = replace(ZoneSheet.of(world, npc.id), scores=scores)
    attitude = replace(Attitude.of(world, npc.id), level=random.choice(LEVELS))

    def disclosed(one, other):
        verdicts = [[card.verdict for card in _cards(run)] for run in (one, other)]
        return verdicts[0] != verdicts[1] or _changes_hands(world, npc.id, one)

    return Twist({sheet.id: sheet, attitude.id: attitude}, disclosed=disclosed)


SECRETS = (
    the_gms_word_on_a_thing,
    an_item_out_of_sight,
    an_unnoticed_loss,
    an_unnoticed_loss,
    a_purse,
    what_is_left_of_a_turn,
    an_unaware_player_character,
    information_on_offer,
    an_npcs_mind,
)


def _theft(player, actor, haul):
    def noticed(one, other):
        return any("Noticed" in words for words in one.told)

    return Ruse(actor, player.submission("steal", actor=actor.id, haul=haul), None, noticed)


def a_lifted_item(player, actor, victim, random):
    item = one_of((i for i in belongings(player.table.world, victim.id) if i.visible), random)
    return item and _theft(player, actor, item.id)


def a_cut_purse(player, actor, victim, random):
    return _theft(player, actor, MONEY + victim.id)


def a_picked_pocket(player, actor, victim, random):
    return _theft(player, actor, POCKET + victim.id)


RUSES = {"zones": (a_lifted_item, a_cut_purse, a_picked_pocket)}
