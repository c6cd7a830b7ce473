"""Advance, and push back."""

from lifitutor._engine import handlers, holding_words, occasions, paths, reporting, standing
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import Effect
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed
from lifitutor._game.grounds import OWN_WORDS
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.terms import Ban, Occasion
from lifitutor._game.verbs import Keyword, Verb
from lifitutor._words import Text

ADVANCE = Verb("advance", Text("avanza", "advance"), emblem="boot", helps=True)
PUSH_BACK = Verb(
    "push_back",
    Text("arretra", "push back"),
    emblem="cloud",
    keyword=Keyword.PUSH_BACK,
    harm="setback",
)


def _shift(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    assert isinstance(effect.amount, int)
    steps = effect.amount if effect.verb is ADVANCE else -effect.amount
    log.note(
        state,
        OWN_WORDS,
        f"effect-{effect.verb}",
        source=source_of(deed),
        cards=tuple(cards),
        count=effect.amount,
    )
    if steps < 0:
        holding_words.tell_protection_is_no_help(state, tuple(cards), log)
    ban, moved = Ban.BE_MOVED if steps > 0 else Ban.BE_PUSHED, []
    for card in cards if steps else ():
        square = state.square_of(card)
        assert square is not None
        if ruling := standing.forbidden(state, ban, card, deed):
            log.cite(state, ruling)
        elif steps > 0 and (grounds := paths.held(state, card, square)):
            log.cite(state, *grounds, assumed("blocking", "effect-cannot-advance", card=card))
        elif steps < 0 and (grounds := paths.cannot_go_back(state, card, square)):
            log.cite(state, *grounds)
        elif (state := paths.travel(state, card, steps, OWN_WORDS, log)).over:
            return state
        moved += [card] if state.square_of(card) != square else []
    for card in moved if steps < 0 else ():
        state = occasions.done_to(state, Occasion.PUSHED, card, deed)
    if moved != cards and deed.card and deed.card.looks_around:
        return reporting.report(state, deed, count=len(moved))
    return state


handlers.aimed(ADVANCE, _shift)
handlers.aimed(PUSH_BACK, _shift)
