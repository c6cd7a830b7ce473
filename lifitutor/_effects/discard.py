"""Discard, or make the opponent discard."""

from lifitutor._engine import handlers
from lifitutor._engine.log import Log, partly_done, source_of
from lifitutor._game.abilities import Effect
from lifitutor._game.grounds import OWN_WORDS
from lifitutor._game.state import State
from lifitutor._game.tasks import AskDiscard, Cause, Deed
from lifitutor._game.verbs import MAKE, Idiom, Shape, Verb
from lifitutor._words import Text

DISCARD = Verb(
    "discard",
    Shape.FROM_HAND,
    en="discard",
    it="scarta",
    printed_en="discards",
    printed_it="scart(o/i/are)",
    rules=(5,),
    emblem="flame",
    square_symbol="discard",
    harm="setback",
)
OPPONENT_DISCARDS = Verb(
    "opponent_discards",
    Shape.IMPOSED,
    en="discards|discard",
    it="scarta",
    label=Text("l’avversario scarta", "opponent discards"),
    rules=(5,),
    emblem="mask",
    idioms=(
        Idiom(
            "MAKE_DISCARD",
            en="make(s/) (your/the/) opponent discard",
            it=f"{MAKE} scartare (all'avversario/al tuo avversario/)",
        ),
        Idiom(
            "THEY_DISCARD",
            en="discard(s/)|(must/has to) discard",
            it="scarta|(deve/è costretto a) scartare",
        ),
    ),
)


def _discard(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    side = deed.by if effect.verb is DISCARD else deed.by.other
    count = min(effect.amount, len(state.army(side).hand))
    log.note(state, OWN_WORDS, "effect-discard", source=source_of(deed), side=side, count=count)
    if 0 < count < effect.amount:
        log.cite(state, partly_done(deed))
    return state.push(AskDiscard(side, count, Cause.EFFECT)) if count else state


def _has_a_card_beyond_the_cost(state: State, deed: Deed) -> bool:
    assert deed.ability is not None
    others = [card for card in state.army(deed.by).hand if card != deed.card]
    return len(others) > deed.ability.discard


def _opponent_has_a_card(state: State, deed: Deed) -> bool:
    return bool(state.army(deed.by.other).hand)


handlers.unaimed(DISCARD, _discard, _has_a_card_beyond_the_cost)
handlers.unaimed(OPPONENT_DISCARDS, _discard, _opponent_has_a_card)
