"""Take control of a card in play."""

from lifitutor._engine import (
    control,
    handlers,
    holding_words,
    lengths,
    reporting,
    standing,
    winning,
)
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import Effect
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed
from lifitutor._game.marks import Mark, Term
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.terms import Ban, Span
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword, Verb
from lifitutor._words import Text

# For `by`. With no `lasts`, for good.
TAKE_CONTROL = Verb(
    "take_control",
    Text("prendi il controllo", "take control"),
    emblem="crown",
    harm="loss",
    worth=5.0,
    rules=(15,),
    keyword=Keyword.CONTROL,
)
# Of `target` and `other`.
SWAP_CONTROL = Verb(
    "swap_control",
    Text("scambia il controllo", "swap control"),
    emblem="crown",
    worth=3.0,
    rules=(15,),
    keyword=Keyword.CONTROL,
)


def _of_the_other(state: State, deed: Deed, effect: Effect, cards: list[Card]) -> list[Card]:
    return [card for card in cards if card.owner is not deed.side(effect.by)]


def _stays(state: State, deed: Deed, card: Card, log: Log) -> bool:
    if ruling := standing.forbidden(state, Ban.BE_TAKEN, card, deed):
        log.cite(state, ruling)
    return ruling is not None


def _take(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    cards = [card for card in cards if not _stays(state, deed, card, log)]
    return _change_sides(state, deed, effect, cards, log)


def _swap(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    cards = [c for c in dict.fromkeys((*cards, *deed.others)) if state.has_in_play(c)]
    if len({card.owner for card in cards}) < len(Side):
        log.cite(state, assumed("control", "holding-nothing-to-swap", source=source_of(deed)))
        cards = []
    elif any(_stays(state, deed, card, log) for card in cards):
        cards = []
    return _change_sides(state, deed, effect, cards, log)


def _change_sides(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
    length, source = lengths.length_of(state, deed, effect), source_of(deed)
    if length == "card" and not (deed.card and state.has_in_play(deed.card)):
        log.cite(state, assumed("effect_length", "holding-source-gone", source=source))
        cards = []
    for_good = length == "usual" or (effect.lasts and effect.lasts.span is Span.FOR_GOOD)
    made = []
    for card in cards:
        side, claims = card.owner.other, control.claims_on(state, card)
        claim = Mark(effect, deed.by, deed.card, card, side=side)
        marks = [mark for mark in state.marks if not (for_good and mark in claims)]
        if not for_good:
            if card.taken and not claims:
                marks.append(replace(claim, side=card.owner, term=Term(Span.FOR_GOOD)))
            made.append(lengths.timed(state, deed, claim, length))
            marks.append(made[-1])
        state = control.hand_over(replace(state, marks=tuple(marks)), card, side)
        told = {"source": source, "card": card.under(side), "side": side}
        log.cite(
            state, assumed("control", "holding-taken", walks=int(not card.is_prophecy), **told)
        )
        winning.tell_shortcut(state, card.under(side), log)
    if made:
        holding_words.tell_length(state, source, made[0], length, log)
        state = lengths.tell_count(state, deed, made, length, log)
    return reporting.report(state, deed, [card.under(card.owner.other) for card in cards])


handlers.aimed(TAKE_CONTROL, _take, _of_the_other)
handlers.aimed(SWAP_CONTROL, _swap)
