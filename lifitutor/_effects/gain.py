"""Gain lifi."""

from lifitutor._engine import handlers, zones
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import Effect
from lifitutor._game.grounds import OWN_WORDS
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.verbs import Shape, Verb
from lifitutor._words import Text

GAIN = Verb(
    "gain",
    Shape.OF_LIFI,
    en="gain",
    it="ottieni",
    printed_en="gains|get(s/)|add(s/)",
    printed_it="ottengo|ottiene|ottenere|guadagn(a/o/i/are)|ricev(i/o/e/ere)|aggiung(i/o/e/ere)",
    label=Text("ottieni lifi", "gain lifi"),
    emblem="coin",
)


def _gain(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    assert effect.face is not None
    state = zones.gain_lifi(state, deed.by, (effect.face,) * effect.amount)
    told = {"source": source_of(deed), "side": deed.by, "face": effect.face}
    log.note(state, OWN_WORDS, "effect-gain", count=effect.amount, **told)
    return state


handlers.unaimed(GAIN, _gain)
