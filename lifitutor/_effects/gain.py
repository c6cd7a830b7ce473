"""Gain lifi."""

from lifitutor._engine import asking, handlers, reporting, zones
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import Effect
from lifitutor._game.grounds import OWN_WORDS
from lifitutor._game.lifi import KEPT_FACES
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.verbs import Verb
from lifitutor._words import Text

GAIN = Verb("gain", Text("ottieni lifi", "gain lifi"), emblem="coin")


def _gain(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    assert isinstance(effect.amount, int)
    side, chooser = deed.side(effect.by), deed.chooser(effect)
    faces = [
        effect.face or asking.face(log, deed, chooser, "gain", KEPT_FACES)
        for _ in range(effect.amount)
    ]
    if not faces:
        log.note(state, OWN_WORDS, "dice-no-gain", source=source_of(deed), side=side)
        return reporting.report(state, deed, count=0)
    for face in dict.fromkeys(faces):
        count = faces.count(face)
        state = zones.gain_lifi(state, side, (face,) * count)
        told = {"source": source_of(deed), "side": side, "face": face}
        log.note(state, OWN_WORDS, "effect-gain", count=count, **told)
    return state


handlers.unaimed(GAIN, _gain)
