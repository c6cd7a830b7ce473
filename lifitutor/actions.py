"""Everything that a player can attempt. Chance is an action too: the engine never rolls."""

from typing import Literal

from lifitutor._game.abilities import Suit
from lifitutor._game.cards import Card
from lifitutor._game.lifi import Face
from lifitutor._game.sides import Side
from lifitutor._game.values import Value

__all__ = [
    "Action",
    "Attack",
    "ChooseDiscard",
    "ChooseDraw",
    "ChooseFace",
    "ChooseOption",
    "ChooseSacrifice",
    "ChooseSquare",
    "ChooseSwap",
    "ChooseTarget",
    "CopyFace",
    "DeclareWinner",
    "EndTurn",
    "Mix",
    "Move",
    "MultiplyFace",
    "Occupy",
    "Pass",
    "Play",
    "Register",
    "Reroll",
    "RollDice",
    "Shuffle",
    "Summon",
    "Throw",
    "Toss",
    "UseAggression",
    "UseLifo",
    "UsePower",
]


class Action(Value, frozen=True):
    by: Side


class Throw(Action, frozen=True):
    faces: tuple[Face, ...]


class Summon(Action, frozen=True):
    """Onto the player's first square, unless another is given."""

    card: Card
    square: int | None = None
    pay: tuple[Card, ...] | None = None  # where a special costs a sacrifice


class Activate(Action, frozen=True):
    """What playing a prophecy and using a power share.

    A choice that is left out is filled in if it has one answer, and asked for if it has several.
    `against` is the serial of the announced deed that this answers; by default the latest.
    It may also be a card: one that is pending, or a lasting card or a trap in play.
    """

    card: Card
    targets: tuple[Card, ...] = ()
    square: int | None = None
    pay: tuple[Card, ...] | None = None
    against: int | Card | None = None
    face: Face | None = None


class Play(Activate, frozen=True):
    hidden: bool = False


class UsePower(Activate, frozen=True):
    """`ability` counts from 0 among the card's abilities; by default the first that can be used."""

    ability: int | None = None


class RollDice(Action, frozen=True):
    """Throws the numbered dice before picking who moves. They stand for the rest of the turn."""

    dice: tuple[int, ...]


class Move(Action, frozen=True):
    card: Card
    dice: tuple[int, ...]


class UseLifo(Action, frozen=True):
    face: Face
    target: Card | None = None


class Attack(Action, frozen=True):
    attacker: Card
    defender: Card


class UseAggression(Action, frozen=True):
    card: Card


class EndTurn(Action, frozen=True):
    pass


class DeclareWinner(Action, frozen=True):
    """Of a battle or of the game, where the players say who won. None is a tie."""

    winner: Side | None


class Mix(Action, frozen=True):
    piles: Literal["graves", "decks"]


class Register(Action, frozen=True):
    """Shows a deck list to the judge. `listed_in`, if the list says so, is each card's deck."""

    cards: tuple[Card, ...]
    listed_in: tuple[Suit, ...] = ()


class Pass(Action, frozen=True):
    """Neither player has anything more to say to the latest announcement."""


class Reroll(Action, frozen=True):
    face: Face
    result: Face


class Toss(Action, frozen=True):
    won: bool


class CopyFace(Action, frozen=True):
    face: Face


class MultiplyFace(Action, frozen=True):
    face: Face


class ChooseDraw(Action, frozen=True):
    suits: tuple[Suit, ...]


class ChooseSwap(Action, frozen=True):
    card: Card


class ChooseDiscard(Action, frozen=True):
    cards: tuple[Card, ...]


class ChooseSacrifice(Action, frozen=True):
    cards: tuple[Card, ...]


class ChooseTarget(Action, frozen=True):
    cards: tuple[Card, ...]
    square: int | None = None  # where a revived mercenary goes


class ChooseFace(Action, frozen=True):
    face: Face


class ChooseSquare(Action, frozen=True):
    square: int


class Occupy(Action, frozen=True):
    stay: bool


class ChooseOption(Action, frozen=True):
    """What a card leaves to a player: "yes" or "no", a suit, a number, or a branch from "1" up."""

    option: str


class Shuffle(Action, frozen=True):
    """The cards in question take this `order`, by their present places from 0. A card is picked
    at random in the same way: it is the one that comes first."""

    order: tuple[int, ...]
