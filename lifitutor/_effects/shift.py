"""Advance, and push back."""

from lifitutor._engine import handlers, holding, paths
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import Effect
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed
from lifitutor._game.grounds import OWN_WORDS
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.verbs import MAKE, Idiom, Shape, Verb
from lifitutor._words import Text

ADVANCE = Verb(
    "advance",
    Shape.SHIFT,
    en="advance",
    it="avanza",
    printed_en="advances",
    printed_it=f"avanz(o/i/are)|({MAKE}/fallo) avanzare",
    emblem="boot",
    idioms=(
        Idiom("WAY", en="forward(s/)|ahead", it="(in/) avanti"),
        Idiom("GOES", en="advance(s/)|(move/moves/go/goes) forward", it="avanza(no/)"),
    ),
    helps=True,
)
PUSH_BACK = Verb(
    "push_back",
    Shape.SHIFT_BACK,
    en="push|push back",
    it="arretra",
    printed_en="pushes (back/)",
    printed_it="arretr(o/i/are)|indietreggi(a/o/are/)|"
    f"({MAKE}/fallo) (arretrare/indietreggiare/retrocedere/tornare indietro)",
    label=Text("arretra", "push back"),
    emblem="cloud",
    idioms=(
        Idiom("WAY", en="back|backward(s/)", it="indietro|all'indietro"),
        Idiom(
            "GOES",
            en="(move/moves/go/goes/is pushed/are pushed) back",
            it="arretra(no/)|indietreggia(no/)|retrocede|torna(no/) indietro",
        ),
    ),
    harm="setback",
)


def _shift(state: State, deed: Deed, effect: Effect, cards: list[Card], log: Log) -> State:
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
        holding.tell_protection_is_no_help(state, tuple(cards), log)
    for card in cards:
        square = state.square_of(card)
        assert square is not None
        if steps > 0 and (grounds := paths.held(state, card, square)):
            log.cite(state, *grounds, assumed("blocking", "effect-cannot-advance", card=card))
        elif steps < 0 and square == state.setup.board.first_square(card.owner):
            log.cite(state, assumed("back_limit", "move-back-limit", card=card, square=square))
        elif (state := paths.travel(state, card, steps, OWN_WORDS, log)).over:
            break
    return state


handlers.aimed(ADVANCE, _shift)
handlers.aimed(PUSH_BACK, _shift)
