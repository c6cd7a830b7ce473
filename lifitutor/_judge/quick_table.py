"""A bare table on which a dispute is set up, as the data of a scenario file."""

from typing import Any

from lifitutor._game.sides import RED, Side
from lifitutor._words import LANGUAGES, say

Data = dict[str, Any]

SQUARES = 16
TOWER = {Side.RED: 4, Side.BLUE: 13}
PLAIN = {Side.RED: 6, Side.BLUE: 11}
LANDING = 7

_ART = {"normal": "sword", "special": "crown", "prophecy": "moon"}


class Table:
    """`target` is the id of the card that the dispute is about, if it is about one."""

    def __init__(self, turn: Side) -> None:
        self.turn = turn
        self.phase = "play"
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
        strength: int = 2,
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

    def land(self, side: Side, name: str, *, text: str = "", by_lifo: bool = False) -> str:
        """Brings a mercenary onto `LANDING`: by its dice, or by the opponent's Back lifo."""
        ahead = 1 if side is RED else -1
        if side is not self.turn:
            self.mercenary(side, name, LANDING + ahead, text=text)
            self.step(self.turn, use=self.lifo(self.turn, "back"), target=name)
        elif by_lifo:
            self.mercenary(side, name, LANDING - ahead, text=text)
            self.step(side, use=self.lifo(side, "forward"), target=name)
        else:
            self.mercenary(side, name, LANDING - 2 * ahead, text=text)
            self.step(side, move=name, dice=[1, 1])
        return name

    def battle(self, square: int, name: str, *, text: str = "") -> str:
        """Red's mercenary against a stronger one of Blue's. Whoever has the turn attacks."""
        red = self.mercenary(RED, name, square, text=text)
        blue = self.mercenary(RED.other, "enemy", square, strength=4)
        self.phase = "battle"
        self.step(self.turn, attack=blue if self.turn is RED else red)
        return red

    def scenario(self, title: Data) -> Data:
        board = {"squares": SQUARES, "towers": [*TOWER.values()], "special": self.special_squares}
        sides = {side.value: parts for side, parts in self._sides.items()}
        return {
            "format": 1,
            "title": title,
            "board": board,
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
