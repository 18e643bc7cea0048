"""A table in memory, and the property tests that any kind of scene should pass.

See docs/adding-a-rule-set.md.
"""

from rules.testing import (
    asked_rolls,
    bot_properties,
    gauge_properties,
    inline_notes,
    play_properties,
    preparation_properties,
    secrecy_properties,
    split_properties,
    undo_properties,
)
from rules.testing.playtest import SEEDS, Playtest, stage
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
    play_properties.no_offered_command_crashes_and_all_that_it_stores_loads_again,
    play_properties.play_never_deadlocks_as_actors_come_and_go,
    play_properties.undo_restores_the_world_and_redo_brings_the_move_back,
    play_properties.the_gm_can_add_a_named_modifier_to_any_roll,
    play_properties.pushed_pages_equal_reloaded_ones,
    play_properties.every_panel_can_be_drawn,
    undo_properties.undo_and_redo_after_later_edits_lose_no_words_and_leave_a_sound_world,
    preparation_properties.a_scene_prepared_before_there_was_a_party_starts_with_it,
    preparation_properties.a_scene_started_with_no_party_waits_for_one_and_says_so,
    preparation_properties.no_scene_ends_because_a_side_has_left,
    preparation_properties.nothing_that_is_prepared_for_a_scene_reaches_a_player,
    secrecy_properties.ruses_are_kept_from_the_other_players,
    secrecy_properties.secrets_are_kept,
    gauge_properties.a_secret_clock_ticks_unseen_and_goes_with_its_scene,
    asked_rolls.the_gm_can_ask_for_any_rating_and_keep_its_secrets,
    inline_notes.inline_notes_are_kept_in_every_text_that_a_gm_types,
    bot_properties.the_table_never_waits_on_a_bot_and_is_never_flooded,
    bot_properties.a_bot_tries_the_same_moves_whatever_is_kept_from_its_seat,
)

# These hold with two scenes live too: give each a `Playtest` with `split=True`.
SPLIT_PROPERTIES = (
    play_properties.no_offered_command_crashes_and_all_that_it_stores_loads_again,
    play_properties.play_never_deadlocks_as_actors_come_and_go,
    play_properties.undo_restores_the_world_and_redo_brings_the_move_back,
    play_properties.the_gm_can_add_a_named_modifier_to_any_roll,
    play_properties.pushed_pages_equal_reloaded_ones,
    undo_properties.undo_and_redo_after_later_edits_lose_no_words_and_leave_a_sound_world,
    secrecy_properties.secrets_are_kept,
    split_properties.the_halves_can_be_undone_and_redone_in_any_order,
    split_properties.a_move_in_one_half_sends_the_other_nothing,
)
