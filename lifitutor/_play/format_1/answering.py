"""The answers for which a game of 1.0.0 stopped."""

from lifitutor import actions as do
from lifitutor._game.abilities import Ability, Timing
from lifitutor._game.lifi import Face
from lifitutor._game.phases import Phase
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed, DeedSort, Window
from lifitutor.actions import Action

_HARMS = ("destroy", "opponent_sacrifices")
_SETBACKS = (*_HARMS, "discard", "block", "push_back")


def bears_on_the_moment(state: State, action: Action) -> bool:
    """For a legal action in a window, or in the opponent's turn with nothing announced."""
    if not isinstance(action, do.Activate):
        return not isinstance(action, do.Pass)
    abilities, question = action.card.abilities, state.question
    if not isinstance(question, Window):
        return state.phase is Phase.THROW and any(a.timing is Timing.THIS_TURN for a in abilities)
    return any(_answers(state, ability, question.deed, action.by) for ability in abilities)


def _answers(state: State, ability: Ability, deed: Deed, side: Side) -> bool:
    theirs = deed.by is not side
    match ability.effects[0].verb:
        case "annul":
            return theirs or _is_bad_luck(state, deed)
        case "protect":
            in_battle = state.setup.readings.protection == "battle_too"
            harms = _does(deed, _HARMS) and (theirs or _is_bad_luck(state, deed))
            return harms or (in_battle and deed.sort is DeedSort.BATTLE)
        case "block":
            return theirs and deed.sort in (DeedSort.MOVE, DeedSort.BATTLE)
        case "give_attack":
            return not theirs and deed.sort is DeedSort.BATTLE
        case "give_defence":
            return theirs and deed.sort is DeedSort.BATTLE
    return False


def _is_bad_luck(state: State, deed: Deed) -> bool:
    """Whether a player's own deed is bad luck rather than a choice."""
    if deed.sort is DeedSort.THROW:
        return Face.SKIP_TURN in state.so_far.faces or Face.DISCARD in state.so_far.faces
    landed = deed.sort in (DeedSort.SQUARE, DeedSort.TRAP) and deed.subject
    return bool(landed and landed.owner is deed.by and _does(deed, _SETBACKS))


def _does(deed: Deed, verbs: tuple[str, ...]) -> bool:
    return deed.ability is not None and any(e.verb in verbs for e in deed.ability.effects)
