"""Draw, alone or both (rule 31)."""

from lifitutor._engine import handlers, queries, reporting
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import Effect
from lifitutor._game.events import written
from lifitutor._game.grounds import OWN_WORDS
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import AskDraw, Deed, Draw
from lifitutor._game.verbs import Keyword, Verb
from lifitutor._words import Text

DRAW = Verb(
    "draw",
    Text("pesca", "draw"),
    rules=(24,),
    emblem="book",
    square_symbol="draw",
    keyword=Keyword.DRAW,
)
BOTH_DRAW = Verb(
    "both_draw",
    Text("entrambi pescano", "both draw"),
    rules=(24, 31),
    emblem="chalice",
)


def _drawing(state: State, side: Side, effect: Effect) -> list[Draw | AskDraw]:
    army, count = state.army(side), effect.amount
    assert isinstance(count, int)
    if count >= queries.EVERY:
        count = sum(effect.suit in (None, card.suit) for card in army.deck)
    elif effect.until:
        count -= sum(effect.suit in (None, card.suit) for card in army.hand)
    if count <= 0:
        return []
    if effect.suit is None:
        return [AskDraw(side, count, by_effect=True)]
    return [Draw(side, effect.suit, count, OWN_WORDS)]


def _draw(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    side = deed.side(effect.by)
    if not (tasks := _drawing(state, side, effect)):
        log.note(state, OWN_WORDS, "send-no-draw", source=source_of(deed), side=side)
    return reporting.report(state, deed, ()).push(*tasks)


def _both_draw(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    first, second = deed.by, deed.by.other
    log.cite(
        state, written("31a", "effect-both_draw", source=source_of(deed), side=first, other=second)
    )
    tasks = _drawing(state, first, effect) + _drawing(state, second, effect)
    return reporting.report(state, deed, ()).push(*tasks)


handlers.unaimed(DRAW, _draw)
handlers.unaimed(BOTH_DRAW, _both_draw)
