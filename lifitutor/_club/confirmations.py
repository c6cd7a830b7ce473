"""What judges have said that cards mean, which holds in place of what their texts are read as."""

from collections.abc import Mapping
from contextlib import suppress

from lifitutor._club.model import Confirmation
from lifitutor._effects.by_hand import BY_HAND
from lifitutor._files.decoding import tidied
from lifitutor._game.abilities import Ability, nested
from lifitutor._game.cards import Design
from lifitutor._game.values import replace
from lifitutor._wording import WordingError, read_wording, understood_in_1_0, write_wording
from lifitutor._words import ExplainedError


def confirmed_cards(
    designs: Mapping[str, Design], confirmations: Mapping[str, Confirmation]
) -> dict[str, Design]:
    """Only the cards for which one holds. It lapses when the card's text changes, or when it no
    longer fits its kind; not when a later release comes to understand the text."""
    cards = {}
    for confirmed in confirmations.values():
        card = designs.get(confirmed.card)
        if card is None or tidied(card.printed or "") != tidied(confirmed.printed):
            continue
        if card.understood and not confirmed.overrules and understood_in_1_0(confirmed.printed):
            continue  # it was confirmed as another kind of card, which could not have that text
        with suppress(WordingError):
            abilities = read_wording(confirmed.wording, card.kind, card.name.it)
            by_hand = any(e.verb is BY_HAND for each in abilities for e in nested(each.effects))
            cards[card.id] = replace(card, abilities=abilities, understood=not by_hand)
    return cards


def wording_to_keep(card: Design, abilities: tuple[Ability, ...]) -> str:
    """A meaning is stored as its words. Raises `ExplainedError` if they would not bring it back."""
    wording = write_wording(abilities, "en")
    if read_wording(wording, card.kind, card.name.it) != abilities:
        raise ExplainedError("club-meaning-unkept")
    return wording


def reading_of(as_read: Design) -> str:
    """What a judge overrules by giving this card another meaning; "" if it is not understood."""
    return (write_wording(as_read.abilities, "en") or "nothing") if as_read.understood else ""
