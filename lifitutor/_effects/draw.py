"""Draw, alone or both (rule 31)."""

from lifitutor._engine import handlers
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import Effect
from lifitutor._game.events import written
from lifitutor._game.grounds import OWN_WORDS
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import AskDraw, Deed, Draw
from lifitutor._game.verbs import MAKE, Idiom, Keyword, Shape, Verb

DRAW = Verb(
    "draw",
    Shape.FROM_DECK,
    en="draw",
    it="pesca",
    printed_en="draws",
    printed_it="pesc(o/hi/are)",
    rules=(24,),
    emblem="book",
    square_symbol="draw",
    keyword=Keyword.DRAW,
)
BOTH_DRAW = Verb(
    "both_draw",
    Shape.FROM_DECK,
    en="both draw|both players draw",
    it="entrambi pescano|entrambi i giocatori pescano|pescano entrambi",
    printed_it="pesc(ate/hiamo/ano) entrambi (i giocatori/)|"
    f"{MAKE} pescare (a/) entrambi (i giocatori/)",
    rules=(24, 31),
    emblem="chalice",
    idioms=(
        Idiom(
            "BOTH_DRAW",
            en="draw(s/)|each draw|must draw",
            it="pesc(a/ate/hiamo/ano)|(deve/devono) pescare",
        ),
    ),
)


def _drawing(side: Side, effect: Effect) -> Draw | AskDraw:
    if effect.suit is None:
        return AskDraw(side, effect.amount, by_effect=True)
    return Draw(side, effect.suit, effect.amount, OWN_WORDS)


def _draw(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    return state.push(_drawing(deed.by, effect))


def _both_draw(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    first, second = deed.by, deed.by.other
    log.cite(
        state, written("31a", "effect-both_draw", source=source_of(deed), side=first, other=second)
    )
    return state.push(_drawing(first, effect), _drawing(second, effect))


handlers.unaimed(DRAW, _draw)
handlers.unaimed(BOTH_DRAW, _both_draw)
