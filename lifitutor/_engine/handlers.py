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
STOCK: dict[Verb, Callable[[State, Deed, Effect], int]] = {}
ASIDES: set[Verb] = set()
ANYWHERE: set[Verb] = set()
PICKS_AS: dict[Verb, str] = {}


def aimed(
    verb: Verb,
    handler: Aimed,
    reach: Reach | None = None,
    *,
    anywhere: bool = False,
    picks_as: str | None = None,
) -> None:
    """Given the cards that the target describes, `reach` says which the verb can act on. They are
    cards in play, unless it works `anywhere`. With `picks_as`, the topic of that question, they
    are no targets: they are picked only as the effect resolves."""
    AIMED[verb] = handler
    if anywhere:
        ANYWHERE.add(verb)
    if picks_as:
        PICKS_AS[verb] = picks_as
    if reach:
        REACH[verb] = reach


def unaimed(
    verb: Verb, handler: Unaimed, has_object: Callable[[State, Deed], bool] | None = None
) -> None:
    """`has_object` finds the effect, with its amounts worked out, in `deed.printed`."""
    UNAIMED[verb] = handler
    if has_object:
        HAS_OBJECT[verb] = has_object


def aside(verb: Verb, handler: Unaimed) -> None:
    """For a verb that leaves "those", "that many" and "if you do" as they were."""
    UNAIMED[verb] = handler
    ASIDES.add(verb)


def stock(verb: Verb, count: Callable[[State, Deed, Effect], int]) -> None:
    """For a verb with no target that can be a price: how many there are to pay it with."""
    STOCK[verb] = count
