"""The club's own words in a practice game, which has moves and no scenario's steps."""

from collections.abc import Iterator

from lifitutor._app.rulings.at_the_club import own_words_events
from lifitutor._app.rulings.events import EventView
from lifitutor._club.model import Club
from lifitutor._club.own_words import own_words_among
from lifitutor._engine import attempt
from lifitutor._files.switches import SWITCHES
from lifitutor._game.state import State
from lifitutor._learn.coach import Caution
from lifitutor._play import notation
from lifitutor._play.match import Match
from lifitutor._play.rolling import as_made
from lifitutor._scenario.points import point_of, points_cited
from lifitutor._scenario.results import same_state
from lifitutor._scenario.switching import other_options, under
from lifitutor._words import Lang
from lifitutor.actions import Action


def beat_lead(club: Club, match: Match, number: int, lang: Lang) -> list[EventView]:
    if not own_words_among(club, club.decisions):
        return []
    beat, state = match.beats[number], match.beats[max(number - 1, 0)].state
    points = points_cited(beat.events)
    for move in beat.moves if number and _worded_switches(club) else ():
        if action := notation.read(move, state):
            points.update(_changing(club, state, action))
            state = attempt(state, action).state
    return own_words_events(club, own_words_among(club, points), lang)


def caution_lead(club: Club, match: Match, caution: Caution, lang: Lang) -> list[EventView]:
    state = match.beats[-1].state
    changing = _changing(club, state, as_made(caution.action, state, match.seed))
    points = points_cited(caution.reasons).union(changing)
    return own_words_events(club, own_words_among(club, points), lang)


def _worded_switches(club: Club) -> list[str]:
    return [switch for switch in SWITCHES if own_words_among(club, [point_of(switch)])]


def _changing(club: Club, state: State, action: Action) -> Iterator[tuple[str, str]]:
    """The worded points under whose other options this move would go otherwise."""
    for switch, option in other_options(state.setup, _worded_switches(club)):
        ours, other = attempt(state, action), attempt(under(state, switch, option), action)
        if ours.verdict is not other.verdict or not same_state(ours.state, other.state):
            yield point_of(switch)
