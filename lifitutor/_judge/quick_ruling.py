"""Plays a dispute through the engine, and tells the disputed thing from what only sets it up."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec import Struct

from lifitutor._club.model import Club
from lifitutor._files.documents import Document
from lifitutor._files.errors import Place
from lifitutor._files.game_set import starter_setup
from lifitutor._files.switches import SWITCHES, switched
from lifitutor._game.cards import Card
from lifitutor._game.events import Event, Verdict
from lifitutor._game.setup import GameSet, Setup
from lifitutor._game.sides import RED, Side
from lifitutor._game.state import State
from lifitutor._game.tasks import AskBattleDice
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword
from lifitutor._judge.quick import PARTS, Choices, Dispute
from lifitutor._judge.quick_squares import SMALL_BOARD, NoRoomError
from lifitutor._judge.quick_staging import staged
from lifitutor._judge.quick_table import Data, Table
from lifitutor._scenario.loading import scenario_of
from lifitutor._scenario.model import Line, PlayedStep
from lifitutor._scenario.runner import play_as_far_as_possible, played_in_turn
from lifitutor._words import LANGUAGES, Lang, say


class QuickRuling(Struct, frozen=True):
    """`steps` is all that was played. `disputed` is the last of them cut down to the disputed
    thing: its verdict and its events."""

    dispute: Dispute
    scenario: Data
    steps: tuple[PlayedStep, ...]
    disputed: PlayedStep
    target: Card | None
    supposed_squares: tuple[int, ...]

    @property
    def succeeds(self) -> bool:
        return self._succeeds_in(self.disputed)

    @property
    def burned(self) -> tuple[Card, ...]:
        attempt = self.disputed.attempts[0]
        if attempt.verdict is not Verdict.BURNED:
            return ()
        before, after = (s.army(RED).grave for s in (attempt.before, attempt.events[-1].state))
        return tuple(card for card in after if card not in before)

    def answer_in(self, replayed: PlayedStep) -> bool | None:
        """None where the scene cannot be set, which says nothing about the dispute itself."""
        if len(replayed.entries) < _answers_in(self.steps[-1]):
            return None
        return self._succeeds_in(_cut_down(self.dispute, replayed))

    def _succeeds_in(self, played: PlayedStep) -> bool:
        """Whether what the sentence says came about. An allowed card may well fail to do it."""
        if played.verdict is not Verdict.ALLOWED:
            return False
        if self.target is not None:
            return _befell(self.dispute.does, self.target, _start_of(played), played.after)
        proof = _PROOF.get(self.dispute.does)
        return proof is None or any(event.key in proof for event in played.events)


# The events that show success where there is no card to look at. Other deeds only need allowing.
_PROOF = {"annul": ("annul-done", "annul-face"), "fire": ("square-fires",)}


def phrase(choices: Choices, part: str, lang: Lang) -> str:
    """One part of the dispute's sentence."""
    return say(lang, f"quick-{part}-{choices[part]}", what=choices.get("what", ""))


def sentence(dispute: Dispute, lang: Lang) -> str:
    return " ".join(phrase(dispute.choices, part, lang) for part in PARTS) + "?"


def rule_on(club: Club, dispute: Dispute) -> QuickRuling:
    """A decision or an added rule under which the scene cannot even be set is left out, since it
    says nothing about the dispute. One that stops the disputed thing short gives the verdict on
    what did happen."""
    title: Data = {lang: sentence(dispute, lang) for lang in LANGUAGES}
    for setup in _setups(club):
        table = table_for(club, dispute, setup)
        steps = _played(table, title)
        if setup.game.battle and isinstance(steps[-1].after.question, AskBattleDice):
            table.roll_for_the_battle()
            steps = _played(table, title)
        last = steps[-1]
        if len(steps) == len(table.steps) and len(last.entries) >= _answers_in(last):
            break
    cards = [card for side in Side for card in last.before.cards_of(side)]
    target = next((card for card in cards if card.id == table.target), None)
    supposed = tuple(map(int, table.special_squares))
    return QuickRuling(
        dispute, table.scenario(title), steps, _cut_down(dispute, last), target, supposed
    )


def table_for(club: Club, dispute: Dispute, setup: Setup) -> Table:
    """On the club's own board if it has room for the dispute, and else on a small one of ours."""
    if "board" in club.supplied:
        with suppress(NoRoomError):
            return staged(dispute, setup)
    with suppress(NoRoomError):
        return staged(dispute, replace(setup, board=SMALL_BOARD))
    table = staged(dispute, replace(setup, board=SMALL_BOARD, dice=starter_setup().dice))
    table.brings_dice = True
    return table


def _setups(club: Club) -> Iterator[Setup]:
    """The club's, and then with less and less of it."""
    decided = club.box.setup
    yield decided
    yield from (switched(decided, s, options[0], Place("quick")) for s, options in SWITCHES.items())
    reworded = tuple(rule for rule in decided.game.rules if not rule.is_followed)
    game = replace(decided.game, rules=reworded)
    yield replace(decided, game=game)
    yield replace(starter_setup().playing(game), board=decided.board, dice=decided.dice)


def _played(table: Table, title: Data) -> tuple[PlayedStep, ...]:
    box = GameSet(table.setup, {}, ((), ()))
    scenario = scenario_of(Document("quick", table.scenario(title)), box=box)
    return tuple(played for played, _ in played_in_turn(Line(scenario.start, scenario.steps)))


def goes_off_by_itself(dispute: Dispute) -> bool:
    """Nobody attempts a trap's or a square's effect, so it has no verdict of its own."""
    return dispute.what in ("trap", "square") and dispute.does != "lay"


def _cut_down(dispute: Dispute, played: PlayedStep) -> PlayedStep:
    if goes_off_by_itself(dispute):
        return _with_events(played, 0, _from_the_landing(dispute, played.events))
    answers = _answers_in(played)
    at = [index for index, attempt in enumerate(played.attempts) if attempt.scripted][answers]
    attempt = played.attempts[at]
    if attempt.failed:
        return _with_events(played, at, attempt.events)  # these are over at once
    events = [event for later in played.attempts[at:] for event in later.events]
    if dispute.what == "lifo":
        return _with_events(played, at, [e for e in events if played.move_behind(e) is attempt])
    if answers:
        unanswered = replace(played.step, then=played.step.then[: answers - 1])
        anyway = [_said(e) for e in play_as_far_as_possible(unanswered, played.before)[0].events]
        events = [event for event in events if _said(event) not in anyway]
    return _with_events(played, at, events)


def _answers_in(played: PlayedStep) -> int:
    """How many entries lead up to the disputed one, itself included. Dice and towers come after."""
    return sum(entry.verb not in ("roll", "occupy") for entry in played.step.then)


def _said(event: Event) -> object:
    return event.key, event.args


def _from_the_landing(dispute: Dispute, events: Sequence[Event]) -> Sequence[Event]:
    about = (i for i, event in enumerate(events) if event.key.startswith(f"{dispute.what}-"))
    # Clearing the trap away afterwards decides nothing about what it did.
    return [event for event in events[next(about, 0) :] if event.key != "trap-spent"]


def _with_events(played: PlayedStep, at: int, events: Sequence[Event]) -> PlayedStep:
    return replace(played, attempts=(replace(played.attempts[at], events=tuple(events)),))


def _start_of(played: PlayedStep) -> State:
    """The table as the disputed thing begins, which for a trap is after the move onto it."""
    return played.events[0].state if played.step.verb in ("move", "use") else played.before


def _befell(does: str, card: Card, before: State, after: State) -> bool:
    square, blocked = after.square_of(card), after.mark_on(card, Keyword.BLOCK) is not None
    match does:
        case "lay":
            return any(placed.card == card for placed in after.traps)
        case "protect":
            return square is not None and not blocked
        case "block":
            return blocked
        case "push" | "advance":
            return square != before.square_of(card)
    return square is None
