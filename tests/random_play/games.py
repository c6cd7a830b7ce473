"""One seeded game on a random box, with wild attempts mixed in and every law checked."""

from collections import Counter
from random import Random

from lifitutor import describe, tell
from lifitutor._engine import attempt
from lifitutor._engine.core import make_legal
from lifitutor._play.dealing import deal
from lifitutor._play.rolling import rolled
from lifitutor._play.selfplay import RandomPlayers
from lifitutor._words import LANGUAGES
from tests.random_play.boxes import plain_box
from tests.random_play.laws import LAWS
from tests.random_play.wild_actions import wild_action

MOST_ATTEMPTS_A_TURN = 5_000
WILD_SHARE = 0.4


def attempts(seed, box=plain_box):
    chance = Random(seed)
    players, state = RandomPlayers(chance), deal(box(chance), chance)
    turn, made = 0, 0
    while not state.over:
        turn, made = state.turn_number, made + 1 if state.turn_number == turn else 1
        assert made <= MOST_ATTEMPTS_A_TURN, "the turn does not end"
        if chance.random() < WILD_SHARE:
            action = wild_action(state, chance)
            outcome = attempt(state, action)
        else:
            action = rolled(players.choose(state), state, chance)
            outcome = attempt(state, action)
            assert make_legal(state, action) == outcome
        yield state, action, outcome
        state = outcome.state


def play_lawfully(seed, told, box=plain_box):
    """Counts the verdicts and the rules cited. `told` gathers the sorts of sentence put into
    words so far, since words are slow."""
    counts = Counter()
    for before, action, outcome in attempts(seed, box):
        for law in LAWS:
            law(before, action, outcome)
        counts[outcome.verdict] += 1
        counts.update(e.ruling.rule for e in outcome.events if e.ruling and e.ruling.rule)
        if type(action) not in told:
            told.add(type(action))
            assert all(describe(action, before, lang) for lang in LANGUAGES)
        for event in outcome.events:
            if (sort := (event.key, *map(_sort_of, event.args.items()))) not in told:
                told.add(sort)
                assert all(tell(event, lang).endswith(".") for lang in LANGUAGES)
    return counts


def _sort_of(argument):
    name, value = argument
    return name, value if type(value) is str else type(value)
