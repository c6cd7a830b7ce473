"""A question as a form puts it: its kind, and choices that each claim a fact."""

from typing import Literal, get_args

from msgspec import Struct

from lifitutor._game.cards import Card
from lifitutor._learn.drills.facts import Fact
from lifitutor._scenario.topics import Topic
from lifitutor._words import Message

DrillKind = Literal["yes-no", "card", "square", "count", "order", "mistake", "rule"]
KINDS: tuple[DrillKind, ...] = get_args(DrillKind)
OF_THE_LAST_STEP = ("yes-no", "rule")  # the other kinds are about all the steps
MOST_CHOICES = 4
LAST = 10_000  # a rank after any square's

Spot = Card | int  # a card, or a square


class Option(Struct, frozen=True):
    """Those offered are listed by `rank`. It is tapped on the table at its `spot`. If it says in
    what order to make the moves, `reordered` has the steps' indices in that order."""

    say: Message
    fact: Fact
    rank: int = 0
    spot: Spot | None = None
    reordered: tuple[int, ...] = ()


class Ask(Struct, frozen=True):
    """There may be more `options` than can be offered, the likeliest misreadings first. The answer
    is explained by these `topics`, or else by that of the option which holds."""

    words: Message
    options: tuple[Option, ...]
    kind: DrillKind = "yes-no"
    topics: tuple[Topic, ...] = ()

    @property
    def fact(self) -> Fact:
        """The one that a "yes" claims."""
        return self.options[0].fact

    def topics_if(self, right: int) -> tuple[Topic, ...]:
        """That none of the options holds is explained by each of them."""
        if self.topics:
            return self.topics
        if self.options[right].say.key == "quiz-none":
            return tuple(each.fact.topic for n, each in enumerate(self.options) if n != right)
        return (self.options[right].fact.topic,)


def yes_or_no(words: Message, fact: Fact) -> Ask:
    yes, no = Option(Message("exercise-yes"), fact), Option(Message("exercise-no"), ~fact)
    return Ask(words, (yes, no))


def none_of_them(fact: Fact, gender: Literal["m", "f"]) -> Option:
    """Listed last. The gender is that of the Italian noun which it answers."""
    return Option(Message("quiz-none", {"gender": gender}), fact, rank=LAST)
