"""Which legal answers have anything to do with what was just announced.

Most prophecies are legal at every moment of their owner's turn, and a few at every moment of the
game. Stopping for each would make a game unplayable, and no such card loses by waiting.
"""

from lifitutor import actions as do
from lifitutor._engine.battle import open_battle
from lifitutor._game.abilities import Ability, Timing
from lifitutor._game.lifi import Face
from lifitutor._game.phases import Phase
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed, DeedSort, Window
from lifitutor._game.verbs import Keyword
from lifitutor.actions import Action


def bears_on_the_moment(state: State, action: Action) -> bool:
    """For a legal action in a window, or in the opponent's turn with nothing announced."""
    if isinstance(action, do.UseLifo):
        return open_battle(state) is not None
    if not isinstance(action, do.Activate):
        return not isinstance(action, do.Pass)
    if action.against is not None:  # a card in play will still be there in one's own turn
        return False
    abilities, question = action.card.abilities, state.question
    if not isinstance(question, Window):
        return state.phase is Phase.THROW and any(a.timing is Timing.THIS_TURN for a in abilities)
    return any(_answers(state, ability, question.deed, action.by) for ability in abilities)


def _answers(state: State, ability: Ability, deed: Deed, side: Side) -> bool:
    theirs = deed.by is not side
    match ability.effects[0].verb.keyword:
        case Keyword.ANNUL:
            return theirs or _is_bad_luck(state, deed)
        case Keyword.PROTECT:
            in_battle = state.setup.readings.protection == "battle_too"
            harms = _does(deed, "loss") and (theirs or _is_bad_luck(state, deed))
            return harms or (in_battle and deed.sort is DeedSort.BATTLE)
        case Keyword.BLOCK:
            return theirs and deed.sort in (DeedSort.MOVE, DeedSort.BATTLE)
        case Keyword.GIVE_ATTACK:
            return not theirs and deed.sort is DeedSort.BATTLE
        case Keyword.GIVE_DEFENCE:
            return theirs and deed.sort is DeedSort.BATTLE
    return False


def _is_bad_luck(state: State, deed: Deed) -> bool:
    """Whether a player's own deed is bad luck rather than a choice."""
    if deed.sort is DeedSort.THROW:
        return Face.SKIP_TURN in state.so_far.faces or Face.DISCARD in state.so_far.faces
    landed = deed.sort in (DeedSort.SQUARE, DeedSort.TRAP) and deed.subject
    return bool(landed and landed.owner is deed.by and _does(deed, "loss", "setback"))


def _does(deed: Deed, *harms: str) -> bool:
    return deed.ability is not None and any(e.verb.harm in harms for e in deed.ability.effects)
