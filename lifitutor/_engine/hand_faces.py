"""The faces that act on the thrower's hand, in their order: Draw, Swap, Discard, Summon
(rules 26, 27, 39 and 40)."""

from functools import lru_cache

from lifitutor._engine import occasions, summoning, zones
from lifitutor._engine.drawing import drawable
from lifitutor._engine.log import Grounds, Log, Objection, asked, refuse
from lifitutor._game.abilities import MERCENARIES, PROPHECIES, Suit
from lifitutor._game.cards import Card, of_suit
from lifitutor._game.events import assumed, reading, written
from lifitutor._game.grounds import OWN_WORDS
from lifitutor._game.lifi import DISCARD, DRAW, SUMMON, SWAP, Face
from lifitutor._game.state import State
from lifitutor._game.tasks import AskDiscard, AskDraw, AskSummon, AskSwap, Cause, Draw
from lifitutor._game.terms import Occasion
from lifitutor._game.values import without
from lifitutor.actions import ChooseDraw, ChooseSwap

_Draws = tuple[tuple[Suit, ...], ...]


def resolve_next(state: State, log: Log) -> State:
    side, faces = state.turn, state.so_far.faces
    if DRAW in faces:
        return state.push(AskDraw(side, faces.count(DRAW)))
    if SWAP in faces:
        if state.army(side).hand:
            return state.push(AskSwap(side))
        return _nothing_for(state, SWAP, log)
    if DISCARD in faces:
        return _discard(state, log)
    return _summon(state, log)


def _nothing_for(state: State, face: Face, log: Log) -> State:
    state = _drop_all(state, face)
    log.cite(state, assumed("lifi", "hand-nothing-for", side=state.turn, face=face))
    return state


def _drop_all(state: State, face: Face) -> State:
    return state.with_faces(tuple([other for other in state.so_far.faces if other is not face]))


def draw_choices(state: State) -> _Draws:
    """The ways of drawing that give the most cards, one for each different result."""
    question = asked(state, AskDraw)
    side, count = question.by, question.count
    mercenaries = min(count, drawable(state, side, MERCENARIES))
    prophecies = min(count, drawable(state, side, PROPHECIES))
    ways = _ways_to_draw(count)
    if not question.by_effect and DRAW in state.so_far.multiplied:
        ways = tuple([w for w in ways if not _splits_doubled_draw(state, w) or _may_split(state)])
    return _fullest(ways, mercenaries, prophecies)


@lru_cache(maxsize=1 << 7)
def _ways_to_draw(count: int) -> _Draws:
    return tuple([(MERCENARIES,) * n + (PROPHECIES,) * (count - n) for n in range(count, -1, -1)])


@lru_cache(maxsize=1 << 10)
def _fullest(ways: _Draws, mercenaries: int, prophecies: int) -> _Draws:
    by_result: dict[tuple[int, int], tuple[Suit, ...]] = {}
    for suits in ways:
        result = (
            min(suits.count(MERCENARIES), mercenaries),
            min(suits.count(PROPHECIES), prophecies),
        )
        by_result.setdefault(result, suits)
    most = max(map(sum, by_result))
    return tuple([suits for result, suits in by_result.items() if sum(result) == most])


def _splits_doubled_draw(state: State, suits: tuple[Suit, ...]) -> bool:
    doubled = state.so_far.multiplied.count(DRAW)
    return doubled > 0 and max(map(suits.count, Suit)) <= doubled


def _may_split(state: State) -> bool:
    return state.setup.readings.multiplied_draw == "split"


def draw_objection(state: State, action: ChooseDraw) -> Objection | None:
    question = asked(state, AskDraw)
    count = question.count
    if question.by_effect:
        miscount = assumed("piles", "effect-draw-count", side=action.by, count=count)
        return None if len(action.suits) == count else refuse(miscount)
    if len(action.suits) != count:
        return refuse(assumed("lifi", "hand-draw-count", side=action.by, count=count))
    if _splits_doubled_draw(state, action.suits) and not _may_split(state):
        return refuse(reading(27, "multiplied_draw", "hand-draw-one-deck", side=action.by))
    return None


def draw(state: State, action: ChooseDraw, log: Log) -> State:
    side, suits = action.by, action.suits
    if asked(state, AskDraw).by_effect:
        log.cite(state, assumed("piles", "effect-draw-chosen", side=side))
        state, ground = state.pop(), OWN_WORDS
    else:
        before_swap = not state.army(side).hand and SWAP in state.so_far.faces
        why = _why_drawn(state, action, before_swap)
        log.cite(state, *why)
        state = _drop_all(state.pop(), DRAW).with_so_far(drew_into_empty_hand=before_swap)
        ground = why[-1].ground
    return state.push(*[Draw(side, s, suits.count(s), ground) for s in dict.fromkeys(suits)])


def _why_drawn(state: State, action: ChooseDraw, before_swap: bool) -> Grounds:
    side, suits = action.by, action.suits
    first = (written("40a", "hand-draw-first", side=side),) if before_swap else ()
    doubled = state.so_far.multiplied.count(DRAW)
    if doubled and len(suits) == doubled + 1:
        key = "hand-draw-split" if _may_split(state) else "hand-draw-one-deck"
        return (*first, reading(27, "multiplied_draw", key, side=side))
    if len(set(suits)) > 1:
        return (*first, written("27a", "hand-draw-both", side=side))
    if len(suits) > 1:
        return (*first, written("27b", "hand-draw-same", side=side))
    return first or (assumed("lifi", "hand-draw-one", side=side, suit=suits[0]),)


def swap_objection(state: State, action: ChooseSwap) -> Objection | None:
    if action.card not in state.army(action.by).hand:
        return refuse(assumed("piles", "card-not-in-hand", side=action.by, card=action.card))
    return None


def swapped(state: State, old: Card) -> tuple[State, Card | None]:
    """It goes under its deck, and the top card takes its place. For a stolen card there may be
    none, since that goes under its owner's."""
    side, home = old.owner, old.home
    state = zones.hand_over(state, old, home)
    state = state.with_army(home.owner, deck=(*state.army(home.owner).deck, home))
    army = state.army(side)
    hand, new = without(army.hand, old), next(iter(of_suit(army.deck, old.suit)), None)
    if new is None:
        return state.with_army(side, hand=hand), None
    state = state.with_army(side, hand=(*hand, new), deck=without(army.deck, new))
    return occasions.happened(state, Occasion.DRAWN, new), new


def swap(state: State, action: ChooseSwap, log: Log) -> State:
    side, old, so_far = action.by, action.card, state.so_far
    army = state.army(side)
    before_summon = len(army.hand) == 1 and old.suit is MERCENARIES and SUMMON in so_far.faces
    state = zones.drop_face(state.pop(), SWAP).with_so_far(swapped_only_card=before_summon)
    state, new = swapped(state, old)
    if new is None:
        log.cite(state, assumed("sending", "send-swapped-for-nothing", side=side, card=old))
        return state
    key = "hand-swapped-back" if new == old else "hand-swapped"
    if so_far.drew_into_empty_hand:
        log.cite(state, written("40b", key, side=side, old=old, drawn=new))
    elif before_summon:
        log.cite(state, written("39b", key, side=side, old=old, drawn=new))
    else:
        log.cite(state, assumed("lifi", key, side=side, old=old, drawn=new))
    return state


def _discard(state: State, log: Log) -> State:
    side = state.turn
    count = min(state.so_far.faces.count(DISCARD), len(state.army(side).hand))
    if not count:
        return _nothing_for(state, DISCARD, log)
    if DISCARD in state.so_far.multiplied:
        key = f"hand-discard-{state.setup.readings.multiplied_discard}"
        log.cite(state, reading(26, "multiplied_discard", key, side=side, count=count))
        question = AskDiscard(side, count, Cause.MULTIPLIED_LIFO)
    else:
        log.cite(state, assumed("lifi", "hand-discard", side=side, count=count))
        question = AskDiscard(side, count, Cause.LIFO)
    return _drop_all(state, DISCARD).push(question, zones.AFTERMATH)


def _summon(state: State, log: Log) -> State:
    side = state.turn
    if state.setup.readings.summon_cost == "lifo" and not state.so_far.swapped_only_card:
        state = zones.gain_lifi(zones.drop_face(state, SUMMON), side, (SUMMON,))
        log.cite(state, reading(18, "summon_cost", "hand-summon-waits", side=side))
        return state
    if not summoning.anyone_to_summon(state, side):
        return _nothing_for(state, SUMMON, log)
    if limit := summoning.limit_reached(state, side):
        state = _drop_all(state, SUMMON)
        log.cite(state, limit)
        return state
    return state.push(AskSummon(side))
