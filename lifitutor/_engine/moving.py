"""The turn's move, by the numbered dice."""

from lifitutor._engine import allowances, occasions, paths, phases, standing, whereabouts, zones
from lifitutor._engine.log import Grounds, Log, Objection, refuse
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed
from lifitutor._game.grounds import by_clause
from lifitutor._game.phases import BATTLE, END, MOVE
from lifitutor._game.state import State
from lifitutor._game.tasks import CheckDice, Conclude, Deed, DeedSort, Enter, Window
from lifitutor._game.terms import Ban, Occasion, Span, Stat
from lifitutor._game.values import replace
from lifitutor.actions import Move, RollDice

_TO_BATTLE = Enter(BATTLE)
_BY_THE_DICE = by_clause("9d")


def _dice_objection(state: State, action: Move | RollDice) -> Objection | None:
    side = action.by
    if (found := phases.phase_objection(state, side, MOVE)) and not (
        side is state.turn and allowances.may_move_again(state)
    ):
        return _moved_already(state, action, found)
    if state.is_attentive and (ruling := standing.forbidden(state, Ban.MOVE, side)):
        return refuse(ruling)
    if (
        state.is_attentive
        and allowances.dice_are_counted(state)
        and (found := _count(state, action))
    ):
        return found
    if not (action.dice and state.setup.dice.numbers.issuperset(action.dice)):
        return refuse(assumed("moving", "move-no-such-dice", count=max(state.setup.dice.numbered)))
    return None


def _moved_already(state: State, action: Move | RollDice, found: Objection) -> Objection:
    """Adds to an objection about the phase, if the turn's move has been made."""
    side = action.by
    if not (state.so_far.moved and side is state.turn):
        return found
    once = assumed("phases", "move-one-a-turn", side=side)
    if isinstance(action, Move):
        once = allowances.no_other(state, Stat.MOVES, action.card) or once
    cards = state.mercenaries(side)
    granted = [g for card in cards for g in allowances.grants_another(state, Stat.MOVES, card)]
    return refuse(*found.grounds, *granted[:1] or (once,))


def _count(state: State, action: Move | RollDice) -> Objection | None:
    due, cards = allowances.dice_due(state), state.mercenaries(action.by)
    counts = [due]
    if isinstance(action, Move):
        counts += [allowances.dice_of(state, action.card), len(_standing_dice(state))]
    if action.dice and len(action.dice) in counts:
        return None
    marks = [mark for card in cards for mark in standing.alterations(state, Stat.DICE, card)]
    told = {"side": action.by, "source": standing.source_name(marks[-1]), "count": due}
    return refuse(assumed("changed_dice", "dice-due", **told))


def _standing_dice(state: State) -> tuple[int, ...]:
    """Those that have been rolled for a move that is still to be made."""
    return () if state.so_far.moved else state.so_far.dice


def roll_objection(state: State, action: RollDice) -> Objection | None:
    if found := _dice_objection(state, action):
        return found
    if thrown := _standing_dice(state):
        return refuse(assumed("moving", "move-dice-stand", dice=thrown))
    return None


def _begin(state: State, dice: tuple[int, ...]) -> State:
    """A further move goes back to the move phase, and then on to where the turn had got."""
    if state.phase in (BATTLE, END):
        so_far = state.so_far
        battles = max(so_far.battles, int(state.phase is END))
        state = state.with_so_far(moves=max(so_far.moves, 1), battles=battles, moved=False)
    return replace(state, phase=MOVE, so_far=replace(state.so_far, dice=dice))


def roll(state: State, action: RollDice, log: Log) -> State:
    state = _begin(state, action.dice)
    told = {"side": action.by, "dice": action.dice, "count": sum(action.dice)}
    log.note(state, _BY_THE_DICE, "move-rolled", **told)
    if state.is_attentive:
        heard = occasions.happened(state, Occasion.ROLLS, side=action.by, now=True)
        if heard.agenda:  # a card may yet change the dice
            return replace(heard, agenda=(*heard.agenda, CheckDice()))
        state = heard
    return check_dice(state, CheckDice(), log)


def check_dice(state: State, task: CheckDice, log: Log) -> State:
    so_far = state.so_far
    if state.phase is MOVE and paths.someone_who_can_move(state) is None:
        state = replace(state, phase=END if so_far.battles else BATTLE)
        state = state.with_so_far(moved=True, moves=so_far.moves + 1)
        log.cite(state, assumed("moving", "move-lost", side=state.turn, count=sum(so_far.dice)))
    return state


def objection(state: State, action: Move) -> Objection | None:
    card = action.card
    if found := _dice_objection(state, action) or whereabouts.not_on_board(state, action.by, card):
        return found
    thrown = _standing_dice(state)
    if thrown and thrown != action.dice and sorted(thrown) != sorted(action.dice):
        return refuse(assumed("moving", "move-dice-stand", dice=thrown))
    origin = state.square_of(card)
    assert origin is not None
    grounds = (
        paths.kept_from_moving(state, card) if state.is_attentive else ()
    ) or paths.travel_objection(
        state, card, origin, allowances.steps(state, card, thrown or action.dice)
    )
    return refuse(*grounds) if grounds else None


def announce(state: State, action: Move, log: Log) -> State:
    side, card, thrown = action.by, action.card, _standing_dice(state)
    dice = (
        thrown
        if thrown and state.is_attentive and allowances.dice_are_counted(state)
        else action.dice
    )
    further = allowances.grants_another(state, Stat.MOVES, card)
    state = zones.next_serial(_begin(state, dice))
    log.serial = state.serial
    deed = Deed(state.serial, DeedSort.MOVE, side, card, steps=allowances.steps(state, card, dice))
    state = state.with_so_far(moved=True, moves=state.so_far.moves + 1)
    state = state.push(zones.AFTERMATH, Enter(END) if state.so_far.battles else _TO_BATTLE)
    told = {"side": side, "card": card, "dice": action.dice, "count": deed.steps}
    if attentive := state.is_attentive:
        state = state.push(Conclude(Span.MOVE, (card,)))
    state = state.push(Window(side, deed))
    log.note(state, _BY_THE_DICE, "move-announced", **told)
    log.cite(state, *further)
    if not attentive:
        return state
    if not thrown:
        state = occasions.happened(state, Occasion.ROLLS, side=side, now=True)
    return occasions.announced(state, deed)


def resolve(state: State, deed: Deed, log: Log) -> State:
    card = deed.card
    assert card is not None
    origin = state.square_of(card) if card.owner is deed.by else None
    steps = allowances.steps(state, card, state.so_far.dice)
    grounds: Grounds = ()
    if origin is None or (grounds := _hindrance(state, card, origin, steps)):
        log.cite(state, *grounds, assumed("answers", "move-foiled", card=card))
        return state
    if state.is_attentive:
        _tell_length(state, card, steps, log)
    return paths.travel(state, card, steps, _BY_THE_DICE, log, by_dice=True)


def _hindrance(state: State, card: Card, origin: int, steps: int) -> Grounds:
    if state.is_attentive and (ruling := standing.forbidden(state, Ban.MOVE, card)):
        return (ruling,)
    return paths.travel_objection(state, card, origin, steps)


def _tell_length(state: State, card: Card, steps: int, log: Log) -> None:
    if steps != (rolled := sum(state.so_far.dice)):
        asked, told = (Stat.DICE, Stat.MOVE), {"count": steps, "number": rolled}
        ruling = standing.alteration(state, card, asked, steps, "board-move-altered", **told)
        log.cite(state, ruling)
