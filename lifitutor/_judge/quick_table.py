"""A bare table on which a dispute is set up, as the data of a scenario file."""

from functools import partial
from typing import Any

from lifitutor._files.board import board_spec
from lifitutor._files.game_set import dice_spec
from lifitutor._game.game import Formula
from lifitutor._game.setup import Setup
from lifitutor._game.sides import RED, Side
from lifitutor._judge.quick_squares import Squares
from lifitutor._words import LANGUAGES, say

Data = dict[str, Any]

_STRENGTH, _STRONGEST = 2, 99
_ON_SQUARES = ("field", "traps")
_ART = {"normal": "sword", "special": "crown", "prophecy": "moon"}


class Table:
    """`target` is the id of the card that the dispute is about, if it is about one.
    `special_squares` are those that the dispute supposes, beyond the board's own."""

    def __init__(self, turn: Side, setup: Setup) -> None:
        self.turn, self.setup, self.squares = turn, setup, Squares(setup.board)
        self.phase = "play"
        self.brings_dice = False  # in place of the club's
        self.target: str | None = None
        self.steps: list[Data] = []
        self.special_squares: dict[str, str] = {}
        self._cards: Data = {}
        self._sides: dict[Side, Data] = {side: {} for side in Side}

    def mercenary(
        self,
        side: Side,
        name: str,
        square: int | None,
        *,
        text: str = "",
        strength: int = _STRENGTH,
    ) -> str:
        """The name says its kind and marks, as in `protected_special`. No square: in hand."""
        traits = name.split("_")
        kind = "special" if "special" in traits else "normal"
        self._design(name, kind, text, attack=strength, defence=strength)
        if square is None:
            self._list(side, "hand", name)
        else:
            self._sides[side].setdefault("field", {})[name] = square
        for mark in ("protected", "blocked"):
            if mark in traits:
                self._list(side, mark, name)
        return name

    def prophecy(self, side: Side, name: str, text: str) -> str:
        self._design(name, "prophecy", text)
        self._list(side, "hand", name)
        return name

    def trap(self, side: Side, name: str, effect: str, square: int) -> str:
        self._design(name, "prophecy", f"trap: {effect}")
        self._sides[side].setdefault("traps", {})[name] = square
        return name

    def lifo(self, side: Side, face: str) -> str:
        lifi = self._sides[side].setdefault("lifi", {})
        lifi[face] = lifi.get(face, 0) + 1
        return face

    def draw(self, side: Side) -> str:
        """An effect that is always pertinent, with a card for it so that no deck runs out."""
        name = "second_spare" if "spare" in self._cards else "spare"
        self._design(name, "prophecy", "draw 1 prophecy")
        self._list(side, "deck", name)
        return "draw 1 prophecy"

    def in_time(self, side: Side, text: str) -> str:
        """Words a card that only sets the scene so that its own timing is beyond dispute."""
        return text if side is self.turn else f"any time: {text}"

    def step(self, side: Side, **step: Any) -> None:
        self.steps.append({"by": side.value, **step})

    def answer(self, side: Side, **entry: Any) -> None:
        self.steps[-1].setdefault("then", []).append({"by": side.value, **entry})

    def free_square(self, side: Side) -> int:
        placed = [parts.get(zone, {}) for parts in self._sides.values() for zone in _ON_SQUARES]
        taken = {square for cards in placed for square in cards.values()}
        taken.update(map(int, self.special_squares))
        board = self.setup.board
        near = {board.ahead(each, s, step) for s in taken for each in Side for step in (-1, 0, 1)}
        return self.squares.free(side, near)

    def landing(self, side: Side) -> int:
        """The square that `land` brings a mercenary of that side to."""
        return self.squares.landing(side, len(self.setup.dice.numbered))

    def land(self, side: Side, name: str, *, text: str = "", by_lifo: bool = False) -> str:
        """Brings a mercenary onto its `landing`: by its dice, or by the opponent's Back lifo."""
        ahead = partial(self.setup.board.ahead, side, self.landing(side))
        if side is not self.turn:
            self.mercenary(side, name, ahead(1), text=text)
            self.step(self.turn, use=self.lifo(self.turn, "back"), target=name)
        elif by_lifo:
            self.mercenary(side, name, ahead(-1), text=text)
            self.step(side, use=self.lifo(side, "forward"), target=name)
        else:
            dice = [1] * len(self.setup.dice.numbered)
            self.mercenary(side, name, ahead(-len(dice)), text=text)
            self.step(side, move=name, dice=dice)
        return name

    def battle(self, square: int, name: str, *, text: str = "") -> str:
        """Red's mercenary against one of Blue's that beats it even if it spends a lifo. Whoever
        has the turn attacks."""
        formula = self.setup.game.battle or Formula()
        counted = formula.attacker if self.turn is RED else formula.defender
        numbers = counted.count("attack") + counted.count("defence")
        strength = _STRENGTH * numbers + counted.count("die") + formula.lifo + 1
        red = self.mercenary(RED, name, square, text=text)
        blue = self.mercenary(RED.other, "enemy", square, strength=min(strength, _STRONGEST))
        self.phase = "battle"
        self.step(self.turn, attack=blue if self.turn is RED else red)
        return red

    def roll_for_the_battle(self) -> None:
        """The lowest for Red and the highest for Blue, before any tower is taken."""
        pips = {RED: 1, RED.other: max(self.setup.dice.numbered)}
        attack, defence = (self.setup.game.battle or Formula()).dice
        dice = [pips[self.turn]] * attack + [pips[self.turn.other]] * defence
        then = self.steps[-1].setdefault("then", [])
        then.insert(sum("occupy" not in entry for entry in then), {"roll": dice})

    def scenario(self, title: Data) -> Data:
        board = board_spec(self.setup.board).written()
        own = {str(square): text for square, text in board.get("special", {}).items()}
        board |= {"special": own | self.special_squares}
        sides = {side.value: parts for side, parts in self._sides.items()}
        return {
            "format": 1,
            "title": title,
            "board": board,
            **({"dice": dice_spec(self.setup.dice).written()} if self.brings_dice else {}),
            "cards": self._cards,
            "position": {"turn": self.turn.value, "phase": self.phase, **sides},
            "steps": self.steps,
        }

    def _design(self, name: str, kind: str, text: str, **numbers: int) -> None:
        names = {lang: say(lang, f"quick-card-{name}") for lang in LANGUAGES}
        art = "pit" if text.startswith("trap") else _ART[kind]
        wording = {"text": text} if text else {}
        self._cards[name] = {"kind": kind, "name": names, "art": art, **numbers, **wording}

    def _list(self, side: Side, part: str, name: str) -> None:
        self._sides[side].setdefault(part, []).append(name)
