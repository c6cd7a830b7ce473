"""Why an exercise may not be graded at this club."""

from collections.abc import Collection, Iterable, Sequence

from lifitutor._club.model import Club, Point
from lifitutor._club.own_words import own_words_behind, title_of
from lifitutor._files.game_set import starter_set
from lifitutor._files.switches import option_in_use
from lifitutor._game.game import HAND_LIMIT, Game
from lifitutor._game.house_rules import HOUSE_RULES
from lifitutor._game.rules import RULES
from lifitutor._scenario.model import PlayedStep
from lifitutor._words import Message

UNPLAYABLE = Message("follow-aside-unplayable")
UNFAIR = Message("follow-aside-unfair")
OUR_LIMIT = Message("follow-aside-our-limit", {"limit": HAND_LIMIT})
ALREADY_WON = Message("follow-aside-already-won")
OUR_BATTLE = Message("follow-aside-our-battle")

# What a premise states of its assumption. The other switches show only when it is played.
_STATED_IN_PREMISES = ("battle_count", "battle_tie", "victory", "recovered_to")


def points_of(premises: Iterable[str], readings: Collection[str]) -> list[Point]:
    return [("reading" if about in readings else "assumption", about) for about in premises]


def plays_otherwise(club: Club) -> bool:
    return bool(club.decisions) or club.teaching_box.setup.game != Game()


def is_switched(club: Club, switch: str) -> bool:
    """Whether the club plays this reading or house rule otherwise than we would."""
    theirs, ours = club.teaching_box.setup, starter_set().setup
    return option_in_use(theirs, switch) != option_in_use(ours, switch)


def premise_conflict(club: Club, premises: Sequence[Point]) -> Message | None:
    for point in premises:
        sort, about = point
        if point == ("assumption", "battle") and club.teaching_box.setup.game.battle:
            return OUR_BATTLE
        house_rules = [
            each for each in _STATED_IN_PREMISES if HOUSE_RULES[each].assumption == about
        ]
        if any(is_switched(club, each) for each in ([about] if sort == "reading" else house_rules)):
            return Message("follow-aside-premise", {"point": title_of(point)})
    return _own_words_conflict(club, premises)


def added_rule_conflict(steps: Sequence[PlayedStep]) -> Message | None:
    """For steps that do not go as they were written: the added rule that had a hand in it."""
    added = [rule for step in steps for rule in step.rules if rule not in RULES]
    return Message("follow-aside-added-rule", {"rule": min(added)}) if added else None


def ruling_conflict(club: Club, steps: Sequence[PlayedStep]) -> Message | None:
    return _own_words_conflict(club, own_words_behind(club, steps))


def _own_words_conflict(club: Club, points: Iterable[Point]) -> Message | None:
    for point in points:
        if words := club.own_words(*point):
            return Message("follow-aside-own-words", {"point": title_of(point), "words": words})
    return None
