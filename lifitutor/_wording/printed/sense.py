"""Refuses a printed sentence that parses, but may say something other than what would be played."""

from collections.abc import Iterator

from lifitutor._effects.by_hand import BY_HAND
from lifitutor._effects.draw import BOTH_DRAW
from lifitutor._game.abilities import Ability, Suit, Timing
from lifitutor._wording.errors import WordingError
from lifitutor._wording.grammar import Clause, Term
from lifitutor._wording.printed.doubts import Doubt, Parsed
from lifitutor._wording.printed.when import doubts_about_when
from lifitutor._wording.printed.who import doubts_about_who
from lifitutor._wording.sentences import Sentence
from lifitutor._words import Text

_BY_HAND = Text(BY_HAND.it, BY_HAND.en)
_ONE_PLAYERS = frozenset({"your", "my", "tuo", "tuoi", "tua", "mio", "miei"})


def check_sense(sentence: Sentence, whole: Clause, clauses: list[Clause], ability: Ability) -> None:
    parsed = Parsed(sentence, whole, clauses, ability)
    checks = (_choices, doubts_about_when, doubts_about_who, _decks, _bare_values, _asides)
    if doubts := [doubt for check in checks for doubt in check(parsed)]:
        key, words, suggestion = min(doubts, key=lambda doubt: doubt.words.start)
        raise WordingError(key, sentence.typed(words.start, words.end), suggestion[sentence.lang])


def _choices(parsed: Parsed) -> Iterator[Doubt]:
    """A "may" adds nothing only where it covers all of what a player chooses to use anyway."""
    chosen = parsed.ability.timing in (Timing.PLAIN, Timing.THIS_TURN)
    for index, clause in enumerate([parsed.whole, *parsed.clauses]):
        if (may := clause.term("MAY")) and (not chosen or index > 1):
            yield Doubt("wording-optional", may, _BY_HAND)


def _decks(parsed: Parsed) -> Iterator[Doubt]:
    """Each player draws from their own decks, and "each" needs more than one player."""
    for clause, effect in parsed.effects():
        both = effect.verb is BOTH_DRAW
        if (each := clause.term("EACH")) and not both:
            yield Doubt("wording-unclear", each, Text("entrambi pescano", "both draw"))
        if deck := clause.term("DECK", "ONE_DECK", "ANY_DECK"):
            other_suit = isinstance(deck.meaning, Suit) and deck.meaning is not effect.suit
            one_for_all = deck.terminal == "ONE_DECK" and effect.amount > 1
            not_their_own = (_ONE_PLAYERS if both else {"their"}) & set(parsed.keys(deck))
            if other_suit or one_for_all or not_their_own:
                yield Doubt("wording-not-understood", deck, Text("dai mazzi", "from the decks"))


def _bare_values(parsed: Parsed) -> Iterator[Doubt]:
    """To "have 3 attack" is not to have 3 more."""
    has = None
    for clause in parsed.clauses:
        has = clause.term("HAS") or (has if clause.rule == "also_given" else None)
        if has and (number := clause.term("NUMBER")) and parsed.key_before(number.start) != "+":
            bonus = f"+{number.meaning}"
            yield Doubt("wording-not-understood", number, Text(bonus, bonus))


def _asides(parsed: Parsed) -> Iterator[Doubt]:
    """In "draw a card (discard a card)" the second effect may be a cost, or an explanation."""
    keys = parsed.sentence.keys
    for clause in parsed.clauses[1:]:
        marks = [at for at in range(clause.start) if keys[at] in ("(", ")")]
        if marks and keys[marks[-1]] == "(":
            bracket = Term("_COMMA", None, marks[-1], marks[-1] + 1)
            yield Doubt("wording-not-understood", bracket, Text("poi", "then"))
