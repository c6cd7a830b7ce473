"""A position on which tests make the engine's own actions, one at a time."""

from lifitutor import Side, Verdict, attempt, legal_actions
from tests.engine.records import event_line
from tests.tabletop import scenario

RED, BLUE = Side


class Table:
    """A position, with its cards as attributes."""

    def __init__(self, position, readings="{}", **cards):
        text = f"readings: {readings}\nposition: {position}\nsteps: [{{mix: decks}}]"
        self.state = scenario(text, **cards).start
        vars(self).update({card.id: card for side in Side for card in self.state.cards_of(side)})

    def after(self, *actions):
        for action in actions:
            outcome = attempt(self.state, action)
            assert outcome.verdict is Verdict.ALLOWED
            self.state = outcome.state
        return legal_actions(self.state)


def said(state, action):
    """The verdict on an attempt, then each thing that the engine says of it."""
    outcome = attempt(state, action)
    return [outcome.verdict.value, *map(event_line, outcome.events)]
