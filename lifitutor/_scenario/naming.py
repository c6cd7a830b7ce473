"""Which card a name in a scenario means."""

from collections.abc import Mapping

from lifitutor._files.errors import Place, hint, quoted
from lifitutor._game.cards import Card, Design
from lifitutor._game.sides import Side
from lifitutor._game.state import State


def card_named(
    name: str, state: State, designs: Mapping[str, Design], whose: Side | None, place: Place
) -> Card:
    """`whose` is the side that the step implies, for when both or neither have the card.

    `red.` or `blue.` names the owner, whoever controls it.
    """
    prefix, _, rest = name.partition(".")
    said = Side(prefix) if rest and prefix in tuple(Side) else None
    card_id = rest if said else name
    if card_id not in designs:
        on_table = [card.id for side in Side for card in state.cards_of(side)]
        suggestion = hint(card_id, on_table, list_up_to=0)
        if suggestion.key != "file-hint-nearest":
            suggestion = hint(card_id, designs)
        raise place.error("file-unknown-card", card=quoted(card_id), hint=suggestion)
    copies = {card.home.owner: card for card in _copies(card_id, state)}
    if said is None and len(copies) == 1:
        return next(iter(copies.values()))
    if said is None and whose is None and copies:
        raise place.error("file-whose-card", card=card_id)
    side = said or whose or state.turn
    if said is None and len(held := [card for card in copies.values() if card.owner is side]) == 1:
        return held[0]
    return copies.get(side) or designs[card_id].owned_by(side)


def name_of(card: Card, state: State) -> str:
    """The shortest name that `card_named` would read back as this card."""
    owners, owner = [each.home.owner for each in _copies(card.id, state)], card.home.owner
    return card.id if owners == [owner] else f"{owner}.{card.id}"


def _copies(card_id: str, state: State) -> list[Card]:
    return [card for side in Side for card in state.cards_of(side) if card.id == card_id]
