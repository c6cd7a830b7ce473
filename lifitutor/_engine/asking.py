"""Questions in the middle of an effect.

A handler asks as if the answer were there. If it is not, the effect is dropped, and is begun again
from the same state once it has been given; so a handler is plain code, and the state plain data.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, cycle, islice, permutations
from math import comb, perm
from typing import Any

from msgspec.structs import astuple

from lifitutor import actions as do
from lifitutor._engine.log import Log, Objection, asked, refuse, source_of
from lifitutor._game import tasks
from lifitutor._game.abilities import Suit
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed, printed
from lifitutor._game.lifi import Face
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed, Perform, Prompt
from lifitutor._game.values import replace
from lifitutor._words import Message
from lifitutor.actions import Action

YES, NO = "yes", "no"
_MOST_LISTED = 1024
_NAMED: dict[str, Suit | Side] = {**{s.value: s for s in Suit}, **{s.value: s for s in Side}}
CHANCE = (tasks.AskDice, tasks.AskCoin, tasks.AskLifi, tasks.AskShuffle)
ANSWERED_BY: dict[type, type[Action]] = {
    tasks.AskOption: do.ChooseOption,
    tasks.AskWhichFace: do.ChooseFace,
    tasks.AskPlace: do.ChooseSquare,
    tasks.AskCards: do.ChooseTarget,
    tasks.AskDice: do.RollDice,
    tasks.AskCoin: do.Toss,
    tasks.AskLifi: do.Throw,
    tasks.AskShuffle: do.Shuffle,
}


class UnansweredError(Exception):
    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt


def _ask(log: Log, prompt: Prompt) -> Any:
    # On a player's view, where cards are blank, an earlier answer may no longer fit.
    if log.heard < len(log.answers) and _fits(prompt, given := log.answers[log.heard]):
        log.heard += 1
        return given
    raise UnansweredError(replace(prompt, answers=log.answers[: log.heard]))


def option(log: Log, deed: Deed, side: Side, topic: str, options: Sequence[str]) -> str:
    if len(options) == 1:
        return options[0]
    return str(_ask(log, tasks.AskOption(side, deed, topic, (), tuple(map(str, options)))))


def agrees(log: Log, deed: Deed, side: Side, topic: str) -> bool:
    return option(log, deed, side, topic, (YES, NO)) == YES


def face(log: Log, deed: Deed, side: Side, topic: str, faces: Iterable[Face]) -> Face:
    if len(among := tuple(dict.fromkeys(faces))) == 1:
        return among[0]
    return Face(_ask(log, tasks.AskWhichFace(side, deed, topic, (), among)))


def faces(
    log: Log, deed: Deed, side: Side, topic: str, among: Sequence[Face], count: int
) -> tuple[Face, ...]:
    """So many of these lifi, picked one at a time; or all, if there are no more."""
    if count >= len(among):
        return tuple(among)
    left, picked = list(among), []
    for _ in range(count):
        picked.append(face(log, deed, side, topic, left))
        left.remove(picked[-1])
    return tuple(picked)


def square(log: Log, deed: Deed, side: Side, topic: str, squares: Sequence[int]) -> int:
    if len(squares) == 1:
        return squares[0]
    return int(_ask(log, tasks.AskPlace(side, deed, topic, (), tuple(squares))))


def cards(
    log: Log, deed: Deed, side: Side, topic: str, among: Sequence[Card], least: int, most: int
) -> tuple[Card, ...]:
    """Asked even if all must be taken, so that a scenario may name them."""
    if not among or most <= 0:
        return ()
    least, most = min(least, len(among)), min(most, len(among))
    return tuple(_ask(log, tasks.AskCards(side, deed, topic, (), tuple(among), least, most)))


def order(log: Log, deed: Deed, side: Side, among: Sequence[Card]) -> tuple[Card, ...]:
    if (count := len(among)) < 2:
        return tuple(among)
    prompt = tasks.AskCards(side, deed, "order", (), tuple(among), count, count, ordered=True)
    return tuple(_ask(log, prompt))


def dice(log: Log, deed: Deed, side: Side, count: int) -> tuple[int, ...]:
    return tuple(_ask(log, tasks.AskDice(side, deed, "dice", (), count))) if count > 0 else ()


def coin(log: Log, deed: Deed, side: Side) -> bool:
    return bool(_ask(log, tasks.AskCoin(side, deed, "coin", ())))


def lifi(log: Log, deed: Deed, side: Side, count: int) -> tuple[Face, ...]:
    return tuple(_ask(log, tasks.AskLifi(side, deed, "lifi", (), count))) if count > 0 else ()


def shuffled(log: Log, deed: Deed, side: Side, among: Sequence[Card]) -> tuple[Card, ...]:
    if len(among) < 2:
        return tuple(among)
    prompt = tasks.AskShuffle(side, deed, "shuffle", (), tuple(among))
    return tuple([among[index] for index in _ask(log, prompt)])


def at_random(
    log: Log, deed: Deed, side: Side, among: Sequence[Card], count: int
) -> tuple[Card, ...]:
    if not 0 < count < len(among):
        return tuple(among[: max(count, 0)])
    prompt = tasks.AskShuffle(side, deed, "random", (), tuple(among), count)
    return tuple([among[index] for index in _ask(log, prompt)[:count]])


def _fits(prompt: Prompt, given: Any) -> bool:
    match prompt:
        case tasks.AskOption(options=among) | tasks.AskWhichFace(faces=among):
            return given in among
        case tasks.AskPlace():
            return given in prompt.squares
        case tasks.AskCoin():
            return isinstance(given, bool)
        case _ if not isinstance(given, tuple):
            return False
        case tasks.AskCards():
            named = len(set(given).intersection(prompt.cards))
            return prompt.least <= named == len(given) <= prompt.most
        case tasks.AskShuffle():
            return len(given) == len(prompt.cards) and set(given) == set(range(len(given)))
        case tasks.AskDice():
            return len(given) == prompt.count and all(type(die) is int for die in given)
        case tasks.AskLifi():
            return len(given) == prompt.count and all(type(each) is Face for each in given)
    return False


def option_words(topic: str, option: str) -> Message | Suit | Side | str:
    if option in (YES, NO):
        return Message(f"prompt-option-{option}")
    if topic == "branch":
        return Message("prompt-option-branch", {"number": option})
    return _NAMED.get(option, option)


def objection(state: State, action: Action) -> Objection | None:
    prompt, given = asked(state, Prompt), astuple(action)[1]
    if isinstance(prompt, tasks.AskDice):
        sides = max(state.setup.dice.numbered)
        if not all(1 <= die <= sides for die in given):
            return refuse(assumed("moving", "move-no-such-dice", count=sides))
    if _fits(prompt, given):
        return None
    source = source_of(prompt.deed)
    told: dict[str, Any] = {"source": source, "side": prompt.by}
    match prompt:
        case tasks.AskCards():
            if strays := [card for card in given if card not in prompt.cards]:
                return refuse(assumed("choices", "card-misaimed", source=source, target=strays[0]))
            key, told = "count", {**told, "least": prompt.least, "count": prompt.most}
            told["exact"] = int(prompt.least == prompt.most)
        case tasks.AskOption():
            words = tuple([option_words(prompt.topic, each) for each in prompt.options])
            key, told = "option", {**told, "options": words}
        case tasks.AskWhichFace():
            key, told = "option", {**told, "options": prompt.faces}
        case tasks.AskPlace():
            key, told = "square", {**told, "number": given}
        case tasks.AskDice(count=count) | tasks.AskLifi(count=count):
            key, told = prompt.topic, {**told, "count": count}
        case _:
            key = "order"
    # Where every card on offer must be taken, there may be fewer than the card asks for.
    takes_all = isinstance(prompt, tasks.AskCards) and prompt.least == len(prompt.cards)
    if key in ("count", "dice", "lifi") and not takes_all:
        return refuse(printed(f"prompt-wrong-{key}", **told))
    return refuse(assumed("choices", f"prompt-wrong-{key}", **told))


def answer(state: State, action: Action, log: Log) -> State:
    prompt = asked(state, Prompt)
    deed, given = prompt.deed, astuple(action)[1]
    if isinstance(prompt, CHANCE):
        state = state.with_so_far(chances=(*state.so_far.chances, deed.card))
    if isinstance(action, do.ChooseTarget) and action.square is not None:
        deed = replace(deed, square=action.square)
    return state.pop().push(Perform(deed, deed.step, (*prompt.answers, given)))


def answers(state: State, prompt: Prompt) -> Iterator[Action]:
    """Dice, lifi and a shuffle are listed once, with a sample result."""
    by = prompt.by
    match prompt:
        case tasks.AskOption():
            yield from (do.ChooseOption(by, each) for each in prompt.options)
        case tasks.AskWhichFace():
            yield from (do.ChooseFace(by, each) for each in prompt.faces)
        case tasks.AskPlace():
            yield from (do.ChooseSquare(by, each) for each in prompt.squares)
        case tasks.AskCards():
            sets = selections(prompt.cards, prompt.least, prompt.most, prompt.ordered)
            yield from (do.ChooseTarget(by, some) for some in sets)
        case tasks.AskDice():
            yield do.RollDice(by, (1,) * prompt.count)
        case tasks.AskCoin():
            yield from (do.Toss(by, True), do.Toss(by, False))
        case tasks.AskLifi():
            thrown = islice(cycle(state.setup.dice.lifi), prompt.count)
            yield do.Throw(by, tuple([faces[0] for faces in thrown]))
        case tasks.AskShuffle():
            yield do.Shuffle(by, tuple(range(len(prompt.cards))))


def selections(
    among: Sequence[Card], least: int, most: int, ordered: bool = False
) -> Iterator[tuple[Card, ...]]:
    """The largest first. Of thousands only a sample is listed, though any may be chosen."""
    ways, number = (permutations, perm) if ordered else (combinations, comb)
    counts = range(most, least - 1, -1)
    too_many = sum(number(len(among), count) for count in counts) > _MOST_LISTED
    for count in counts:
        yield from islice(ways(among, count), len(among) if too_many else None)
