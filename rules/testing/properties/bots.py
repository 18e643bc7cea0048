"""A character that is handed to a bot holds nobody up, and knows only what its player would."""

from collections.abc import Iterator

from rules.core.bots.automatic_moves import BotMove, next_bot_move, unasked_bot_move
from rules.core.bots.player import BotPlayer
from rules.core.scenes.waits import Wait, open_waits
from rules.core.views.dock import prompts
from rules.engine.decide import offers
from rules.engine.forms.offers import Submission
from rules.engine.world import StoredWorld, World
from rules.registry import RULEBOOK
from rules.testing.game import Game
from rules.testing.playtest import Playtest
from rules.testing.secrets.core import CORE_SECRETS
from rules.testing.table import Person, Table, first_scene

BOT_MOVES_IN_A_ROW = 40


def hand_over(table: Table, *names: str) -> list[Person]:
    for name in names:
        table.gm.edit_actor(f"Edit {name}", played_by="unclaimed")
    table.gm.set_bots(actors=list(names))
    seats = (table.actor(name).player(table.world) for name in names)
    return [Person(table, seat) for seat in seats if seat]


def game_with_a_bot(playtest: Playtest, seed: int) -> Iterator[tuple[Game, Person]]:
    """Mira is a bot. The others play the scene at random, and it is staged again when over."""
    game = Game(playtest, seed)
    table = game.table
    (bot,) = hand_over(table, "Mira")
    table.people.remove(table.bo)
    for number in range(60):
        game.stay_on_course()
        yield game, bot
        answers = [
            command
            for wait in open_waits(table.world, table.gm.viewer)
            for command in RULEBOOK.answers[type(wait)]
            if not command.minor
        ]
        person = game.random.choice((table.gm, table.ann))
        kind = RULEBOOK.kinds[table.scene.kind] if table.scene else None
        found = list(offers(table.world, person.viewer, answers or (kind.moves if kind else ())))
        if kind and number % 4:  # People who always gave up would leave the bot nothing to do.
            last_resorts = {move.tag() for move in kind.last_resorts}
            found = [offer for offer in found if offer.command not in last_resorts]
        if found:
            game.play(person, game.filled(game.random.choice(found)))


def has_moves_for_players(kind: str) -> bool:
    return any("player" in move.roles for move in RULEBOOK.kinds[kind].moves)


def any_move(world: World) -> BotMove | None:
    return next_bot_move(world) or unasked_bot_move(world)


def the_table_never_waits_on_a_bot_and_is_never_flooded(playtest: Playtest, seed: int) -> None:
    played = 0
    for game, bot in game_with_a_bot(playtest, seed):
        table = game.table
        move = any_move(table.world)
        for _ in range(BOT_MOVES_IN_A_ROW):
            if move:
                table.submit(move.seat, move.sent)
                played += move.seat == bot.seat
                move = next_bot_move(table.world)
        assert not move
        if table.scene and bot.seat.id in table.scene.cast:
            assert not prompts(table.world, bot.viewer).needs_me, table.world.filed(Wait)
    assert played or not has_moves_for_players(playtest.kind)


def tries(world: World, bot: Person) -> list[Submission] | None:
    scene = first_scene(world)
    player = BotPlayer(world, scene, bot.seat, "seed") if scene else None
    return (list(player.due_moves()) or list(player.unasked_moves())) if player else None


def compare_with_secrets_changed(playtest: Playtest, seed: int) -> int:
    """How many times the bot had something to try, and tried the same in a twisted world."""
    compared = 0
    for game, bot in game_with_a_bot(playtest, seed):
        world = game.table.world
        tried = tries(world, bot)
        for secret in (*playtest.secrets, *CORE_SECRETS):
            twist = secret(world, game.random)
            if twist and bot.seat.id not in twist.known_to:
                twisted = StoredWorld(RULEBOOK, world)
                twisted.commit(twist.changes)
                assert tries(twisted, bot) == tried, f"It knows {secret.__name__}"
                compared += bool(tried)
        if move := any_move(world):
            game.table.submit(move.seat, move.sent)
    return compared


def a_bot_tries_the_same_moves_whatever_is_kept_from_its_seat(
    playtest: Playtest, seed: int
) -> None:
    assert compare_with_secrets_changed(playtest, seed) or not has_moves_for_players(playtest.kind)
