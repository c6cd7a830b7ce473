"""What holds at every attempt of every game, whatever its cards, board and readings.

The laws on the club's rules look at the table before and after, and call none of the engine's
own checks, so a fault there cannot vouch for itself.
"""

from itertools import pairwise

from lifitutor import Phase, Side, Suit, Verdict, actions
from lifitutor._effects.annul import ANNUL
from lifitutor._effects.block import BLOCK
from lifitutor._effects.protect import PROTECT
from lifitutor._engine import attempt, default_answer, legal_actions
from lifitutor._engine.core import settled
from lifitutor._engine.legal import candidates
from lifitutor._game.abilities import Kind, Timing, opening
from lifitutor._game.assumptions import ASSUMPTIONS
from lifitutor._game.cards import of_suit
from lifitutor._game.clauses import RULE_OF
from lifitutor._game.readings import READINGS
from lifitutor._game.rules import RULES
from lifitutor._game.tasks import Prompt, Window
from lifitutor._game.terms import Knack, Stat
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword
from tests.random_play.hiding import dealt_anew, pries
from tests.random_play.mirror import can_be_mirrored, mirrored
from tests.random_play.written_changes import WRITTEN_CHANGES, parts_changed

LAWS = []
SENDING = ("send-grave",)


def law(check):
    LAWS.append(check)
    return check


def changes(before, outcome):
    """The table before and after each event, with the event's key."""
    states = [before, *(event.state for event in outcome.events), outcome.state]
    keys = [*(event.key for event in outcome.events), None]
    return [(*pair, key) for pair, key in zip(pairwise(states), keys, strict=True)]


def keys_of(outcome):
    return {event.key for event in outcome.events}


def graves(state):
    return state.red.grave + state.blue.grave


def owned(state):
    return [card.home for side in Side for card in state.cards_of(side)]


def excepts(state, says):
    """Whether the reading lets cards make exceptions, and some card at work makes this one."""
    wins = state.setup.readings.card_exception == "card_wins"
    return wins and any(says in (mark.effect.knack, mark.effect.stat) for mark in state.marks)


def specials_on_towers(state):
    towers = state.setup.board.towers
    return [p for p in state.field if p.card.kind is Kind.SPECIAL and p.square in towers]


@law
def no_card_is_lost_doubled_or_in_the_wrong_pile(before, action, outcome):
    state = outcome.state
    cards = owned(state)
    assert len(cards) == len(set(cards))
    assert set(cards) == set(owned(before))
    assert state.question or not (state.red.playing or state.blue.playing)
    assert not any(placed.card.is_prophecy for placed in state.field)
    assert all(placed.card.is_prophecy for placed in state.traps + state.lasting)
    assert all(state.setup.board.has(placed.square) for placed in state.field + state.traps)


@law
def nothing_is_left_half_done(before, action, outcome):
    state = outcome.state
    assert state.question or (state.agenda == () and state.battle is None)
    assert state.question is None or state.question.by in set(Side)
    assert state.battle is None or state.phase is Phase.BATTLE or state.battle.by_effect
    assert not (state.over and state.question)
    assert state.over or not state.winner


@law
def each_announcement_has_a_number_of_its_own(before, action, outcome):
    state = outcome.state
    serials = [deed.serial for deed in state.announced]
    assert serials == sorted(set(serials), reverse=True)
    assert all(0 < serial <= state.serial for serial in serials)
    assert all(deed.by in set(Side) for deed in state.announced)
    announces = actions.Activate | actions.Summon | actions.Throw | actions.Move | actions.Attack
    announces |= actions.UseLifo | actions.Reroll
    prompted = isinstance(before.question, Prompt)
    if outcome.verdict is Verdict.ALLOWED and isinstance(action, announces) and not prompted:
        assert outcome.serial == before.serial + 1
    else:
        assert outcome.serial is None


@law
def a_refusal_changes_nothing_and_says_why(before, action, outcome):
    assert outcome.verdict is not Verdict.REFUSED or outcome.state == before
    assert outcome.verdict is Verdict.ALLOWED or any(event.ruling for event in outcome.events)


@law
def the_same_attempt_has_the_same_outcome(before, action, outcome):
    again = attempt(before, action)
    assert again == outcome
    assert hash(again.state) == hash(outcome.state)


@law
def the_legal_actions_are_those_that_are_allowed_and_there_always_is_one(before, action, outcome):
    state = outcome.state
    if state.over or state is before:
        return
    listed = legal_actions(state)
    assert listed
    tried = [*listed[:12], *filter(None, [default_answer(state)])]
    assert {attempt(state, each).verdict for each in tried} == {Verdict.ALLOWED}
    if state.question is None or isinstance(state.question, Window):
        unlisted = [each for side in Side for each in candidates(state, side) if each not in listed]
        assert Verdict.ALLOWED not in {attempt(state, each).verdict for each in unlisted}


@law
def red_and_blue_are_treated_alike(before, action, outcome):
    if not (can_be_mirrored(before) and can_be_mirrored(outcome.state)):
        return
    squares = before.setup.board.squares
    turned = attempt(mirrored(before, squares), mirrored(action, squares))
    assert [event.key for event in turned.events] == [event.key for event in outcome.events]
    assert turned.state == mirrored(outcome.state, squares)
    if outcome.state is not before:
        listed = {mirrored(each, squares) for each in legal_actions(outcome.state)}
        assert set(legal_actions(turned.state)) == listed


@law
def what_a_player_can_do_gives_away_no_hidden_card(before, action, outcome):
    state = outcome.state
    if state is before or state.over or state.question or any(map(pries, owned(state))):
        return
    for side in Side:
        assert legal_actions(dealt_anew(state, side), side) == legal_actions(state, side)


@law
def every_event_stands_on_a_clause_a_card_a_reading_or_an_assumption(before, action, outcome):
    for event in outcome.events:
        ground = event.ground
        if event.basis == "assumed":
            assert ground.rule is None and ground.about in ASSUMPTIONS
        elif event.basis == "reading":
            assert ground.rule in READINGS[ground.about].rules
        elif event.basis == "club":
            assert ground.about in before.setup.game.supplied or ground.rule == 24
        elif ground.rule and ground.rule not in RULES:
            assert event.basis == "written" and before.setup.game.text_of(ground.rule)
        elif not ground.is_own_words:
            assert (event.basis, ground.rule, ground.about) == (
                "written",
                RULE_OF[ground.clause],
                None,
            )


@law
def the_table_changes_only_in_an_event_and_a_written_one_only_as_it_says(before, action, outcome):
    *told, (last, final, _) = changes(settled(before), outcome)
    assert outcome.verdict is Verdict.REFUSED or not parts_changed(last, final)
    for (old, new, key), event in zip(told, outcome.events, strict=True):
        is_added_rule = (event.ground.rule or 0) > RULES[-1] and key not in WRITTEN_CHANGES
        if (
            not is_added_rule
            and event.basis == "written"
            and outcome.verdict is not Verdict.REFUSED
        ):
            assert parts_changed(old, new) <= WRITTEN_CHANGES.get(key, set()), key


@law
def rule_1_no_special_is_left_alone_on_a_tower(before, action, outcome):
    state = outcome.state
    if state.question or state.over or state.setup.readings.special_on_tower == "placement_only":
        return
    for placed in specials_on_towers(state):
        assert state.setup.readings.special_on_tower == "fight_only"
        assert state.enemies_on(placed.square, placed.card.owner)


@law
def rule_1_no_special_comes_into_play_on_a_tower(before, action, outcome):
    for old, new, _ in changes(before, outcome):
        assert all(old.square_of(placed.card) for placed in specials_on_towers(new))


@law
def rules_2_and_34_only_battle_or_a_prophecy_destroys_a_special(before, action, outcome):
    for event in outcome.events:
        if event.key == "destroy-done" and any(c.kind == "special" for c in event.args["cards"]):
            assert event.args["source"].is_prophecy
    for old, new, key in changes(before, outcome):
        if not (fallen := [p.card for p in old.field if p.card.home in graves(new)]):
            continue
        if key in SENDING:
            continue
        in_battle = key in ("battle-destroyed", "battle-special-destroyed")
        burned = outcome.verdict is Verdict.BURNED
        assert in_battle or burned or key in ("destroy-done", "sacrifice-made")
        if not burned and not (in_battle and old.setup.readings.protection == "effects"):
            assert not any(old.mark_on(card, Keyword.PROTECT) for card in fallen)


@law
def rule_3_a_square_fires_once_a_turn(before, action, outcome):
    fired = [(before.turn_number, square) for square in before.so_far.squares_fired]
    fired += [
        (event.state.turn_number, event.args["square"])
        for event in outcome.events
        if event.key == "square-fires"
    ]
    assert len(fired) == len(set(fired))


@law
def rule_4_a_card_works_in_the_opponents_turn_only_if_it_says_so(before, action, outcome):
    allowed = isinstance(action, actions.Activate) and outcome.verdict is Verdict.ALLOWED
    if allowed and action.by is not before.turn:
        keywords = (ANNUL, PROTECT, BLOCK)
        by_keyword = before.setup.readings.off_turn == "keyword"
        assert any(
            ability.any_time
            or ability.timing is Timing.ONLY_WHEN
            or (ability.timing is Timing.THIS_TURN and before.phase is Phase.THROW)
            or (by_keyword and any(each.verb in keywords for each in opening(ability.effects)))
            for ability in action.card.abilities
        )


@law
def rules_6_and_7_nobody_walks_off_a_tower_shared_with_an_enemy(before, action, outcome):
    if isinstance(action, actions.Move) and outcome.verdict is Verdict.ALLOWED:
        square, board = before.square_of(action.card), before.setup.board
        binds_invader = before.setup.readings.first_square != "owner"
        if square in board.towers or (
            binds_invader
            and square == board.first_square(action.by.other) != board.first_square(action.by)
        ):
            assert not before.enemies_on(square, action.by) or excepts(before, Knack.WALKS_PAST)


@law
def rule_7_no_lifo_pushes_the_guard_away(before, action, outcome):
    for event in outcome.events:
        if event.key == "lifo-back-enemy" and before.setup.readings.tower_guard == "stands":
            guard, state, board = event.args["card"], event.state, before.setup.board
            square = state.square_of(guard)
            guards_a_tower = square in board.towers and board.half_of(square) is guard.owner
            assert not (guards_a_tower and state.enemies_on(square, guard.owner))


@law
def rule_7_no_lifo_helps_to_take_a_tower(before, action, outcome):
    battle = outcome.state.battle
    spent = before.battle.attack_lifi if before.battle else 0
    if battle and battle.square in before.setup.board.towers and battle.attack_lifi > spent:
        assert excepts(before, Knack.LIFI_ON_TOWER)


@law
def rule_9_phases_and_turns_only_go_forward(before, action, outcome):
    def moment(state):
        return state.turn_number, list(Phase).index(state.phase)

    for old, new, _ in changes(before, outcome):
        again = old.turn_number == new.turn_number and new.phase in (Phase.MOVE, Phase.BATTLE)
        further = excepts(old, Stat.MOVES if new.phase is Phase.MOVE else Stat.BATTLES)
        assert moment(old) <= moment(new) or (again and further)
    turns = outcome.state.turn_number - before.turn_number
    turns -= sum(event.key == "board-extra-begins" for event in outcome.events)
    assert (outcome.state.turn is before.turn) == (turns % 2 == 0)


@law
def rule_10_a_burned_prophecy_is_gone_and_does_nothing(before, action, outcome):
    if "card-burned" in keys_of(outcome) and isinstance(action, actions.Play):
        card, state = action.card, outcome.state
        hand = tuple(other for other in before.army(action.by).hand if other != card)
        grave = (*before.army(card.home.owner).grave, card.home)
        burned = before.with_army(action.by, hand=hand).with_army(card.home.owner, grave=grave)
        assert state == replace(burned, departed=state.departed)


@law
def rules_13_and_22_a_trap_is_laid_on_a_plain_and_empty_square(before, action, outcome):
    board = before.setup.board
    for old, new, _ in changes(before, outcome):
        lying = [(placed.card.home, placed.square) for placed in old.traps]
        for square in (p.square for p in new.traps if (p.card.home, p.square) not in lying):
            assert square not in board.towers and not board.special_at(square)
            assert not new.mercenaries_on(square)
        assert len({placed.square for placed in new.traps}) == len(new.traps)


@law
def rules_15_and_16_piles_are_never_mixed(before, action, outcome):
    assert not isinstance(action, actions.Mix) or outcome.verdict is Verdict.REFUSED
    for side in Side:
        assert {card.owner for card in outcome.state.cards_of(side)} <= {side}
        army = outcome.state.army(side)
        assert not any(card.taken for card in army.deck + army.grave + army.removed)


@law
def rule_17_nothing_is_used_without_the_means_to_pay(before, action, outcome):
    if isinstance(action, actions.Activate) and outcome.verdict is Verdict.ALLOWED:
        spare = [card for card in before.army(action.by).hand if card != action.card]
        victims = [card for card in before.mercenaries(action.by) if card != action.card]
        deeds = [getattr(task, "deed", None) for task in outcome.state.agenda]
        (ability,) = {deed.ability for deed in deeds if deed and deed.serial == outcome.serial}
        assert ability.discard <= len(spare) and ability.sacrifice <= len(victims)


@law
def rule_23_aggression_comes_back_only_after_destruction(before, action, outcome):
    def spent(state):
        return {card.home for card in state.red.spent | state.blue.spent}

    steps = changes(before, outcome)
    for old, new, key in steps:
        for card in spent(old) - spent(new):
            if key == "fight-restored":
                assert new.setup.readings.card_exception == "card_wins"
                continue
            assert any(card in state.army(card.owner).destroyed for state, *_ in steps)
            on_board = card in [placed.card.home for placed in new.field]
            assert on_board or new.setup.readings.recovery == "recover_too"


@law
def rules_24_and_38_a_turn_ends_with_each_hand_within_the_limit(before, action, outcome):
    for old, new, _ in changes(before, outcome):
        altered = excepts(before, Stat.HAND_LIMIT) or any(
            excepts(event.state, Stat.HAND_LIMIT) for event in outcome.events
        )
        ends = new.turn_number != old.turn_number
        if ends and not altered and "turn-excess-loop" not in keys_of(outcome):
            hand, limit = new.army(old.turn).hand, before.setup.game.hand_limit
            assert all(len(of_suit(hand, suit)) <= limit for suit in Suit)


@law
def an_attached_card_does_not_outstay_its_bearer(before, action, outcome):
    state = outcome.state
    if not (state.question or state.over):
        assert all(state.square_of(placed.bearer) for placed in state.lasting if placed.bearer)


@law
def rule_42_no_list_with_a_card_twice_is_accepted(before, action, outcome):
    if isinstance(action, actions.Register) and outcome.verdict is Verdict.ALLOWED:
        assert len(set(action.cards)) == len(action.cards)


@law
def only_a_change_of_sides_leaves_a_mercenary_off_its_route(before, action, outcome):
    board = before.setup.board
    for old, new, _ in changes(before, outcome):
        stood = {(placed.card.home, placed.square) for placed in old.field}
        for placed in new.field:
            is_on_route = placed.square in board.route(placed.card.owner)
            assert is_on_route or (placed.card.home, placed.square) in stood


@law
def a_move_by_the_dice_follows_the_route(before, action, outcome):
    for event in outcome.events:
        if event.key == "move-made" and event.ground.clause == "9d":
            route = before.setup.board.route(event.args["card"].owner)
            assert route.index(event.args["square"]) > route.index(event.args["origin"])


@law
def the_clubs_victory_is_won_by_its_counts_and_no_later(before, action, outcome):
    state, victory = outcome.state, before.setup.game.victory
    if victory is None or state.question or outcome.verdict is Verdict.REFUSED:
        return

    def has_enough(side):
        arrived, fallen = state.army(side).arrived, state.army(side.other).fallen
        return arrived >= victory.arrive > 0 or fallen >= victory.fallen > 0

    def holds_enough(side):
        board = state.setup.board
        held = {p.square for p in state.field if p.card.owner is side}
        towers = [t for t in board.towers if t in held and board.half_of(t) is side.other]
        return sum(not state.enemies_on(t, side) for t in towers) >= victory.towers > 0

    if state.winner and "board-wins" not in keys_of(outcome):
        assert has_enough(state.winner) or holds_enough(state.winner)
    assert state.over or not any(map(has_enough, Side))
