"""An exam is twenty drills on twenty different rules, all decided by its grade and its seed."""

from functools import lru_cache
from itertools import cycle
from random import Random
from typing import Literal, get_args

from msgspec import Struct

from lifitutor._club.model import Club
from lifitutor._game.rules import RULES
from lifitutor._game.values import replace
from lifitutor._learn.drills import drill, has_drills, has_forms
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


class Item(Struct, frozen=True):
    """One drill, by the two numbers that make it."""

    rule: int
    seed: int

    def question(self, club: Club) -> Question:
        return _question(club, self.rule, self.seed)


@lru_cache(maxsize=256)
def _question(club: Club, rule: int, seed: int) -> Question:
    try:
        made = drill(club, rule, seed)
    except ExplainedError:
        # Where few drafts fit the club, a seed may find none. This is the one `has_drills` found.
        made = drill(club, rule, 0)
    question = question_in(made)
    return replace(question, why=made.why(question.steps))


def paper(club: Club, grade: Grade, seed: int) -> tuple[Item, ...]:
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
    return tuple(Item(rule, chance.choice(SEEDS)) for rule in rules)


def fresh_seed() -> int:
    return Random().choice(SEEDS)
