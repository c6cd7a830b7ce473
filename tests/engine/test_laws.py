"""What holds in every game, whatever its cards, board and readings."""

from collections import Counter
from random import Random

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from lifitutor import Side, Verdict, attempt, default_answer, describe, legal_actions, tell
from lifitutor.files.game_set import starter_set
from lifitutor.game.abilities import Kind
from lifitutor.game.readings import READINGS
from lifitutor.play.dealing import deal
from lifitutor.play.rolling import rolled
from lifitutor.play.selfplay import RandomPlayers
from lifitutor.words import LANGUAGES
from tests.random_games import game_sets, wild_action

MOST_ATTEMPTS = 5_000


def for_random_games(examples):
    seeded = settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    box = st.one_of(game_sets(), game_sets(), st.builds(starter_set))
    return lambda test: seeded(given(game_set=box, seed=st.integers(0, 10**6))(test))


def attempts(game_set, seed):
    """A whole game, in which every other attempt is a wild one."""
    chance = Random(seed)
    players, state = RandomPlayers(chance), deal(game_set, chance)
    for _ in range(MOST_ATTEMPTS * game_set.setup.turn_limit):
        if state.over:
            return
        legal = rolled(players.choose(state), state.setup.dice, chance)
        action = chance.choice([legal, wild_action(state, chance)])
        outcome = attempt(state, action)
        yield state, action, outcome
        state = outcome.state
    raise AssertionError("the game does not end")


@for_random_games(40)
def test_no_card_is_ever_lost_doubled_or_in_the_wrong_pile(game_set, seed):
    for _, _, outcome in attempts(game_set, seed):
        state = outcome.state
        for side, deck in zip(Side, game_set.decks, strict=True):
            cards = state.cards_of(side)
            assert Counter(card.id for card in cards) == Counter(deck)
            assert {card.owner for card in cards} == {side}
            assert state.question or not state.army(side).playing
        assert all(placed.card.kind is not Kind.PROPHECY for placed in state.field)
        assert all(placed.card.kind is Kind.PROPHECY for placed in state.traps + state.lasting)
        assert all(state.setup.board.has(placed.square) for placed in state.field + state.traps)


@for_random_games(25)
def test_a_refusal_changes_nothing_and_says_why(game_set, seed):
    for state, _, outcome in attempts(game_set, seed):
        if outcome.verdict is Verdict.REFUSED:
            assert outcome.state == state
        if outcome.verdict is not Verdict.ALLOWED:
            assert any(event.ruling for event in outcome.events)


@for_random_games(25)
def test_every_listed_action_is_accepted_and_there_always_is_one(game_set, seed):
    for state, _, _ in attempts(game_set, seed):
        listed = legal_actions(state)
        assert listed
        if state.question and (default := default_answer(state)):
            listed.append(default)
        assert {attempt(state, action).verdict for action in listed} == {Verdict.ALLOWED}


@for_random_games(15)
def test_a_replay_gives_the_same_state(game_set, seed):
    history = list(attempts(game_set, seed))
    state = deal(game_set, Random(seed))
    for _, action, _ in history:
        state = attempt(state, action).state
    assert state == history[-1][2].state
    assert hash(state) == hash(history[-1][2].state)


@for_random_games(25)
def test_a_special_is_never_left_alone_on_a_tower_unless_the_reading_allows_it(game_set, seed):
    for _, _, outcome in attempts(game_set, seed):
        state, setup = outcome.state, game_set.setup
        if state.question or state.over or setup.readings.special_on_tower == "placement_only":
            continue
        for placed in state.field:
            if placed.card.kind is Kind.SPECIAL and placed.square in setup.board.towers:
                assert state.enemies_on(placed.square, placed.card.owner)


@for_random_games(40)
def test_everything_that_happens_can_be_told_in_both_languages(game_set, seed):
    told = set()
    for state, action, outcome in attempts(game_set, seed):
        if type(action) not in told:
            assert all(describe(action, state, lang) for lang in LANGUAGES)
        for event in outcome.events:
            if (shape := (event.key, *event.args)) not in told:
                assert all(tell(event, lang).endswith(".") for lang in LANGUAGES)
            told |= {shape, type(action)}


@for_random_games(25)
def test_a_reading_is_cited_only_under_a_rule_that_it_reads(game_set, seed):
    for _, _, outcome in attempts(game_set, seed):
        for ruling in (event.ruling for event in outcome.events if event.ruling):
            assert (ruling.rule is None) == (ruling.basis == "assumed")
            assert ruling.basis != "reading" or ruling.rule in READINGS[ruling.about].rules
