"""Which legal answers have anything to do with what was just announced.

Most prophecies are legal at every moment of their owner's turn, and a few at every moment of the
game. Stopping for each would make a game unplayable, and no such card loses by waiting.
"""

from lifitutor import actions as do
from lifitutor._engine import attempt, moments
from lifitutor._engine.battle import open_battle
from lifitutor._engine.handlers import HAS_OBJECT
from lifitutor._game.abilities import Ability, Effect, Timing, nested, opening
from lifitutor._game.events import Verdict
from lifitutor._game.lifi import Face
from lifitutor._game.phases import Phase
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed, DeedSort, Window
from lifitutor._game.terms import Ban, Span, Stat
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword
from lifitutor.actions import Action

_OF_DICE = (DeedSort.THROW, DeedSort.MOVE)
_IN_BATTLE = (Ban.ATTACK, Ban.USE_AGGRESSION, Ban.USE_LIFI)


def bears_on_the_moment(state: State, action: Action) -> bool:
    """For a legal action in a window, or in the opponent's turn with nothing announced."""
    if isinstance(action, do.UseLifo):
        return open_battle(state) is not None
    if not isinstance(action, do.Activate):
        return not isinstance(action, do.Pass)
    if action.against is not None:  # a card in play will still be there in one's own turn
        return False
    abilities, question = _abilities_used(action), state.question
    if not isinstance(question, Window):
        return state.phase is Phase.THROW and any(map(_shapes_the_turn, abilities))
    if waits_for_this(state, action):
        return True
    return question.deed.sort is not DeedSort.MOMENT and any(
        _answers(state, effect, question.deed, action.by) or _is_fleeting(state, effect, action)
        for ability in abilities
        if ability.timing is not Timing.ONLY_WHEN
        for effect in opening(ability.effects)
    )


def waits_for_this(state: State, action: do.Activate) -> bool:
    """Whether its card names the very thing that the open window is about."""
    return any(
        found[0] == state.announced[0]
        for ability in _abilities_used(action)
        if ability.timing is Timing.ONLY_WHEN
        and (found := moments.answered(state, action.card, ability))
    )


def _abilities_used(action: do.Activate) -> tuple[Ability, ...]:
    abilities = action.card.abilities
    index = action.ability if isinstance(action, do.UsePower) else None
    return abilities if index is None else abilities[index : index + 1]


def _shapes_the_turn(ability: Ability) -> bool:
    return ability.timing is Timing.THIS_TURN or any(
        effect.target is None and effect.lasts and effect.lasts.span is Span.TURN
        for effect in opening(ability.effects)
    )


def _is_fleeting(state: State, effect: Effect, action: do.Activate) -> bool:
    """Whether it acts on dice that will not be there in a moment."""
    if effect.target or effect.verb not in HAS_OBJECT or state.announced[0].sort not in _OF_DICE:
        return False
    later = replace(state, agenda=()).with_so_far(faces=(), dice=())
    return attempt(later, action).verdict is not Verdict.ALLOWED


def _answers(state: State, effect: Effect, deed: Deed, side: Side) -> bool:
    theirs = deed.by is not side
    match effect.verb.keyword:
        case Keyword.ANNUL:
            return theirs or _is_bad_luck(state, deed)
        case Keyword.PROTECT:
            in_battle = state.setup.readings.protection == "battle_too"
            harms = _does(deed, "loss") and (theirs or _is_bad_luck(state, deed))
            return harms or (in_battle and deed.sort is DeedSort.BATTLE)
        case Keyword.BLOCK:
            return theirs and deed.sort in (DeedSort.MOVE, DeedSort.BATTLE)
        case Keyword.GIVE_ATTACK if isinstance(effect.amount, int) and effect.amount > 0:
            return not theirs and deed.sort is DeedSort.BATTLE
        case Keyword.GIVE_DEFENCE if isinstance(effect.amount, int) and effect.amount > 0:
            return theirs and deed.sort is DeedSort.BATTLE
        case Keyword.GIVE_ATTACK | Keyword.GIVE_DEFENCE | Keyword.SWAP_STATS:
            return deed.sort is DeedSort.BATTLE
    if effect.stat in (Stat.MOVE, Stat.DICE) or effect.ban is Ban.MOVE:
        return theirs and deed.sort is DeedSort.MOVE
    if effect.stat in (Stat.ATTACK, Stat.DEFENCE) or effect.knack or effect.ban in _IN_BATTLE:
        return deed.sort is DeedSort.BATTLE
    if effect.ban and effect.ban.is_a_shield:
        return theirs and (deed.sort is DeedSort.BATTLE or _does(deed, "loss", "setback"))
    return False


def _is_bad_luck(state: State, deed: Deed) -> bool:
    """Whether a player's own deed is bad luck rather than a choice."""
    if deed.sort is DeedSort.THROW:
        return Face.SKIP_TURN in state.so_far.faces or Face.DISCARD in state.so_far.faces
    landed = deed.sort in (DeedSort.SQUARE, DeedSort.TRAP) and deed.subject
    return bool(landed and landed.owner is deed.by and _does(deed, "loss", "setback"))


def _does(deed: Deed, *harms: str) -> bool:
    effects = nested(deed.ability.effects) if deed.ability else ()
    return any(effect.verb.harm in harms for effect in effects)
