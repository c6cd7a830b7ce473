"""The rules that a club has added or reworded, as they show in what the engine reports."""

from collections.abc import Iterator, Sequence

from lifitutor._game.cards import Card
from lifitutor._game.events import Event, Ruling, assumed
from lifitutor._game.grounds import WRITTEN
from lifitutor._game.state import State
from lifitutor._game.tasks import Perform
from lifitutor._words import Message

# These say how a card's words are applied, which for a rule is to say no more than the rule.
_OF_CARDS = frozenset(
    {"bans", "occasions", "triggers", "conditions", "effect_length", "card_battles", "changed_dice"}
)
_SOURCES = ("source", "sources", "cause")


def credited(state: State, events: Sequence[Event]) -> Iterator[Event]:
    """What an added rule has done cites it. A reworded rule is followed by the club's words."""
    unquoted = dict(state.setup.game.reworded)
    for event in events:
        ground = event.ground
        is_a_cards = ground.is_own_words or (ground.rule is None and ground.about in _OF_CARDS)
        is_a_cards = is_a_cards or ground.clause == "18c"
        if is_a_cards and (number := next(_rules_named(_cause_of(event)), None)):
            ruling = Ruling(WRITTEN, number, None, None, event.key, event.args)
            event = Event(event.state, event.key, event.args, ruling)
        yield event
        if (rule := event.ground.rule) in unquoted:
            text = unquoted.pop(rule).removesuffix(".")
            doubt = assumed("reworded_rule", "game-reworded", rule=rule, text=text)
            yield Event(event.state, doubt.key, doubt.args, doubt)


def _cause_of(event: Event) -> object:
    """An event such as "Red draws" names none, and comes of the effect that is under way."""
    task = next(iter(event.state.agenda), None)
    is_unnamed = event.ground.is_own_words and event.args.keys().isdisjoint(_SOURCES)
    return (event.args, task.deed.card) if is_unnamed and isinstance(task, Perform) else event.args


def _rules_named(args: object) -> Iterator[int]:
    match args:
        case Card(rule=int(number)):
            yield number
        case Message():
            yield from _rules_named(args.args)
        case tuple():
            for each in args:
                yield from _rules_named(each)
        case dict():
            yield from _rules_named(tuple(args.get(name) for name in (*_SOURCES, "card")))
