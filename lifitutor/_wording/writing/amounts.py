"""Writes numbers that are worked out, and conditions on them."""

from lifitutor._engine.queries import EVERY, KNOWN
from lifitutor._game.abilities import Amount, Condition, Piece, Scope, Target, Whose
from lifitutor._game.lifi import Face
from lifitutor._game.terms import Compare, Measure, Zone
from lifitutor._game.values import replace
from lifitutor._wording.grammar.basics import BOUNDS, FACES
from lifitutor._wording.grammar.conditions import PHASES
from lifitutor._wording.logic import alternatives
from lifitutor._wording.writing import cards, events
from lifitutor._wording.writing.pen import Noun, Pen, spaced
from lifitutor._words import Text

ALL = Amount(Measure.ALL)
_COUNTABLE = (Measure.CARDS, Measure.LIFI, Measure.THROWN, Measure.TOWERS, Measure.HEADS)
_COMPARISONS = {
    Compare.AT_LEAST: Text("pari o superiore", "greater than or equal to"),
    Compare.AT_MOST: Text("pari o inferiore", "less than or equal to"),
    Compare.EQUAL: Text("pari", "equal to"),
    Compare.UNEQUAL: Text("diverso", "other than"),
    Compare.MORE: Text("superiore", "greater than"),
    Compare.LESS: Text("inferiore", "less than"),
}
_PARITIES = {Compare.EVEN: Text("pari", "even"), Compare.ODD: Text("dispari", "odd")}
_MEASURES = {
    Measure.RESULT: Text("il risultato", "the result"),
    Measure.DICE: Text("la somma dei dadi numerati", "the sum of the numbered dice"),
    Measure.THAT_MANY: Text("quel numero", "that number"),
}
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


def stat(pen: Pen, which: str) -> str:
    return pen("attacco", "attack") if which == "attack" else pen("difesa", "defence")


def stat_of(pen: Pen, which: str, owner: str) -> str:
    return spaced(
        pen("l'attacco" if which == "attack" else "la difesa", f"the {stat(pen, which)}"),
        pen.joined("di", "of", owner),
    )


def lifi(pen: Pen, face: Face | None, plural: bool) -> str:
    name, word = face and pen.usual(FACES[face]), "lifi" if plural else "lifo"
    return spaced(word, name) if pen.lang == "it" else spaced(name, word)


def _is_for_each(amount: Amount) -> bool:
    is_known = amount.target is not None and amount.target.scope is not Scope.ALL
    return amount.measure in _COUNTABLE and not amount.plus and not is_known


def is_for_one(amount: int | Amount) -> bool:
    return (
        amount == 1 if isinstance(amount, int) else _is_for_each(amount) and abs(amount.times) == 1
    )


def count(pen: Pen, amount: int | Amount, noun: Noun | None = None) -> str:
    """As it stands before its noun. `trailer` says the rest."""
    if isinstance(amount, int):
        return str(abs(amount))
    if amount == Amount(Measure.CHOSEN, cap=EVERY):
        return pen("un qualsiasi numero di", "any number of")
    if amount.measure is Measure.CHOSEN:
        return (
            pen(f"da {amount.plus} a {amount.cap}", f"{amount.plus} to {amount.cap}")
            if amount.plus
            else f"{pen('fino a', 'up to')} {amount.cap}"
        )
    if amount == Amount(Measure.THAT_MANY) and noun:
        return pen.agreeing("altrettant", "that many", noun._replace(plural=True))
    return str(abs(amount.times)) if _is_for_each(amount) else "X"


def signed(pen: Pen, amount: int | Amount) -> str:
    return f"{'-' if is_a_loss(amount) else '+'}{count(pen, amount)}"


def is_a_loss(amount: int | Amount) -> bool:
    return (amount if isinstance(amount, int) else amount.times) < 0


def trailer(pen: Pen, amount: int | Amount, has_a_noun: bool) -> str:
    if isinstance(amount, int) or amount.measure in (Measure.CHOSEN, Measure.ALL):
        return ""
    if amount == Amount(Measure.THAT_MANY) and has_a_noun:
        return ""
    cap = f" ({pen('massimo', 'at most')} {amount.cap})" if amount.cap is not None else ""
    if _is_for_each(amount):
        return f" {spaced(pen('per ogni', 'for each'), amount.per > 1 and amount.per, countable(pen, amount, amount.per > 1))}{cap}"
    whole = replace(amount, times=-amount.times, plus=-amount.plus) if is_a_loss(amount) else amount
    return f" ({pen('dove X è', 'where X is')} {worked_out(pen, whole)}){cap}"


def countable(pen: Pen, amount: Amount, plural: bool) -> str:
    match amount.measure:
        case Measure.CARDS:
            assert amount.target is not None
            return cards.cards(pen, amount.target, "many" if plural else "one").words
        case Measure.LIFI:
            table = (
                pen("le due tabelle", "both tables")
                if amount.whose is Whose.ANY
                else cards.owned(pen, Noun(pen("tabella", "table"), False, True), amount.whose)
            )
            return f"{lifi(pen, amount.face, plural)} {pen.joined('in', 'in', table)}"
        case Measure.THROWN:
            return f"{lifi(pen, amount.face, plural)} {pen('usciti' if plural else 'uscito', 'thrown')}"
        case Measure.TOWERS:
            holder = (
                pen("che occupi", "you hold")
                if amount.whose is Whose.OWN
                else pen("che l'avversario occupa", "the opponent holds")
            )
            return f"{pen('torri', 'towers') if plural else pen('torre', 'tower')} {holder}"
    return pen("teste" if plural else "testa", "heads" if plural else "head")


def worked_out(pen: Pen, amount: int | Amount) -> str:
    if isinstance(amount, int):
        return str(amount)
    words = _measure(pen, amount)
    if amount.per > 1:
        words = (
            pen(f"la metà {pen.joined('di', '', words)}", f"half {words}")
            if amount.per == 2
            else f"1/{amount.per} {pen.joined('di', 'of', words)}"
        )
    if amount.times > 1:
        words = f"{amount.times} {pen('volte', 'times')} {words}"
    sign = pen("più", "plus") if amount.plus > 0 else pen("meno", "minus")
    return f"{words} {sign} {abs(amount.plus)}" if amount.plus else words


def _measure(pen: Pen, amount: Amount) -> str:
    measure, target = amount.measure, amount.target or Target(Scope.THIS)
    if measure in _MEASURES:
        return _MEASURES[measure][pen.lang]
    if measure in (Measure.ATTACK, Measure.DEFENCE):
        return stat_of(pen, measure, cards.cards(pen, target).words)
    if measure is Measure.PROGRESS:
        return f"{pen('la distanza percorsa', 'the distance covered')} {pen.joined('da', 'by', cards.cards(pen, target).words)}"
    if measure is Measure.TIMES:
        assert amount.trigger is not None
        return f"{pen('il numero di volte in questo turno che', 'the number of times this turn that')} [{events.event(pen, amount.trigger)}]"
    return f"{pen('il numero di', 'the number of')} {countable(pen, amount, True)}"


def compared(pen: Pen, compare: Compare | None, than: int | Amount, closed: bool = False) -> str:
    if compare in _PARITIES:
        return _PARITIES[compare][pen.lang]
    other = f"[{worked_out(pen, than)}]" if closed else worked_out(pen, than)
    return spaced(
        _COMPARISONS[compare or Compare.EQUAL][pen.lang],
        pen.joined("da" if compare is Compare.UNEQUAL else "a", "", other),
    )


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
    if (
        is_plain
        and not target.zone
        and len(target.filters) == 1
        and cards.has_a_verb(target.filters[0])
        and holds
    ):
        return f"{subject.words} {cards.is_so(pen, target.filters[0], subject)}"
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
