"""What the bench says of the steps that were played. Every ruling is the engine's."""

from functools import lru_cache

from msgspec.json import encode

from lifitutor._app.bench.desk import words
from lifitutor._app.cards.entries import place_of
from lifitutor._app.common.views import Link, View
from lifitutor._app.rulings.at_the_club import ClubLead, steps_lead
from lifitutor._app.rulings.certainty import CertaintyView, certainty_view
from lifitutor._app.rulings.events import EventView, Stamp, event_view, stamp
from lifitutor._app.rulings.outcomes import Column, SideBySide, outcome_column, side_by_side
from lifitutor._app.table.spotlight import UNLIT, Spotlight, spotlight_on, spotlight_on_refusal
from lifitutor._club.model import Club
from lifitutor._game.cards import Card
from lifitutor._game.events import Event, Verdict
from lifitutor._game.sides import Side
from lifitutor._game.values import replace
from lifitutor._judge.history import Lines
from lifitutor._judge.limits import CERTAINTY_EFFORT
from lifitutor._judge.situation import Replay, Situation, replay
from lifitutor._rulebook.game_words import game_words
from lifitutor._rulebook.transcript import ECHOES
from lifitutor._scenario.certainty import certainty_of
from lifitutor._scenario.effort import TooMuchWorkError, limited
from lifitutor._scenario.model import PlayedStep
from lifitutor._scenario.narration import describe
from lifitutor._words import Lang, say

MOST_STEPS_SHOWN = 12
_MOST_BYTES = 300_000  # of the steps shown, less the earliest
_MOST_COMPARED = 20  # events
_RESULTS = ("battle", "battle_tie", "winning")
_PRELUDES = ("summoning", "card_summons", "occasions", "triggers", "powers")
_MOST_EFFECTS = 4  # that lead a step
# Rulings on what goes with an effect, which nobody would give as its outcome.
_ASIDES = ("pile-discarded-silent", "move-shares")
# What a card's own words bring about before and after its effect.
_FORMALITIES = ECHOES | {"card-aimed", "card-spent", "fire-now", "branch-met", "branch-accepted"}


class MoveView(View):
    side: Side
    text: str
    verdict: Stamp | None


class StepView(View):
    at_club: ClubLead | None
    moves: list[MoveView]
    lead: list[EventView]
    events: list[EventView]
    links: list[Link]
    events_title: str
    certainty: CertaintyView | None


def _leading(step: PlayedStep, rules: tuple[int, ...]) -> list[Event]:
    """Why the last moves failed. Else the last ruling on the case's own rules, or on any rule or
    result. Else what the cards did, or the last ruling at all, or the first thing that happened."""
    if step.last_failures:
        return [event for move in step.last_failures for event in move.events if event.ruling]
    rulings = [event for event in step.events if event.ruling]
    on_topic = [event for event in rulings if event.ruling and event.ruling.rule in rules]
    routine = [event for event in step.events if event.key not in ECHOES]
    weighty = [e for e in rulings if e.ruling and (e.ruling.rule or e.ruling.about in _RESULTS)]
    lead = (on_topic or weighty or rulings)[-1:] or routine[:1]
    if not on_topic and all(event.key in _ASIDES for event in weighty):
        lead = _what_cards_did(step.events) or lead
    cited = {event.ground.rule for event in lead}
    reworded = [e for e in step.events if e.key == "game-reworded" and e.args["rule"] in cited]
    lead = lead + reworded[:1]
    # What is left for the players to do must not be lost among the details.
    return lead + [e for e in step.events if e.key == "effect-by_hand" and e not in lead]


def _what_cards_did(events: tuple[Event, ...]) -> list[Event]:
    """Their last effects, with the last ruling that is more than how a card came to act."""
    done = [
        index
        for index, event in enumerate(events)
        if event.ground.is_own_words and not event.ruling and event.key not in _FORMALITIES
    ]
    if not done:
        return []
    ruled = [
        index
        for index, event in enumerate(events)
        if event.ruling and event.key not in _ASIDES
        if index > done[0] or event.ground.about not in _PRELUDES
    ]
    return [events[index] for index in sorted(done[-_MOST_EFFECTS:] + ruled[-1:])]


def spotlight_of(played: Replay) -> Spotlight:
    if not played.steps:
        return UNLIT
    step = played.steps[-1]
    if (last := step.moves[-1]).verdict is Verdict.REFUSED:
        return spotlight_on_refusal(last.action, last.events[0])
    return spotlight_on(_leading(step, played.scenario.rules) or step.events)


@lru_cache(maxsize=64)
def latest_steps(club: Club, situation: Situation, lang: Lang) -> list[StepView]:
    """Kept, since most taps only open a menu, and each step's certainty is many replays."""
    played = replay(club, situation)
    shown: list[StepView] = []
    room = _MOST_BYTES
    with limited(CERTAINTY_EFFORT):
        for step in reversed(played.steps[-MOST_STEPS_SHOWN:]):
            shown.insert(0, step_view(club, step, played.scenario.rules, lang))
            if (room := room - len(encode(shown[0]))) < 0:
                break
    return shown


def _event_views(club: Club, events: list[Event], lang: Lang) -> list[EventView]:
    """As many as there is room for."""
    views, room = list[EventView](), _MOST_BYTES // 2
    for event in events:
        if room < 0:
            more = say(lang, "judge-more-events", count=len(events) - len(views))
            return [*views, EventView([more], None)]
        views.append(event_view(club, event, lang))
        room -= len(encode(views[-1]))
    return views


def step_view(club: Club, step: PlayedStep, rules: tuple[int, ...], lang: Lang) -> StepView:
    """A step that waits for a choice has no verdict or certainty yet. Nor has one with a card that
    cannot be followed: the engine's refusal to play it says nothing of the rules."""
    lead = _leading(step, rules)
    unruled = any(event.key == "card-not-followed" for event in lead)
    finished = step.after.question is None and not unruled
    events = [event for event in step.events if event.key not in ECHOES]
    told = _event_views(club, lead, lang)
    try:
        certainty = certainty_view(club, step, certainty_of(step), lang) if finished else None
    except TooMuchWorkError:
        certainty = None
        told.append(EventView([say(lang, "judge-unchecked")], None))
    return StepView(
        at_club=steps_lead(club, [step], lang),
        moves=[
            MoveView(
                side=attempt.action.by,
                text=describe(attempt.action, attempt.before, lang),
                verdict=stamp(attempt.verdict, lang)
                if finished or not (unruled or attempt.verdict is Verdict.ALLOWED)
                else None,
            )
            for attempt in step.moves
        ],
        lead=[replace(each, basis=None) for each in told] if unruled else told,
        events=_event_views(club, events, lang) if events != lead else [],
        links=[*_to_unconfirmed(club, lead, lang), *_to_decided(club, step, lang)],
        events_title=words(lang, "what-happened" if finished else "so-far"),
        certainty=certainty,
    )


def other_game(club: Club, played: Replay, lang: Lang) -> list[str]:
    """How the table's game differs from the club's, if it does."""
    if not (told := game_words(played.scenario.start.setup.game, club.box.setup.game)):
        return []
    opening = words(lang, "other-game-club" if club.folder else "other-game")
    return [" ".join([opening, *(each.say(lang) for each in told)])]


def last_outcome(title: str, played: Replay, remarks: list[str], lang: Lang) -> Column:
    """The last step, as a column of a comparison."""
    step = played.steps[-1] if played.steps else None
    lead = _leading(step, ())[-_MOST_COMPARED:] if step else []
    return outcome_column(title, step, lead, lang, remarks)


def _to_unconfirmed(club: Club, lead: list[Event], lang: Lang) -> list[Link]:
    cards = [event.args["card"] for event in lead if event.key == "card-not-followed"]
    return [
        Link(say(lang, "gallery-from-bench", card=card), place_of(card))
        for card in cards
        if card.id in club.cards
    ]


def _to_decided(club: Club, step: PlayedStep, lang: Lang) -> list[Link]:
    """The cards at work whose meaning is the club's word, and not their own text's."""
    named = (event.args.get(key) for event in step.events for key in ("card", "source"))
    cards = {card.id: card for card in named if isinstance(card, Card)}
    return [
        Link(say(lang, "gallery-decided-from-bench", card=card), place_of(card))
        for card in cards.values()
        if club.gave_meaning_to(card)
    ]


def comparison_view(club: Club, now: Situation, other: Situation, lang: Lang) -> SideBySide:
    def column(key: str, played: Replay, *more: str) -> Column:
        remarks = [fault.say(lang) for fault in played.faults]
        remarks += [words(lang, "dropped")] if played.dropped else []
        outcome = last_outcome(words(lang, key), played, [*remarks, *more], lang)
        return replace(outcome, at_club=steps_lead(club, played.steps[-1:], lang))

    this, that = replay(club, now), replay(club, other)
    apart = [] if Lines(now, other).start_alike else [words(lang, "lines-apart")]
    columns = [column("this-line", this), column("other-line", that, *apart)]
    return side_by_side(columns, this.state, that.state, lang, words(lang, "two-lines"))
