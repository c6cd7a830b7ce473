"""A goal as the front end draws it, for the Do levels and the first quarter of an hour."""

from msgspec.structs import asdict

from lifitutor import actions as do
from lifitutor._app.common.taps import Tap
from lifitutor._app.common.text import prose
from lifitutor._app.common.views import Labels, Prose, ScreenView, View
from lifitutor._app.course.goal.buttons import awaits_a_square, move_label, move_menu
from lifitutor._app.course.goal.session import Session
from lifitutor._app.course.goal.taps import PutDown
from lifitutor._app.course.goal.telling import Telling, failed_attempt, leading, telling_view
from lifitutor._app.course.question import OtherReading
from lifitutor._app.rulings.notes import Badge, assumption_note, badge, reading_note
from lifitutor._app.table import Pickable, TableView, prompts, table_view
from lifitutor._app.table.cards import card_key
from lifitutor._app.table.picker import Choose, OptionView
from lifitutor._app.table.spotlight import (
    Spotlight,
    spotlight_on,
    spotlight_on_attempt,
    spotlight_on_refusal,
)
from lifitutor._club.model import Club
from lifitutor._game.grounds import Basis
from lifitutor._game.phases import PHASE_ORDER, Phase
from lifitutor._game.readings import READINGS
from lifitutor._game.state import State
from lifitutor._game.values import replace
from lifitutor._learn.club_game import roll_words
from lifitutor._learn.conflicts import is_switched
from lifitutor._learn.goal_runs import Run, Standing
from lifitutor._learn.goal_slips import Slip, slip_in
from lifitutor._learn.goals import Goal
from lifitutor._learn.provenance import provenance
from lifitutor._rulebook import rulebook
from lifitutor._rulebook.game_words import battle_words
from lifitutor._words import Lang, say

_WORDS = ("goal", "suppose", "retry", "restart", "drop", "history", "moves", "tip", "why")
_PHASE_OF: dict[type, Phase] = {do.Move: Phase.MOVE, do.EndTurn: Phase.END}
_DIGITS = "123456789"


class GoalOutcome(View):
    sort: str
    label: str


class GoalDock(Telling):
    words: Labels
    moment: str
    aim: Prose
    phase: str | None
    begun: bool
    premises: list[Badge]
    provenance: list[str]
    outcome: GoalOutcome | None
    switch: OtherReading | None
    hint: Prose | None
    ask_hint: str | None
    held: str | None
    answered: str | None
    prompt: str | None
    buttons: list[OptionView]


class GoalView(ScreenView):
    table: TableView
    goal: GoalDock


def goal_view(club: Club, session: Session, lang: Lang) -> GoalView:
    run, spec = session.run, session.goal.spec
    slip = slip_in(session.goal, session.picks)
    told, outcome = telling_view(club, session, slip, lang), _outcome(run, lang)
    buttons = move_menu(session, lang).buttons()
    if slip and run.standing is Standing.LOST:
        state, spotlight = slip.after, _spotlight_on_slip(session.goal, slip)
    else:
        state, spotlight = _shown_state(run), _spotlight(session)
    aim, hint = _aim(session, lang), _hint(session, lang)
    prompt = _prompt(session, lang)
    may_hint = run.standing is Standing.OPEN and spec.hints and not session.is_shown_the_move
    spoken = [outcome.label if outcome else None, told.spoken, hint, prompt]
    if spec.guide or not session.picks:
        spoken.insert(0, aim)
    premises = _premises(club, session.goal, lang)
    words = {key: say(lang, f"goal-{key}") for key in _WORDS}
    if any(premise.sort is Basis.CLUB for premise in premises):
        words["suppose"] = say(lang, "follow-suppose")
    elif premises and premises[0].sort is Basis.READING:
        words["suppose"] = say(lang, "goal-read-as")
    if len(premises) > 1:
        words["others"] = say(lang, "goal-other-premises", count=len(premises) - 1)
    keys: dict[str, Tap] = {
        digit: Choose(button.key, lang, button.label)
        for digit, button in zip(_DIGITS, buttons, strict=False)
        if button.key
    }
    return GoalView(
        table=table_view(club, state, lang, spotlight, _reports(session)),
        goal=GoalDock(
            **asdict(told),
            words=words,
            moment=f"{session.goal.scenario.title.en} {session.picks}",
            aim=prose(aim, lang),
            phase=_phase(state, lang) if spec.guide and run.moves else None,
            begun=bool(session.picks),
            premises=premises,
            provenance=provenance(club, session.goal.scenario, lang),
            outcome=outcome,
            switch=_switch(club, run, lang),
            hint=prose(hint, lang) if hint else None,
            ask_hint=say(lang, "goal-hint", taken=session.hints) if may_hint else None,
            held=card_key(session.held) if session.held else None,
            answered=_card_to_answer(state) if run.moves else None,
            prompt=prompt,
            buttons=buttons,
        ),
        keys=(keys | {"Escape": PutDown()}) if session.held else keys,
        announcement=" ".join(filter(None, spoken)),
    )


def _prompt(session: Session, lang: Lang) -> str | None:
    """What the buttons answer, where the game has put a question."""
    state = session.run.moment.state
    if awaits_a_square(session):
        return say(lang, "goal-tap-square")
    is_asked = state.question and session.run.moves and not session.held
    return prompts.prompt(state, lang) if is_asked and not session.goal.spec.guide else None


def _reports(session: Session) -> list[Pickable]:
    """A square opens its explanation, except while one is being looked for."""
    moves = session.run.moves
    placing = session.held or any(isinstance(move, do.ChooseSquare) for move in moves)
    reports: list[Pickable] = ["card", "token", "square"] if placing else ["card", "token"]
    return reports if moves else []


def _aim(session: Session, lang: Lang) -> str:
    spec, run = session.goal.spec, session.run
    if spec.guide and run.moves:
        return spec.guide[run.moment.guided].say.text[lang]
    return spec.say.text[lang]


def _shown_state(run: Run) -> State:
    """A move of a later phase takes the turn there; a guide lights that phase beforehand."""
    state = run.moment.state
    if run.goal.spec.guide and run.moves:
        return replace(state, phase=_PHASE_OF.get(type(run.moves[0]), state.phase))
    return state


def _card_to_answer(state: State) -> str | None:
    """Its words decide the answer, and it is no longer in a hand to be read."""
    deeds = [deed for deed in state.announced[:1] if deed.ability]
    return next((card_key(deed.card) for deed in deeds if deed.card), None)


def _phase(state: State, lang: Lang) -> str:
    return say(lang, "goal-phase", number=PHASE_ORDER[state.phase] + 1, phase=state.phase)


def _outcome(run: Run, lang: Lang) -> GoalOutcome | None:
    if not run.failed and run.standing is not Standing.WON:
        return None
    sort = run.standing.name.lower()
    return GoalOutcome(sort, say(lang, f"goal-{sort}"))


def _premises(club: Club, goal: Goal, lang: Lang) -> list[Badge]:
    readings = goal.scenario.start.setup.readings
    return [
        *(_read_as(club, about, getattr(readings, about), lang) for about in goal.spec.fixed),
        *(_given(club, goal, about, lang) for about in _premises_stated(goal)),
    ]


def _premises_stated(goal: Goal) -> list[str]:
    """A club's count says by itself what aggression adds to."""
    own_count = goal.scenario.start.setup.game.battle
    return [about for about in goal.spec.given if not (own_count and about == "aggression")]


def _given(club: Club, goal: Goal, about: str, lang: Lang) -> Badge:
    start_only = about == "summoning" and is_switched(club, "summon_place")
    label = say(lang, "follow-given-start-only" if start_only else f"goal-given-{about}")
    if about == "battle" and (formula := goal.scenario.start.setup.game.battle):
        told = [battle_words(formula), *roll_words(formula, goal.roll or ())]
        label = " ".join(sentence.say(lang) for sentence in told)
    return badge(assumption_note(club, about, lang), label)


def _read_as(club: Club, about: str, option: str, lang: Lang) -> Badge:
    note = reading_note(club, READINGS[about], option, lang)
    return badge(note, rulebook().readings[about].options[option][lang])


def _switch(club: Club, run: Run, lang: Lang) -> OtherReading | None:
    if run.switch is None:
        return None
    return OtherReading(say(lang, "goal-switched"), _read_as(club, *run.switch, lang))


def _hint(session: Session, lang: Lang) -> str | None:
    run = session.run
    if not session.hints or run.standing is not Standing.OPEN:
        return None
    if not session.is_shown_the_move:
        return session.goal.spec.hints[session.hints - 1].text[lang]
    return next((move_label(move, run.moment.state, lang) for move in run.way_on), None)


def _spotlight(session: Session) -> Spotlight:
    run = session.run
    if session.held:
        return Spotlight(cards=frozenset([session.held]))
    if run.standing is Standing.REFUSED and (failure := failed_attempt(run)):
        return spotlight_on_refusal(failure.action, failure.events[0])
    if run.standing is Standing.OPEN and (session.goal.spec.guide or session.is_shown_the_move):
        for move in run.way_on[:1]:
            return replace(spotlight_on_attempt(move), throw=())
    if run.line:
        return spotlight_on(leading(run), run.stretches[-2].end.state)
    return replace(spotlight_on(leading(run)), squares=_squares_to_reach(session.goal))


def _spotlight_on_slip(goal: Goal, slip: Slip) -> Spotlight:
    """The move and what came of it. Of one that touched nothing, what was left undone."""
    tried, done = spotlight_on_attempt(slip.move), spotlight_on(slip.consequences, slip.before)
    cards, squares = tried.cards | done.cards, tried.squares | done.squares
    if not (cards or squares or done.lifi):
        cards, squares = goal.cards_at_stake(slip.after), _squares_to_reach(goal)
    return replace(done, cards=cards, squares=squares, lifi=tried.lifi | done.lifi)


def _squares_to_reach(goal: Goal) -> frozenset[int]:
    reach = goal.spec.reach.red
    return frozenset([*reach.squares, *reach.field.values()])
