"""What a form writes on: the table, what the players try, the words for it, and the question."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import islice, product
from random import Random
from typing import Any

from lifitutor._club.model import Club
from lifitutor._game.abilities import Ability, Kind
from lifitutor._game.board import Board
from lifitutor._game.cards import Card
from lifitutor._game.lifi import KEPT_FACES, Face
from lifitutor._game.setup import Dice
from lifitutor._game.sides import Side
from lifitutor._learn.club_game import roll_words
from lifitutor._learn.drills.choices import Ask, Spot, yes_or_no
from lifitutor._learn.drills.facts import Fact
from lifitutor._learn.drills.table import PRIZES, DoesNotFitError, Table
from lifitutor._wording import write_wording
from lifitutor._words import Message, Text

Data = dict[str, Any]

_MOST_THROWS = 50_000  # a club may have many dice


class Draft(Table):
    """Message keys are those of exercise.ftl, less the file's name, or whole ones of quiz.ftl.
    The verbs, from `play` on, both script an attempt and tell it."""

    def __init__(self, club: Club, rng: Random, board: Board | None = None) -> None:
        super().__init__(club, rng, board)
        self.steps: list[Data] = []
        self.scene: list[Message] = []
        self.premises: list[str] = []
        self.left_open: list[str] = []
        self.tells_battle_dice = False
        self.numbered: dict[int, Spot | None] = {}
        self._introduced: set[Card] = set()

    def suppose(self, *about: str) -> None:
        """States premises for assumptions or readings. A form does so whichever way its deciding
        fact falls, or the premise would give the answer away."""
        self.premises += about

    def leave_open(self, about: str) -> None:
        """For an open point that changes the table, though not the answer."""
        self.left_open.append(about)

    def tell(self, key: str, /, **args: Any) -> None:
        """Adds a sentence to the question, which tells all that matters without the steps: as
        written, they may go on to what only one of the answers leads to."""
        self.scene.append(self._message(key, args))

    def ask(self, key: str, fact: Fact, /, **args: Any) -> Ask:
        return yes_or_no(Message(f"exercise-ask-{key}", args), fact)

    def _message(self, key: str, args: Data) -> Message:
        key = key if key.startswith("quiz-") else f"exercise-{key}"
        return Message(key, {name: self._named(value) for name, value in args.items()})

    def _named(self, value: Any) -> Any:
        """A card's first mention says what matters of it: its wording, or that it is special."""
        if isinstance(value, list | tuple):
            return tuple(self._named(item) for item in value)
        if not isinstance(value, Card) or value in self._introduced:
            return value
        self._introduced.add(value)
        if value in self.worded:
            return Message("exercise-worded", {"card": value, "wording": _wording(value.abilities)})
        return Message("exercise-special", {"card": value}) if value.kind is Kind.SPECIAL else value

    def owned(self, card: Card) -> Message:
        return self._message("owned", {"card": card, "side": card.owner})

    def place(self, square: int) -> Message:
        """A square, with what sort it is."""
        board, side = self.board, self.board.half_of(square)
        sort = "tower" if square in board.towers else "special" if board.special_at(square) else ""
        sort = "first" if square in board.first_squares else sort or "plain"
        return Message(f"exercise-place-{sort}", {"square": square, "side": side})

    def wording_at(self, square: int) -> Text:
        return _wording([ability for at, ability in self.board.special if at == square])

    def wording_of(self, card: Card) -> Text:
        return _wording(card.abilities)

    def step(self, **keys: Any) -> None:
        self.steps.append(_written(keys))

    def number_next_step(self, spot: Spot | None = None) -> None:
        """Makes it one of the moves to choose from, which this card or square may stand for."""
        self.numbered[len(self.steps)] = spot
        self.tell("quiz-numbered", number=len(self.numbered))

    def then(self, **keys: Any) -> None:
        """An entry of the latest step. It is dropped if the game never gets to it."""
        self.steps[-1].setdefault("then", []).append(_written(keys))

    def has(self, part: str, *cards: Card) -> None:
        """Tells where cards of one side are: "hand", "field", "grave" or "lasting"."""
        self.tell(f"has-{part}", side=cards[0].owner, cards=cards)

    def stack(self, *cards: Card) -> None:
        """Makes a deck of cards of one suit, and tells their order, which the table hides."""
        self.put("deck", *cards)
        self.tell("deck", side=cards[0].owner, suit=cards[0].suit, cards=cards)

    def play(self, card: Card, target: Card | None = None, pay: Card | None = None) -> None:
        """Plays a prophecy, or uses a mercenary's power."""
        self.step(**_activation(card, target), pay=pay and [pay])
        self._tell_activation("does", card, target)

    def answer(self, card: Card, target: Card | None = None, **keys: Any) -> None:
        self.then(**_activation(card, target), **keys)
        self._tell_activation("answers", card, target)

    def quietly_answer(self, card: Card, **keys: Any) -> None:
        self.then(**_activation(card, None), **keys)

    def _tell_activation(self, how: str, card: Card, target: Card | None) -> None:
        what = "card" if card.kind is Kind.PROPHECY else "power"
        aim = "-at" if target else ""
        self.tell(f"{how}-{what}{aim}", side=card.owner, card=card, target=target)

    def summon(self, card: Card) -> None:
        self.step(summon=card)
        self.tell("summons", side=card.owner, card=card)

    def move(self, card: Card, square: int, told: str = "moves") -> None:
        origin, self.squares[card] = self.squares[card], square
        total = self.board.lead(card.owner, square, origin) or 0
        self.step(move=card, dice=self._roll_of(total))
        self.tell(told, side=card.owner, card=card, total=total, origin=origin, square=square)

    def _roll_of(self, total: int) -> list[int]:
        dice, roll = self.dice.numbered, list[int]()
        if not len(dice) <= total <= sum(dice):
            raise DoesNotFitError
        for index, sides in enumerate(dice[:-1]):
            left, rest = total - sum(roll), dice[index + 1 :]
            roll.append(self.rng.randint(max(1, left - sum(rest)), min(sides, left - len(rest))))
        return [*roll, total - sum(roll)]

    def try_to_move(self, card: Card, square: int) -> None:
        self.move(card, square, "would-move")

    def use(self, side: Side, face: Face, card: Card) -> None:
        self.step(use=face, target=card)
        self.tell("uses", side=side, face=face, card=card)

    def attack(self, card: Card, enemy: Card) -> None:
        formula = self.game.battle
        if formula and ("defence" in formula.attacker or "attack" in formula.defender):
            raise DoesNotFitError  # it counts numbers that are not told
        self.step(attack=enemy, **{"with": card})
        told = {"attack": card.attack, "defence": enemy.defence}
        self.tell("attacks", side=card.owner, card=card, enemy=enemy, **told)

    def roll_for_battle(self) -> None:
        """Once both have spent what they will, if the club's count takes dice."""
        if (formula := self.game.battle) and any(formula.dice):
            sides = max(self.dice.numbered)
            roll = tuple(self.rng.randint(1, sides) for _ in range(sum(formula.dice)))
            self.then(roll=roll)
            self.scene += roll_words(formula, roll)
            self.tells_battle_dice = True

    def throw(self, side: Side, *faces: Face, told: str = "throws") -> list[Face]:
        """These faces, and harmless ones on the other dice. With none, the faces go untold."""
        throws = [
            t
            for t, rest in _throws(faces, self.dice)
            if not any(f in self.faces_used for f in rest)
        ]
        thrown = list(self.pick(*throws))
        self.step(throw=thrown)
        self.tell("throws-faces" if faces else told, side=side, faces=thrown)
        return thrown

    def face(self, among: Iterable[Face] = PRIZES) -> Face:
        """If it can be, one that still leaves a throw which shows none of the drill's faces."""
        free = [face for face in among if face not in self.faces_used]
        quiet = [t for t, _ in _throws((), self.dice) if set(t).isdisjoint(self.faces_used)]
        return super().face([face for face in free if any(face not in t for t in quiet)] or free)

    def open_turn(self, side: Side) -> None:
        """Begins the drill with a throw, which is something to answer that changes no card."""
        self.turn, self.phase = side, "throw"
        self.throw(side)

    def end_turn(self, side: Side) -> None:
        self.step(end_turn=True)
        self.tell("ends-turn", side=side)


def _wording(abilities: Sequence[Ability]) -> Text:
    return Text(write_wording(abilities, "it"), write_wording(abilities, "en"))


def _activation(card: Card, target: Card | None) -> Data:
    verb = "play" if card.kind is Kind.PROPHECY else "power"
    return {"by": card.owner, verb: card, "target": target}


def _written(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _written(item) for key, item in value.items() if item is not None}
    if isinstance(value, list | tuple):
        return [_written(item) for item in value]
    if isinstance(value, Card):
        return value.id
    return str(value) if isinstance(value, str) else value


@cache
def _throws(faces: tuple[Face, ...], dice: Dice) -> list[tuple[tuple[Face, ...], list[Face]]]:
    """Each throw of the real dice that shows these faces, with the others, which are only kept."""
    found = []
    for throw in islice(product(*dice.lifi), _MOST_THROWS):
        rest = list((Counter(throw) - Counter(faces)).elements())
        harmless = all(face in KEPT_FACES and face is not Face.REROLL for face in rest)
        if harmless and len(rest) + len(faces) == len(throw):
            found.append((throw, rest))
    return found
