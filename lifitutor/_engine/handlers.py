"""What each verb does, and when it is pertinent (rule 10). The modules of `_effects` fill these
tables as they make their verbs, so the engine plays any verb that exists."""

from collections.abc import Callable

from lifitutor._engine.log import Log
from lifitutor._game.abilities import Effect
from lifitutor._game.cards import Card
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.verbs import Verb

Aimed = Callable[[State, Deed, Effect, list[Card], Log], State]
Unaimed = Callable[[State, Deed, Effect, Log], State]
Reach = Callable[[State, Deed, Effect, list[Card]], list[Card]]

AIMED: dict[Verb, Aimed] = {}
UNAIMED: dict[Verb, Unaimed] = {}
REACH: dict[Verb, Reach] = {}
HAS_OBJECT: dict[Verb, Callable[[State, Deed], bool]] = {}


def aimed(verb: Verb, handler: Aimed, reach: Reach | None = None) -> None:
    """Given the cards that the target describes, `reach` says which the verb can act on."""
    AIMED[verb] = handler
    if reach:
        REACH[verb] = reach


def unaimed(
    verb: Verb, handler: Unaimed, has_object: Callable[[State, Deed], bool] | None = None
) -> None:
    UNAIMED[verb] = handler
    if has_object:
        HAS_OBJECT[verb] = has_object
