"""The Italian article before a club's card, in prose that was written for one of ours.

Our mercenaries are all masculine, and the prose agrees with them. Any other name follows the word
"mercenario", which keeps every agreement right. Nothing in the prose agrees with a prophecy.
"""

from lifitutor._game.cards import Design
from lifitutor._words.gender import MASCULINE
from lifitutor._words.nouns import Noun, with_space

_PREPOSITION = {
    Noun(article, "", MASCULINE).after(preposition): preposition
    for preposition in ("", "a", "da", "di", "in", "su")
    for article in ("il", "lo", "la", "l’", "")
    if preposition or article
}
_INDEFINITE = ("un ", "uno ", "una ")
_ADJECTIVES = ("suo ", "tuo ", "altro ", "secondo ")
DETERMINERS = (*_PREPOSITION, *_INDEFINITE, *_ADJECTIVES)


def is_masculine(card: Design) -> bool:
    """Whether its name is, by itself."""
    return card.noun.gender == MASCULINE and card.noun != card.noun.classed


def in_place_of(ours: Design, determiner: str, theirs: Design) -> str:
    noun = theirs.noun
    if not determiner and ours.noun.article:  # as in “la carta Fulmine”
        return theirs.name.it
    if theirs.is_prophecy and determiner in _INDEFINITE:
        return f"una copia di {theirs.name.it}"
    preposition = _PREPOSITION.get(determiner, "")
    may_be_the_subject = noun.gender.plural and not preposition
    if may_be_the_subject if theirs.is_prophecy else noun.gender != MASCULINE:
        noun = noun.classed
    if determiner in _INDEFINITE:
        return with_space("uno" if noun.article == "lo" else "un") + noun.words
    if determiner in _ADJECTIVES:
        return determiner + noun.words
    return noun.after(preposition)
