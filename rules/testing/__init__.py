"""A table in memory, and the property tests that any kind of scene should pass.

See docs/adding-a-rule-set.md.
"""

from rules.testing.playtest import SEEDS, Playtest, stage
from rules.testing.properties import (
    asked_rolls,
    bots,
    gauges,
    inline_notes,
    leaks,
    play,
    preparation,
    split_party,
    undo,
)
from rules.testing.ruses import Ruse
from rules.testing.secrecy import Twist, twisted
from rules.testing.table import Table

__all__ = [
    "PROPERTIES",
    "SEEDS",
    "SPLIT_PROPERTIES",
    "Playtest",
    "Ruse",
    "Table",
    "Twist",
    "stage",
    "twisted",
]

# Each takes a `Playtest` and a seed, plays a game with random bots, and asserts what its name says.
PROPERTIES = (
    play.no_offered_command_crashes_and_all_that_it_stores_loads_again,
    play.play_never_deadlocks_as_actors_come_and_go,
    play.undo_restores_the_world_and_redo_brings_the_move_back,
    play.the_gm_can_add_a_named_modifier_to_any_roll,
    play.pushed_pages_equal_reloaded_ones,
    play.every_panel_can_be_drawn,
    undo.undo_and_redo_after_later_edits_lose_no_words_and_leave_a_sound_world,
    preparation.a_scene_prepared_before_there_was_a_party_starts_with_it,
    preparation.a_scene_started_with_no_party_waits_for_one_and_says_so,
    preparation.no_scene_ends_because_a_side_has_left,
    preparation.nothing_that_is_prepared_for_a_scene_reaches_a_player,
    leaks.ruses_are_kept_from_the_other_players,
    leaks.secrets_are_kept,
    gauges.a_secret_clock_ticks_unseen_and_goes_with_its_scene,
    asked_rolls.the_gm_can_ask_for_any_rating_and_keep_its_secrets,
    inline_notes.inline_notes_are_kept_in_every_text_that_a_gm_types,
    bots.the_table_never_waits_on_a_bot_and_is_never_flooded,
    bots.a_bot_tries_the_same_moves_whatever_is_kept_from_its_seat,
)

# These hold with two scenes live too: give each a `Playtest` with `split=True`.
SPLIT_PROPERTIES = (
    play.no_offered_command_crashes_and_all_that_it_stores_loads_again,
    play.play_never_deadlocks_as_actors_come_and_go,
    play.undo_restores_the_world_and_redo_brings_the_move_back,
    play.the_gm_can_add_a_named_modifier_to_any_roll,
    play.pushed_pages_equal_reloaded_ones,
    undo.undo_and_redo_after_later_edits_lose_no_words_and_leave_a_sound_world,
    leaks.secrets_are_kept,
    split_party.the_halves_can_be_undone_and_redone_in_any_order,
    split_party.a_move_in_one_half_sends_the_other_nothing,
)
