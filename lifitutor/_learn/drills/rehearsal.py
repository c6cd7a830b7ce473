"""Has the engine play a draft, and says why it would not be a fair drill."""

from itertools import count
from random import Random

from msgspec import Struct

from lifitutor._club.model import Club
from lifitutor._engine import possible_answers
from lifitutor._files.board import board_spec
from lifitutor._files.cards import card_spec
from lifitutor._files.documents import Document
from lifitutor._files.switches import SWITCHES, option_in_use
from lifitutor._game.board import Board
from lifitutor._game.events import Event
from lifitutor._game.setup import GameSet
from lifitutor._game.tasks import AskBattleDice, AskBattleWinner
from lifitutor._game.values import replace
from lifitutor._learn.club_game import REMARKS, is_already_won
from lifitutor._learn.conflicts import is_switched, ruling_conflict
from lifitutor._learn.drills.asks import Form
from lifitutor._learn.drills.choices import OF_THE_LAST_STEP, Ask, Option
from lifitutor._learn.drills.draft import Data, Draft
from lifitutor._scenario.certainty import certainty_of
from lifitutor._scenario.claims import holds
from lifitutor._scenario.loading import scenario_of
from lifitutor._scenario.model import PlayedStep
from lifitutor._scenario.runner import play_as_far_as_possible, run_scenario
from lifitutor._scenario.schema import Claim
from lifitutor._scenario.writing import entry_for
from lifitutor._words import ExplainedError


class Rehearsal(Struct, frozen=True):
    """A draft as the engine played it, not yet put into words."""

    rule: int
    draft: Draft
    ask: Ask
    data: Data
    steps: list[PlayedStep]

    @property
    def answer(self) -> bool:
        """To a yes-or-no question."""
        return self._holds(self.ask.options[0])

    @property
    def holding(self) -> list[int]:
        return [n for n, option in enumerate(self.ask.options) if self._holds(option)]

    @property
    def at_issue(self) -> list[PlayedStep]:
        return self.steps[-1:] if self.ask.kind in OF_THE_LAST_STEP else self.steps

    @property
    def cites_its_rule(self) -> bool:
        return any(self.rule in step.rules for step in self.at_issue)

    def claim(self, option: Option) -> Data:
        return option.fact.claims(self.steps[-1])[0]

    def _holds(self, option: Option) -> bool:
        return holds(Claim.model_validate(self.claim(option)), self.steps)


def rehearse(
    club: Club, form: Form, rule: int, rng: Random, board: Board | None = None
) -> Rehearsal:
    draft = Draft(club, rng, board)
    ask = form(draft)
    box = club.box
    cards = {
        id: card_spec(card).written()
        for id, card in draft.cards.items()
        if id not in box.designs or box.designs[id].owned_by(card.owner) != card
    }
    data: Data = {
        "rules": [rule],
        "cards": cards,
        "position": draft.position(),
        "steps": draft.steps,
    }
    if draft.board != box.setup.board:
        data["board"] = board_spec(draft.board).written()
    # So that a drill's file plays the same away from the club.
    if switched := {
        each: option_in_use(box.setup, each) for each in SWITCHES if is_switched(club, each)
    }:
        data["readings"] = switched
    return Rehearsal(rule, draft, ask, data, _played(club, Document(f"rule-{rule}", data), rng))


def flaws(club: Club, tried: Rehearsal) -> list[str]:
    """Why a draft will not do: it is off the rule, or rests on something that it does not state."""
    # Among several cases, that the rule applies to none is one of the answers.
    if tried.ask.kind in OF_THE_LAST_STEP and not tried.cites_its_rule:
        return ["the rule is not cited"]
    asked = [made.before.question for step in tried.steps for made in step.attempts]
    untold = AskBattleWinner if tried.draft.tells_battle_dice else AskBattleDice | AskBattleWinner
    if any(isinstance(question, untold) for question in asked):
        return ["the battle's result is not told"]
    ended = tried.steps[-1].after.over or is_already_won(tried.steps[0].before)
    if tried.draft.game.victory and ended:
        return ["the club's victory cuts it short"]
    if _a_bystander_acts(club.box, tried) or _an_added_rule_decides(club.box, tried):
        return ["rests on a card's power or a rule that is not told"]
    if ruling_conflict(club, tried.steps):
        return ["rests on the club's own words"]
    certainties = [certainty_of(step) for step in tried.steps]
    needs = [reading for certainty in certainties for reading in certainty.depends_on]
    stated = (*tried.draft.premises, *tried.draft.left_open, *REMARKS)
    needs += [about for each in certainties[-len(tried.at_issue) :] for about in each.assumes]
    return [f"rests on {each}" for each in needs if each not in stated]


def refusal_of(tried: Rehearsal, order: tuple[int, ...]) -> tuple[Event, ...]:
    """Why the steps cannot be made in that order. It is empty if they can."""
    state = tried.steps[0].before
    for index in order:
        played, _ = play_as_far_as_possible(tried.steps[index].step, state)
        if played.attempts[0].failed:
            return played.attempts[0].events
        state = played.after
    return ()


def _a_bystander_acts(box: GameSet, tried: Rehearsal) -> bool:
    mute = {card.id: replace(box.designs[card.id], abilities=()) for card in tried.draft.bystanders}
    if not mute:
        return False
    again = _replayed(tried, replace(box, designs=box.designs | mute))
    return again is None or (_course(again), _events(again)) != (_course(tried), _events(tried))


def _an_added_rule_decides(box: GameSet, tried: Rehearsal) -> bool:
    """The words suit what the form foresaw: where a move ends, or that a card which did nothing
    was burned, and not refused."""
    game = box.setup.game
    if not any(rule.is_followed for rule in game.rules):
        return False
    again = _replayed(tried, replace(box, setup=replace(box.setup, game=replace(game, rules=()))))
    return again is None or _course(again) != _course(tried)


def _replayed(tried: Rehearsal, box: GameSet) -> Rehearsal | None:
    try:
        steps = run_scenario(scenario_of(tried.steps[0].step.document, box=box))
    except ExplainedError:
        return None
    return replace(tried, steps=list(steps))


def _events(tried: Rehearsal) -> list[str]:
    return [event.key for step in tried.steps for event in step.events]


def _course(tried: Rehearsal) -> object:
    steps = [
        ([move.verdict for move in step.moves], [(p.card.id, p.square) for p in step.after.field])
        for step in tried.steps
    ]
    return tried.holding, tried.cites_its_rule, steps


def _played(club: Club, document: Document, rng: Random) -> list[PlayedStep]:
    """Plays the steps, mending them as it goes, since a form does not know how they will go: an
    entry that is never reached is dropped, and a choice that is left open is made at random."""
    box = club.box
    scenario = scenario_of(document, box=box)
    steps: list[PlayedStep] = []
    for index, line in enumerate(document.data["steps"]):
        before = steps[-1].after if steps else scenario.start
        for mended in count():
            played, fault = play_as_far_as_possible(scenario.steps[index], before)
            if fault is None:
                break
            entries = line.pop("then", [])[: len(played.entries)]
            if mended > len(entries) + 1:
                raise fault
            if played.after.question:
                choice = rng.choice(list(possible_answers(played.after)))
                entries.append(entry_for(choice, played.after, before.turn).written())
            line.update({"then": entries} if entries else {})
            scenario = scenario_of(document, box=box)
        steps.append(played)
    return steps
