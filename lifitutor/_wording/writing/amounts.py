"""Writes numbers that are worked out."""

from lifitutor._game.abilities import Amount, Scope, Target, Whose
from lifitutor._game.terms import Measure, Zone
from lifitutor._game.values import replace
from lifitutor._wording.grammar.amounts import LEADS
from lifitutor._wording.writing import cards, events
from lifitutor._wording.writing.counts import as_a_phrase, is_a_loss, is_for_each, lifi, stat_of
from lifitutor._wording.writing.pen import Noun, Pen, spaced
from lifitutor._words import Text

_MEASURES = {
    Measure.RESULT: Text("il risultato", "the result"),
    Measure.EARLIER_RESULT: Text("il risultato precedente", "the earlier result"),
    Measure.SQUARE: Text("il numero della casella scelta", "the number of the chosen square"),
    Measure.DICE: Text("la somma dei dadi numerati", "the sum of the numbered dice"),
    Measure.THAT_MANY: Text("quel numero", "that number"),
}


def trailer(pen: Pen, amount: int | Amount, has_a_noun: bool) -> str:
    if isinstance(amount, int) or amount.measure in (Measure.CHOSEN, Measure.ALL):
        return ""
    if amount == Amount(Measure.THAT_MANY) and has_a_noun:
        return ""
    if is_for_each(amount):
        each = spaced(amount.per > 1 and amount.per, countable(pen, amount, amount.per > 1))
        return f" {pen('per ogni', 'for each')} {each}{_cap(pen, amount)}"
    whole = replace(amount, times=-amount.times, plus=-amount.plus) if is_a_loss(amount) else amount
    return f" ({pen('dove X è', 'where X is')} {_sum(pen, whole)}){_cap(pen, amount)}"


def _cap(pen: Pen, amount: Amount) -> str:
    return "" if amount.cap is None else f" ({pen('massimo', 'at most')} {amount.cap})"


def countable(pen: Pen, amount: Amount, plural: bool) -> str:
    match amount.measure:
        case Measure.CARDS:
            assert amount.target is not None
            counted = amount.target
            if pen.has_looked and counted.whose is Whose.ANY:  # and not among those seen
                counted = replace(counted, zone=counted.zone or Zone.PLAY)
            return cards.cards(pen, counted, "many" if plural else "one").words
        case Measure.LIFI:
            table = (
                pen("le due tabelle", "both tables")
                if amount.whose is Whose.ANY
                else cards.owned(pen, Noun(pen("tabella", "table"), False, True), amount.whose)
            )
            return f"{lifi(pen, amount.face, plural)} {pen.joined('in', 'in', table)}"
        case Measure.THROWN:
            return spaced(
                lifi(pen, amount.face, plural), pen("usciti" if plural else "uscito", "thrown")
            )
        case Measure.TOWERS:
            holder = (
                pen("che occupi", "you hold")
                if amount.whose is Whose.OWN
                else pen("che l'avversario occupa", "the opponent holds")
            )
            return f"{pen('torri', 'towers') if plural else pen('torre', 'tower')} {holder}"
    return pen("teste" if plural else "testa", "heads" if plural else "head")


def worked_out(pen: Pen, amount: int | Amount, closed: bool = False) -> str:
    """In brackets if it is to be `closed`, or has a cap, which would else be the whole clause's."""
    if isinstance(amount, int):
        return str(amount)
    if amount.measure is Measure.CHOSEN:
        return f"{pen('un numero a scelta fino a', 'a chosen number up to')} {amount.cap}"
    words = _sum(pen, amount) + _cap(pen, amount)
    return f"[{words}]" if closed or amount.cap is not None else words


def _sum(pen: Pen, amount: Amount) -> str:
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


as_a_phrase.register(Amount, lambda amount, pen, closed: worked_out(pen, amount, closed))


def _measure(pen: Pen, amount: Amount) -> str:
    measure, target = amount.measure, amount.target or Target(Scope.THIS)
    if measure in _MEASURES:
        return _MEASURES[measure][pen.lang]
    if measure in (Measure.ATTACK, Measure.DEFENCE):
        return stat_of(pen, measure, cards.cards(pen, target).words)
    if measure is Measure.PROGRESS:
        return spaced(
            pen("la distanza percorsa", "the distance covered"),
            pen.joined("da", "by", cards.cards(pen, target).words),
        )
    if measure is Measure.GIVEN:
        given = pen("il bonus già dato da questa carta", "the bonus that this card has given")
        return f"{given} {pen.joined('a', 'to', cards.cards(pen, target).words)}"
    if measure in LEADS:
        counted = _measure(pen, replace(amount, measure=LEADS[measure]))
        return spaced(counted, pen("in più dell'altro giocatore", "above the other player's"))
    if measure is Measure.TIMES:
        assert amount.trigger is not None
        times = pen("il numero di volte in questo turno che", "the number of times this turn that")
        return f"{times} [{events.event(pen, amount.trigger)}]"
    return f"{pen('il numero di', 'the number of')} {countable(pen, amount, True)}"
