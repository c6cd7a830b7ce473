"""A bundled script, fitted to a club's game and ready to be cast."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from lifitutor._files.documents import Document
from lifitutor._files.game_set import starter_designs
from lifitutor._game.abilities import Kind, Timing
from lifitutor._game.cards import Design
from lifitutor._game.game import HAND_LIMIT, Game
from lifitutor._game.setup import GameSet, Setup
from lifitutor._game.values import replace
from lifitutor._learn.recasting.casting import OURS, Casting
from lifitutor._learn.recasting.notes import Note, notes
from lifitutor._learn.recasting.retelling import retold
from lifitutor._scenario.lessons import SCENARIOS
from lifitutor._scenario.loading import load_scenario, scenario_of
from lifitutor._scenario.model import Scenario
from lifitutor._words import Text

# One spare card can be taken away, and the starter set has enough to add.
_LIMITS = range(HAND_LIMIT - 1, HAND_LIMIT + 6)
_NOT_PLAYED = ("cards", "expect", "it", "en")


class Template(Struct, frozen=True, eq=False, dict=True):
    """`data` is the script's file. Not `fits`: it only makes sense under our hand limit."""

    name: str
    written: Scenario
    note: Note
    data: dict[str, Any]
    fits: bool = True

    @cached_property
    def cards(self) -> dict[str, Design]:
        """Those that it uses."""
        designs = self.written.designs
        return {word: designs[word] for _, word in self.words if word in designs}

    @cached_property
    def words(self) -> list[tuple[str, str]]:
        """Each word of the table and the moves, after the key that it comes under."""
        return list(_words_in(self.data, ""))

    @cached_property
    def plain(self) -> dict[str, Any]:
        return dict(_rephrased(self.data, self.note.plain))

    @cached_property
    def prose(self) -> list[Text]:
        """What a learner reads once it is recast. A level's title is never shown."""
        is_lesson = self.name.startswith("watch")
        return list(prose_in({k: v for k, v in self.plain.items() if is_lesson or k != "title"}))

    def _box(self, casting: Casting, setup: Setup) -> GameSet:
        kept = {id: card for id, card in self.cards.items() if id not in casting.stand_ins}
        designs = kept | {card.id: card for card in casting.stand_ins.values()}
        return GameSet(replace(setup, board=casting.board or setup.board), designs, ((), ()))

    def scenario(self, casting: Casting, setup: Setup) -> Scenario:
        """Raises `InputError` for a table that cannot be."""
        data = self.data
        if casting != OURS:
            data = _with_prose(self.plain, lambda text: retold(text, self.cards, casting))
            own = {k: v for k, v in data.get("cards", {}).items() if k not in casting.stand_ins}
            data = casting.renamed(_without_expectations(data) | {"cards": own})
        document = self.written.document
        if data is not document.data:
            document = Document(document.name, data)
        return scenario_of(document, box=self._box(casting, setup))


@cache
def _written(file: Path) -> Scenario:
    return load_scenario(file)


def template(file: Path, game: Game) -> Template:
    return _fitted(file, Game(game.hand_limit, game.battle))


@lru_cache(maxsize=512)
def _fitted(file: Path, game: Game) -> Template:
    written, limit = _written(file), game.hand_limit
    name = (
        f"watch-{file.stem[:2]}" if file.parent == SCENARIOS else f"{file.parent.name}-{file.stem}"
    )
    note, data = notes().get(name, Note()), written.document.data
    fits = limit == HAND_LIMIT or not (note.only_our_limit or (note.spare and limit not in _LIMITS))
    if fits and limit != HAND_LIMIT and note.limit:
        numbers = {"limit": limit, "over": limit + 1, "both": 2 * limit}
        data = _rephrased(data, {old: new.format(**numbers) for old, new in note.limit.items()})
        data = _with_hands(data, _spares(Template(name, written, note, data), limit))
    if game.battle and any(key == "attack" for key in _step_keys(data)):
        data = _rephrased(data, note.plain)
        if "lifi" not in game.battle.attacker and "guide" in data.get("goal", {}):
            data = _without_the_lifo(data)
    return Template(name, written, note, data, fits)


def _step_keys(data: dict[str, Any]) -> Iterator[str]:
    return (key for step in data["steps"] for key in step)


def _spares(script: Template, limit: int) -> dict[str, list[str]]:
    """What takes the place of each spare card, for its hand to stand to this limit as to ours."""
    unused = [
        card
        for card in starter_designs().values()
        if card.id not in script.cards and not card.abilities_timed(Timing.IF_DISCARDED)
    ]
    unused.sort(key=lambda card: card.kind is Kind.SPECIAL)
    found = {}
    for spare in script.note.spare:
        more = [card for card in unused if card.suit is script.cards[spare].suit]
        found[spare] = [spare, *(card.id for card in more)][: limit - HAND_LIMIT + 1]
        unused = [card for card in unused if card.id not in found[spare]]
    return found


def _with_hands(data: Any, spares: Mapping[str, list[str]], key: str = "") -> Any:
    if isinstance(data, dict):
        return {name: _with_hands(value, spares, name) for name, value in data.items()}
    if isinstance(data, list) and key == "hand":
        return [each for card_id in data for each in spares.get(card_id, [card_id])]
    return [_with_hands(each, spares) for each in data] if isinstance(data, list) else data


def _without_the_lifo(data: dict[str, Any]) -> dict[str, Any]:
    """The guided turn, for a game in which an attacker spends none."""
    spent = {"use": "attack"}
    guide = [remark for remark in data["goal"]["guide"] if remark["move"] != spent]
    steps = [
        step | {"then": [entry for entry in step.get("then", []) if entry != spent]}
        for step in data["steps"]
    ]
    return data | {"goal": data["goal"] | {"guide": guide}, "steps": steps}


def _without_expectations(data: Any) -> Any:
    """A recast script is compared with ours instead."""
    if isinstance(data, dict):
        return {key: _without_expectations(v) for key, v in data.items() if key != "expect"}
    return list(map(_without_expectations, data)) if isinstance(data, list) else data


def _rephrased(data: Any, phrases: Mapping[str, str]) -> Any:
    def said(text: str) -> str:
        for old, new in phrases.items():
            text = text.replace(old, new)
        return text

    return _with_prose(data, lambda text: Text(said(text.it), said(text.en)))


def _with_prose(data: Any, change: Callable[[Text], Text]) -> Any:
    if isinstance(data, list):
        return [_with_prose(each, change) for each in data]
    if not isinstance(data, dict):
        return data
    if "it" in data:
        return asdict(change(Text(**data)))
    return {key: v if key == "cards" else _with_prose(v, change) for key, v in data.items()}


def prose_in(data: Any) -> Iterator[Text]:
    found: list[Text] = []

    def noted(text: Text) -> Text:
        found.append(text)
        return text

    _with_prose(data, noted)
    return iter(found)


def _words_in(data: Any, key: str) -> Iterator[tuple[str, str]]:
    if isinstance(data, str):
        yield key, data.rpartition(".")[2]
    elif isinstance(data, list):
        for each in data:
            yield from _words_in(each, key)
    elif isinstance(data, dict):
        for name, value in data.items():
            if name not in _NOT_PLAYED:
                yield key, name
                yield from _words_in(value, name)
