"""How often what happens in a case happens in random play with the club's decks."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from lifitutor._engine.core import make_legal
from lifitutor._game.cards import Design
from lifitutor._game.events import Event
from lifitutor._game.setup import Decks, GameSet, Setup
from lifitutor._play.dealing import deal
from lifitutor._play.selfplay import RandomPlayers, chance_for

_STEPS = 15_000  # the games end with the one that reaches so many

_Sort = tuple[str, str | None]


def _sort_of(event: Event) -> _Sort:
    return event.key, event.ground.about


class Sample(Struct, frozen=True):
    """`steps` counts each set of events that a step of those games had."""

    games: int
    steps: Counter[frozenset[_Sort]]

    def per_game(self, events: Iterable[Event]) -> float:
        """Of the steps that have every one of these sorts of event. Random players never try what
        is forbidden, so that never comes up."""
        keys = set(map(_sort_of, events))
        return sum(count for each, count in self.steps.items() if keys <= each) / self.games


def sample_of_play(box: GameSet) -> Sample:
    designs = tuple(box.designs[id] for deck in box.decks for id in deck)
    return _sample(box.setup, designs, box.decks)


@lru_cache(maxsize=4)
def _sample(setup: Setup, designs: tuple[Design, ...], decks: Decks) -> Sample:
    box = GameSet(setup, {each.id: each for each in designs}, decks)
    games, steps = 0, Counter[frozenset[_Sort]]()
    while steps.total() < _STEPS:
        players, keys = RandomPlayers(chance_for(0, games)), set[_Sort]()
        for _, _, outcome in players.play(deal(box, players.chance), make_legal):
            keys.update(map(_sort_of, outcome.events))
            if outcome.state.question is None:
                steps[frozenset(keys)] += 1
                keys.clear()
        games += 1
    return Sample(games, steps)
