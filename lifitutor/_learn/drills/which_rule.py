"""Turns a yes-or-no draft into the question of which rule decides it."""

from random import Random

from lifitutor._game.rules import RULES
from lifitutor._game.values import replace
from lifitutor._learn.drills import facts
from lifitutor._learn.drills.choices import Ask, Option
from lifitutor._learn.drills.rehearsal import Rehearsal
from lifitutor._rulebook import rulebook
from lifitutor._scenario.explaining import explain
from lifitutor._words import Message

# Model-labelled: where the engine cites the first, a player could argue for these by their titles
# or their texts, though they are not cited.
_ARGUABLE = {
    2: (10, 28),
    3: (11,),
    4: (9, 10, 19),
    5: (20,),
    6: (7, 8),
    7: (6,),
    9: (4, 18),
    10: (4,),
    11: (14, 21),
    12: (10,),
    13: (22,),
    14: (21, 34),
    17: (10, 28),
    19: (4, 10),
    20: (5,),
    21: (14, 34),
    22: (13,),
    23: (33,),
    24: (38,),
    25: (14, 21),
    28: (17,),
    30: (29,),
    33: (17,),
    34: (10, 14, 17, 33),
    36: (37,),
    37: (36,),
    38: (9, 24),
    39: (40,),
    40: (39,),
}
_MOST_RIVALS = 7


def which_rule(tried: Rehearsal, rng: Random) -> Rehearsal | None:
    """None unless the rule is among the reasons for the answer. No rival has any part in the
    game."""
    topic = tried.ask.fact.topic
    why = explain([step.attempts for step in tried.steps], topic, tried.rule)
    if not any(event.ruling and event.ruling.rule == tried.rule for event in why):
        return None
    events = [*why, *(event for step in tried.steps for event in step.events)]
    barred = {event.ground.rule for event in events} | set(_ARGUABLE.get(tried.rule, ()))
    rivals = [rule for rule in _by_nearness(tried.rule, rng) if rule not in barred]
    options = tuple(map(_option, (tried.rule, *rivals[:_MOST_RIVALS])))
    words = Message("quiz-ask-rule", {"question": tried.ask.words})
    return replace(tried, ask=Ask(words, options, "rule", (topic,)))


def _by_nearness(rule: int, rng: Random) -> list[int]:
    """Rules on the same subject are the ones that get mixed up."""
    book = rulebook().rules
    related = book[rule].related
    further = {other for each in related for other in book[each].related}
    return sorted(rng.sample(RULES, len(RULES)), key=lambda n: (n not in related, n not in further))


def _option(rule: int) -> Option:
    say = Message("quiz-rule", {"rule": rule, "title": rulebook().rules[rule].title})
    return Option(say, facts.cites(rule), rank=rule)
