"""Writes what follows "if"."""

from lifitutor._engine.queries import KNOWN
from lifitutor._game.abilities import Amount, Condition, Piece, Scope, Target, Whose
from lifitutor._game.terms import Compare, Measure, Zone
from lifitutor._game.values import replace
from lifitutor._wording.grammar.basics import BOUNDS
from lifitutor._wording.grammar.conditions import PHASES
from lifitutor._wording.logic import alternatives
from lifitutor._wording.writing import cards, events
from lifitutor._wording.writing.amounts import countable, worked_out
from lifitutor._wording.writing.counts import compared, lifi
from lifitutor._wording.writing.pen import Noun, Pen, spaced
from lifitutor._words import Text

_FACTS = {
    Measure.DONE: (Text("non lo fai", "you do not"), Text("lo fai", "you do")),
    Measure.HEADS: (Text("esce croce", "it is tails"), Text("esce testa", "it is heads")),
    Measure.DICE: (
        Text("non hai ancora tirato i dadi", "you have not yet rolled the dice"),
        Text("hai già tirato i dadi", "you have already rolled the dice"),
    ),
    Measure.DOUBLE: (
        Text("i dadi non sono uguali", "the dice do not match"),
        Text("i dadi sono uguali", "the dice match"),
    ),
}
_SOME, _NONE = (Compare.AT_LEAST, 1), (Compare.EQUAL, 0)


def conditions(pen: Pen, tests: tuple[Condition, ...]) -> str:
    """After "if"."""
    if len(tests) == 2 and all(
        each == Condition(Amount(Measure.RESULT), how, each.than) and isinstance(each.than, int)
        for each, how in zip(tests, (Compare.AT_LEAST, Compare.AT_MOST), strict=True)
    ):
        low, high = (each.than for each in tests)
        return pen(f"esce da {low} a {high}", f"the result is {low} to {high}")
    said = [
        pen(" o se ", " or if ").join(_condition(pen, each) for each in alternatives(test))
        for test in tests
    ]
    closed = [
        f"[{words}]" if test.alternative and len(tests) > 1 else words
        for test, words in zip(tests, said, strict=True)
    ]
    return pen(" e se ", " and if ").join(closed)


def _condition(pen: Pen, test: Condition) -> str:
    amount, bound = test.amount, (test.compare, test.than)
    measure, target, holds = amount.measure, amount.target, bound == _SOME
    is_fact = bound in (_SOME, _NONE) and amount.per == amount.times == 1 and not amount.plus
    if is_fact and measure is Measure.DONE and pen.follows_another:
        return (
            pen("è successo", "that happened")
            if holds
            else pen("non è successo", "that did not happen")
        )
    if is_fact and measure is Measure.DONE and pen.was_bound and not holds:
        return pen("non puoi", "you cannot")
    if is_fact and measure in _FACTS:
        return _FACTS[measure][holds][pen.lang]
    if is_fact and measure in (Measure.TURN, Measure.PHASE):
        turn = cards.owned(pen, Noun(pen("turno", "turn")), amount.whose)
        when = f"{pen('la', 'the')} {pen.usual(PHASES[amount.phase])}" if amount.phase else turn
        return pen(
            spaced(not holds and "non", "è", when), spaced("it is", not holds and "not", when)
        )
    if is_fact and amount.trigger:
        happened = pen(
            spaced("in questo turno", not holds and "non", "è successo che"),
            spaced("this turn it has", not holds and "not", "happened that"),
        )
        return f"{happened} [{events.event(pen, amount.trigger)}]"
    if measure is Measure.CARDS and target and target.scope in KNOWN:
        return _of_a_known_card(pen, target, holds)
    if measure in (Measure.CARDS, Measure.LIFI, Measure.TOWERS) and (
        words := _of_so_many(pen, test)
    ):
        return words
    if (
        measure is Measure.RESULT
        and amount == Amount(measure)
        and isinstance(test.than, int)
        and test.compare in BOUNDS
    ):
        words = spaced(
            test.compare is not Compare.EQUAL and pen.usual(BOUNDS[test.compare]), test.than
        )
        return pen(f"esce {words}", f"the result is {words}")
    return f"{worked_out(pen, amount)} {pen('è', 'is')} {compared(pen, test.compare, test.than)}"


def _of_a_known_card(pen: Pen, target: Target, holds: bool) -> str:
    subject = cards.known(pen, target)
    be = pen.usual(Text("[essere]", "[be]"), subject)
    be = pen(spaced(not holds and "non", be), spaced(be, not holds and "not"))
    is_plain = (
        target.kind is None
        and target.whose is Whose.ANY
        and (
            target.piece is Piece.CARD or target.scope in (Scope.THIS, Scope.BEARER, Scope.OPPOSING)
        )
    )
    if is_plain and target.zone and not target.filters:
        where = (
            pen("in gioco", "in play")
            if target.zone is Zone.PLAY
            else pen.joined("in", "in", cards.pile(pen, target.zone, Whose.ANY))
        )
        return f"{subject.words} {be} {where}"
    if is_plain and not target.zone and len(target.filters) == 1:
        (test,) = target.filters
        if cards.has_a_verb(test) and holds:
            return f"{subject.words} {cards.is_so(pen, test, subject)}"
    return f"{subject.words} {be} {cards.anyone(pen, replace(target, scope=Scope.ALL)).words}"


def _of_so_many(pen: Pen, test: Condition) -> str:
    amount, than, compare, target = test.amount, test.than, test.compare, test.amount.target
    if amount != Amount(amount.measure, target, amount.whose, amount.face) or (
        target and target.scope is not Scope.ALL
    ):
        return ""
    whose = (target or amount).whose
    is_held = whose in (Whose.OWN, Whose.ENEMY) and not (
        target and (target.filters or target.zone not in (None, Zone.HAND))
    )
    is_own, other = whose is Whose.OWN, Whose.ENEMY if whose is Whose.OWN else Whose.OWN

    def things(plural: bool) -> str:
        if not is_held:
            return countable(pen, amount, plural)
        if target is None:
            towers = pen("torri" if plural else "torre", "towers" if plural else "tower")
            return lifi(pen, amount.face, plural) if amount.measure is Measure.LIFI else towers
        words = cards.anyone(
            pen, replace(target, whose=Whose.ANY, zone=None), "many" if plural else "one"
        ).words
        return f"{words} {pen('in mano', 'in hand') if target.zone else pen('in gioco', 'in play')}"

    has = pen("hai", "you have") if is_own else pen("l'avversario ha", "the opponent has")
    rival = (
        replace(amount, target=replace(target, whose=other))
        if target
        else replace(amount, whose=other)
    )
    if is_held and than == rival and compare in (Compare.MORE, Compare.LESS):
        how = pen("più", "more") if compare is Compare.MORE else pen("meno", "fewer")
        return spaced(
            has,
            how,
            things(True),
            pen("dell'avversario", "than the opponent") if is_own else pen("di te", "than you"),
        )
    if (
        not isinstance(than, int)
        or compare not in BOUNDS
        or (than == 0 and compare is not Compare.EQUAL)
    ):
        return ""
    if than == 0:
        denied = pen("non hai" if is_own else "l'avversario non ha", f"{has} no")
        return spaced(denied if is_held else pen("non ci sono", "there are no"), things(True))
    there = pen("c'è", "there is") if than == 1 else pen("ci sono", "there are")
    return spaced(has if is_held else there, pen.usual(BOUNDS[compare]), than, things(than > 1))
