"""Conditions, "you may" and a choice of effects. Each holds its effects in `branches`."""

from lifitutor._engine import asking, branching, comparing, handlers, queries, reporting, triggers
from lifitutor._engine.log import Log, source_of
from lifitutor._game.abilities import Effect, parts_of
from lifitutor._game.grounds import OWN_WORDS, by_assumption
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed
from lifitutor._game.terms import Measure
from lifitutor._game.verbs import Keyword, Verb
from lifitutor._words import Text

# The first branch if its `conditions` all hold; else the second, if there is one.
IF = Verb("if", Text("se…", "if…"))
# `by` may decline its one branch.
MAY = Verb("may", Text("puoi…", "you may…"), keyword=Keyword.MAY)
# `by` picks `amount` different branches, which are done in their printed order.
EITHER = Verb("either", Text("a scelta tra…", "choose between…"))
NOTHING = Verb("nothing", Text("non succede nulla", "nothing happens"))


def _if(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    holds = queries.all_hold(state, deed, effect.conditions)
    if key := _told(effect, holds):
        log.note(state, OWN_WORDS, key, source=source_of(deed))
    return branching.take(state, deed, effect.branch(holds))


def _told(effect: Effect, holds: bool) -> str | None:
    """What has just come up, or been done, speaks for itself."""
    first, *others = effect.conditions
    measure = None if others or first.alternative else first.amount.measure
    if any(part is Measure.RESULT for part in parts_of(effect.conditions)):
        return None
    if measure not in (Measure.HEADS, Measure.DONE):
        return "branch-met" if holds else "branch-unmet"
    needs_it_done = measure is Measure.DONE and comparing.compares(1, first.compare, 1)
    return "branch-undone" if needs_it_done and first.than and not effect.branch(holds) else None


def _may(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    side, branch = deed.side(effect.by), branching.offered(deed, effect)[0]
    told = {"source": source_of(deed), "side": side}
    if not branching.can_be_offered(state, deed, branch):
        log.note(state, by_assumption("choices"), "branch-cannot", **told)
    elif asking.agrees(log, deed, deed.chooser(effect), "may"):
        log.note(state, OWN_WORDS, "branch-accepted", **told)
        return branching.take_in_turn(reporting.remember(state, deed, done=True), deed, branch)
    else:
        log.note(state, OWN_WORDS, "branch-declined", **told)
    if deed.step == 0 and side is deed.by:
        state = triggers.give_back(state, deed)
    return branching.take_in_turn(reporting.report(state, deed, count=0), deed, ())


def _either(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    assert isinstance(effect.amount, int)
    side = deed.chooser(effect)
    branches = {str(n): branch for n, branch in enumerate(branching.offered(deed, effect), 1)}
    possible = [n for n, branch in branches.items() if branching.can_do(state, deed, branch)]
    left = possible or list(branches)
    taken: list[str] = []
    while left and len(taken) < max(effect.amount, 1):
        all_left = len(left) <= effect.amount - len(taken)
        taken.append(left[0] if all_left else asking.option(log, deed, side, "branch", left))
        left.remove(taken[-1])
    numbers = tuple(sorted(map(int, taken)))
    log.note(state, OWN_WORDS, "branch-chosen", source=source_of(deed), side=side, numbers=numbers)
    effects = [each for number in numbers for each in branches[str(number)]]
    return branching.take_in_turn(state, deed, effects)


def _nothing(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    log.note(state, OWN_WORDS, "branch-nothing", source=source_of(deed))
    return state


handlers.aside(IF, _if)
handlers.aside(MAY, _may)
handlers.aside(EITHER, _either)
handlers.aside(NOTHING, _nothing)
