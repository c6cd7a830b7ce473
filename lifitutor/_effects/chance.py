"""Dice and coins. `Measure.RESULT` and `Measure.HEADS` read what came up."""

from lifitutor._engine import asking, handlers, reporting
from lifitutor._engine.allowances import MOST_DICE
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import Effect
from lifitutor._game.grounds import OWN_WORDS
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.verbs import Keyword, Verb
from lifitutor._words import Text

# `amount` numbered dice.
ROLL = Verb("roll", Text("tira un dado", "roll a die"), keyword=Keyword.CHANCE, emblem="coin")
# `amount` coins. A right call is heads.
TOSS = Verb("toss", Text("lancia una moneta", "toss a coin"), keyword=Keyword.CHANCE, emblem="coin")


def _how_many(deed: Deed, effect: Effect) -> int:
    assert isinstance(effect.amount, int)
    return min(effect.amount, MOST_DICE) if deed.printed.amount else 1


def _roll(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    side = deed.side(effect.by)
    dice = asking.dice(log, deed, side, _how_many(deed, effect))
    told = {"source": source_of(deed), "side": side, "dice": dice, "count": sum(dice)}
    log.note(state, OWN_WORDS, "branch-rolled", **told)
    results = {"result": sum(dice), "earlier_result": deed.memory.result}
    return reporting.remember(state, deed, **results, that_many=sum(dice), done=True)


def _toss(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    side, heads = deed.side(effect.by), 0
    for _ in range(_how_many(deed, effect)):
        won = asking.coin(log, deed, side)
        told = {"source": source_of(deed), "side": side, "heads": int(won)}
        log.note(state, OWN_WORDS, "branch-tossed", **told)
        heads += won
    return reporting.remember(state, deed, heads=heads, that_many=heads, done=True)


handlers.aside(ROLL, _roll)
handlers.aside(TOSS, _toss)
