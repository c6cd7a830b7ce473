"""Faults that similar programs have shipped, by their public reports, and what keeps each out."""

import ast
from pathlib import Path

import pytest

# Each fault, with the files and the tests in them. A test's name is given without its `test_`.
FAULTS = {
    "magefree/mage#8293: of cards destroyed together, some never fire": {
        "engine/test_destruction.py": [
            "each_victim_of_a_mass_destruction_fires_once_in_order_of_arrival"
        ],
        "engine/test_known_faults.py": ["victims_on_both_sides_fire_once_each_wherever_they_stand"],
    },
    "SWU-Karabast/forceteki#820: protecting a target stops the whole card": {
        "engine/test_destruction.py": [
            "after_a_protect_the_later_effects_happen",
            "after_an_annul_the_later_effects_do_not_happen",
        ],
    },
    "Card-Forge/forge#5719: a sacrifice counts as a destruction": {
        "engine/test_destruction.py": ["a_sacrifice_fires_if_sacrificed_and_never_if_destroyed"],
        "engine/test_known_faults.py": ["a_forced_sacrifice_fires_no_if_destroyed"],
    },
    "magarena/magarena#17: an effect is had without paying all its cost": {
        "engine/test_costs_and_limits.py": [
            "a_power_that_cannot_be_paid_in_full_is_refused_and_nothing_is_lost",
            "offering_part_of_a_cost_that_could_be_paid_is_refused",
            "an_ability_that_fires_by_itself_does_nothing_if_it_cannot_pay",
        ],
        "engine/test_known_faults.py": [
            "a_prophecy_that_cannot_be_paid_in_full_burns_and_does_nothing"
        ],
    },
    "throneteki/throneteki#1098: what is used up comes back too early, or never": {
        "engine/test_costs_and_limits.py": [
            "a_power_works_once_a_turn_and_again_in_the_next",
            "a_special_square_fires_once_a_turn_for_anyone_and_again_in_the_next",
            "aggression_stays_spent_through_turns",
            "aggression_stays_spent_after_a_sacrifice_and_a_revival",
            "aggression_stays_spent_if_the_card_went_through_the_hand_before_its_revival",
        ],
        "engine/test_known_faults.py": [
            "aggression_comes_back_after_a_destruction_and_a_revival",
            "a_used_power_stays_used_through_the_grave_and_the_hand_until_the_next_turn",
            "a_special_square_stays_fired_when_its_visitor_dies_and_comes_back",
        ],
    },
    "axpendix/tcgone-engine-contrib#202: an empty pile crashes a game, or leaves no answer": {
        "engine/test_known_faults.py": [
            "every_effect_copes_with_each_players_piles_whatever_is_answered",
            "every_face_copes_with_each_players_piles_whatever_is_answered",
        ],
    },
    "phase-rs/phase#170, magefree/mage#4557: a loop runs for ever, or a long chain is cut": {
        "engine/test_destruction.py": [
            "a_self_reviving_pair_stops_with_a_message",
            "a_long_finite_chain_runs_to_its_end",
        ],
    },
    "boardgameio/boardgame.io#399: the history gives hidden cards away": {
        "browser/test_practice.py": ["a_whole_game_on_a_phone_sends_no_card_before_it_is_seen"],
        "views/test_practice.py": ["the_page_is_the_same_whatever_the_hidden_cards_are"],
        "play/test_match.py": [
            "undo_and_redo_walk_through_the_same_game",
            "the_dice_are_the_same_after_an_undo_even_by_another_road",
        ],
    },
    "gryffon/ringteki#734: the second half of a double tap answers what comes next": {
        "views/test_visit.py": ["a_tap_that_arrives_again_acts_once"],
        "views/test_practice.py": ["a_double_tap_does_not_answer_the_next_question"],
        "views/test_learning.py": ["a_repeated_tap_does_not_act_on_the_next_question"],
        "views/test_do.py": ["the_same_tap_twice_makes_one_move"],
        "judge/test_bench_disputes.py": ["a_second_tap_on_a_move_does_not_make_another"],
    },
    "magefree/mage#11666: a scenario with a slip in its script still passes": {
        "scenario/test_bad_files.py": [
            "an_entry_that_is_never_taken_is_an_error",
            "a_choice_with_no_entry_is_an_error_that_lists_the_answers",
            "a_fault_is_told_with_its_line_and_its_cause",
        ],
    },
    "trebeljahr/tiao#30: a move that the author did not foresee leaves a level stuck": {
        "learn/test_goals.py": ["no_move_jams_a_level"],
        "views/test_no_jams.py": [
            "every_tap_at_every_moment_gives_a_way_on_or_a_reason_and_a_retry"
        ],
    },
    "lichess-org/lila#12528, #19422: a good solution fails, or everything passes": {
        "views/test_do.py": [
            "another_order_that_reaches_the_goal_passes",
            "the_losing_taps_fail_it_and_a_retry_reopens_it",
        ],
    },
    "lichess-org/lila#9045: a tick is lost by hurrying on, or when the course changes": {
        "browser/test_learning.py": [
            "a_tick_survives_a_reload_made_at_once",
            "a_tick_survives_going_on_before_the_last_step_is_even_drawn",
        ],
        "views/test_learning.py": ["ticks_stay_with_their_rules_when_the_course_is_reordered"],
    },
    "bokeh/bokeh#6023: the page cannot connect at the address that the server gave": {
        "browser/test_server.py": [
            "every_address_printed_for_the_club_network_works",
            "another_sites_origin_is_refused",
        ],
    },
    "holoviz/panel#7073: a page needs the internet": {
        "browser/test_offline.py": [
            "no_page_of_a_club_asks_for_anything_from_outside",
            "the_check_notices_a_request_and_a_socket_to_another_server",
        ],
    },
    "holoviz/panel#6584: a page stays dead once its connection has dropped": {
        "browser/test_server.py": [
            "a_page_cut_off_until_its_visit_has_expired_returns_to_the_same_step"
        ],
    },
    "holoviz/panel#8189: the server keeps what departed visitors left": {
        "web/test_leaving.py": ["after_a_hundred_connected_visitors_leave_their_objects_are_gone"],
        "browser/test_server.py": ["visits_whose_pages_never_connect_are_freed_too"],
    },
    "holoviz/panel#2820: one visitor's taps change another's page": {
        "browser/test_server.py": ["acting_in_one_browser_leaves_another_unchanged"],
        "fuzz/test_visits.py": ["what_one_visitor_does_leaves_anothers_view_as_it_was"],
    },
    "jupyter-widgets/ipywidgets#2949: a notebook passes although its widget is broken": {
        "notebooks/test_nbval_notices.py": ["a_broken_widget_callback_fails"],
    },
    "yaml/pyyaml#613: a file's meaning depends on how it was saved, and No turns into false": {
        "files/test_saved_by_excel.py": [
            "a_card_named_no_and_an_accented_column_load_the_same_from_either_export"
        ],
        "scenario/test_bad_files.py": [
            "a_card_named_no_and_accents_load_the_same_however_the_file_was_saved"
        ],
    },
}


def names_defined_in(file):
    module = ast.parse((Path(__file__).parent / file).read_text("utf-8"))
    return {node.name for node in module.body if isinstance(node, ast.FunctionDef)}


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.partition(":")[0])
def test_a_known_fault_still_has_its_tests(fault):
    named = [(file, f"test_{name}") for file, names in FAULTS[fault].items() for name in names]
    assert named
    assert [(file, name) for file, name in named if name not in names_defined_in(file)] == []
