"""Secrets are kept from players, and players' ruses from each other."""

from rules.engine.refusal import Refusal
from rules.testing.game import Game
from rules.testing.playtest import FindRuse, Playtest
from rules.testing.ruses import Ruse, assert_unseen, is_disclosed
from rules.testing.secrecy import assert_kept
from rules.testing.secrets.core import CORE_SECRETS

TRIES = 3


MOVES_BETWEEN_TRIES = 15


MOST_MOVES = 5000
MOST_MOVES_IN_A_SCENE = 300  # Some ruses are for a scene's first rounds, and bots may never end it.


def undisclosed(game: Game, find: FindRuse, seed: int) -> Ruse | None:
    """The ruse, if one of two players in the scene can now play it on the other and get away."""
    table = game.table
    cast = table.scene.actors(table.world) if table.scene else ()
    players = {person.seat.id: person for person in (table.ann, table.bo)}
    played = list({actor.seat: actor for actor in cast if actor.seat in players}.values())
    if len(played) < len(players):
        return None
    actor, victim = game.random.sample(played, len(played))
    try:
        ruse = find(players[actor.seat], actor, victim, game.random)
        return None if not ruse or is_disclosed(table, ruse, seed) else ruse
    except Refusal:
        return None


def keep_from_the_others(playtest: Playtest, find: FindRuse, seed: int) -> int:
    game, tried_at = Game(playtest, seed), list[int]()
    for number in range(MOST_MOVES):
        is_time = not tried_at or number >= tried_at[-1] + MOVES_BETWEEN_TRIES
        if is_time and (ruse := undisclosed(game, find, number)):
            assert_unseen(game.table, ruse, number)
            tried_at.append(number)
            if len(tried_at) == TRIES:
                break
        if (number + 1) % MOST_MOVES_IN_A_SCENE == 0:
            game.gm_ends_any_scene()
        game.stay_on_course()
        game.play(*game.next_move())
    return len(tried_at)


def ruses_are_kept_from_the_other_players(playtest: Playtest, seed: int) -> None:
    for find in playtest.ruses:
        assert keep_from_the_others(playtest, find, seed) == TRIES


def secrets_are_kept(playtest: Playtest, seed: int) -> None:
    game, tried = Game(playtest, seed), 0
    secrets = [*playtest.secrets * 3, *CORE_SECRETS]
    moves = 60 if playtest.split else 100  # Each costs more with two scenes to draw.
    for number, (person, sent) in enumerate(game.moves(moves)):
        for secret in game.random.sample(secrets, len(secrets)):
            if twist := secret(game.table.world, game.random):
                tried += 1
                assert_kept(game.table, twist, person, sent, number)
                break
        game.play(person, sent)
    assert tried > moves / 2
