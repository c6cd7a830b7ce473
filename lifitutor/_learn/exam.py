"""An exam is twenty drills on twenty different rules, all decided by its grade, its seed and
whether it mixes the kinds of question."""

from collections import Counter
from functools import lru_cache
from itertools import cycle
from random import Random
from typing import Literal, get_args

from msgspec import Struct

from lifitutor._club.model import Club
from lifitutor._game.rules import RULES
from lifitutor._game.values import replace
from lifitutor._learn.drills import Drill, Mix, drill, drill_of, has_drills, has_forms, kinds_on
from lifitutor._learn.questions import Question, question_in
from lifitutor._words import ExplainedError

Grade = Literal["player", "judge"]
GRADES: tuple[Grade, ...] = get_args(Grade)
EXAM_LENGTH = 20
SEEDS = range(1, 1_000_000)

# Both lists are model-labelled. The first has the rules that an ordinary game keeps bringing up.
_EVERYDAY = (2, 3, 4, 6, 7, 8, 9, 10, 12, 13, 14, 17, 18, 22, 24, 25, 27, 30, 32, 35, 36, 38, 41)
# These turn on a card's exact words, on timing, or on two things that happen together.
_HARD = (2, 5, 7, 11, 14, 17, 19, 20, 21, 23, 26, 28, 31, 33, 34, 36, 37, 39, 40)
_HARD_IN_A_JUDGES_EXAM = 14
_YES_OR_NO, _WHICH_RULE = 5, 4  # of a mixed exam's questions


class Item(Struct, frozen=True):
    """One drill, by what makes it."""

    rule: int
    seed: int
    kind: Mix = "yes-no"

    def question(self, club: Club) -> Question:
        return _made(club, self)[1]

    def drill(self, club: Club) -> Drill:
        return _made(club, self)[0]


@lru_cache(maxsize=256)
def _made(club: Club, item: Item) -> tuple[Drill, Question]:
    try:
        made = drill_of(club, item.rule, item.seed, item.kind)
    except ExplainedError:
        # Where few drafts fit the club, a seed may find none. This is the one `has_drills` found.
        made = drill(club, item.rule, 0)
    question = question_in(made)
    return made, replace(question, why=made.why(question.steps), focus=made.focus)


def paper(club: Club, grade: Grade, seed: int, *, mixed: bool = False) -> tuple[Item, ...]:
    """Stored addresses lean on the order in which it draws at random."""
    chance = Random(f"{grade} {seed}")
    if grade == "player":
        rules = chance.sample(_EVERYDAY, EXAM_LENGTH)
    else:
        others = [rule for rule in RULES if has_forms(rule) and rule not in _HARD]
        rules = chance.sample(_HARD, _HARD_IN_A_JUDGES_EXAM)
        rules += chance.sample(others, EXAM_LENGTH - len(rules))
        chance.shuffle(rules)
    unused = [rule for rule in RULES if rule not in rules]
    unused.sort(key=lambda rule: rule not in (_EVERYDAY if grade == "player" else _HARD))
    spares = cycle(rule for rule in unused + rules if has_drills(club, rule))
    rules = [rule if has_drills(club, rule) else next(spares, rule) for rule in rules]
    items = tuple(Item(rule, chance.choice(SEEDS)) for rule in rules)
    return _of_every_kind(items, chance) if mixed else items


def _of_every_kind(items: tuple[Item, ...], chance: Random) -> tuple[Item, ...]:
    """Each rule takes, of the kinds that it has, the one that is so far the rarest."""
    mixed, used = list(items), Counter[Mix]()
    for turn, index in enumerate(chance.sample(range(len(items)), len(items))[_YES_OR_NO:]):
        kinds: list[Mix] = [*kinds_on(items[index].rule)] if turn >= _WHICH_RULE else []
        kind: Mix = min(chance.sample(kinds, len(kinds)), key=used.__getitem__) if kinds else "rule"
        used[kind] += 1
        mixed[index] = replace(items[index], kind=kind)
    return tuple(mixed)


def fresh_seed() -> int:
    return Random().choice(SEEDS)


def seed_after(seed: int) -> int:
    return seed % SEEDS[-1] + 1
