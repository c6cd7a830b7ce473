"""The questions that many forms share."""

from collections.abc import Callable

from lifitutor._game.cards import Card
from lifitutor._game.events import Verdict
from lifitutor._game.lifi import Face
from lifitutor._game.sides import Side
from lifitutor._learn.drills import facts
from lifitutor._learn.drills.choices import Ask
from lifitutor._learn.drills.draft import Draft

Form = Callable[[Draft], Ask]


def allowed(d: Draft) -> Ask:
    return d.ask("allowed", facts.verdict(Verdict.ALLOWED))


def forbidden(d: Draft) -> Ask:
    return d.ask("forbidden", facts.verdict(Verdict.REFUSED))


def legal(d: Draft) -> Ask:
    """Either way round, for a rule that only ever forbids or only ever permits."""
    return d.pick(allowed, forbidden)(d)


def burned(d: Draft, card: Card) -> Ask:
    return d.ask("burned", facts.verdict(Verdict.BURNED), card=card)


def takes_effect(d: Draft, card: Card) -> Ask:
    return d.ask("takes-effect", facts.verdict(Verdict.ALLOWED), card=card)


def works(d: Draft, card: Card) -> Ask:
    return d.pick(burned, takes_effect)(d, card)


def buried(d: Draft, card: Card) -> Ask:
    return d.ask("buried", facts.among("grave", card), card=card)


def survives(d: Draft, card: Card) -> Ask:
    return d.ask("survives", facts.on_square(card, d.squares[card]), card=card)


def fate(d: Draft, card: Card) -> Ask:
    return d.pick(buried, survives)(d, card)


def kept_in_hand(d: Draft, card: Card) -> Ask:
    return d.ask("kept-in-hand", facts.among("hand", card), card=card)


def held(d: Draft, card: Card) -> Ask:
    return d.ask("held", facts.among("hand", card), side=card.owner, card=card)


def ends_on(d: Draft, card: Card, square: int) -> Ask:
    return d.ask("ends-on", facts.on_square(card, square), card=card, square=square)


def stays_on(d: Draft, card: Card, square: int) -> Ask:
    return d.ask("stays-on", facts.on_square(card, square), card=card, square=square)


def enters(d: Draft, card: Card) -> Ask:
    return d.ask("enters", facts.on_square(card, d.board.first_square(card.owner)), card=card)


def in_deck(d: Draft, card: Card) -> Ask:
    return d.ask("in-deck", facts.among("deck", card), card=card)


def gains(d: Draft, side: Side, face: Face) -> Ask:
    return d.ask("gains", facts.has_lifi(side, face), side=side, face=face)
