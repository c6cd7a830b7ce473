"""One way to say each thing, so that texts with one meaning give one tree."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from lifitutor._effects.branch import IF, MAY, NOTHING
from lifitutor._effects.choose import CHOOSE
from lifitutor._effects.discard import DISCARD, OPPONENT_DISCARDS
from lifitutor._effects.draw import BOTH_DRAW, DRAW
from lifitutor._effects.recover import RECOVER
from lifitutor._effects.restrict import BAR_ATTACKS, BAR_PROPHECIES, BAR_SUMMONS, LIMIT_SUMMONS
from lifitutor._effects.return_to_hand import RETURN_TO_HAND
from lifitutor._effects.sacrifice import OPPONENT_SACRIFICES, SACRIFICE
from lifitutor._effects.send import SEND
from lifitutor._effects.steal import STEAL
from lifitutor._engine.queries import KNOWN
from lifitutor._game.abilities import (
    EVENTS,
    Ability,
    Amount,
    Condition,
    Confined,
    Duration,
    Effect,
    Filter,
    Kind,
    Piece,
    Scope,
    Suit,
    Target,
    Timing,
    Trigger,
    Whose,
    looks_back,
    nested,
    parts_of,
)
from lifitutor._game.terms import (
    Ban,
    Change,
    Compare,
    Measure,
    Occasion,
    Pile,
    Player,
    Span,
    Stat,
    Trait,
    Zone,
)
from lifitutor._game.values import replace
from lifitutor._wording.first_release import is_old
from lifitutor._wording.logic import OPPOSITE

SUITS = {Piece.MERCENARY: Suit.MERCENARY, Piece.PROPHECY: Suit.PROPHECY, Piece.CARD: None}
WHOSE = {Player.YOU: Whose.OWN, Player.OPPONENT: Whose.ENEMY}
BARS = {Ban.PLAY: BAR_PROPHECIES, Ban.SUMMON: BAR_SUMMONS, Ban.ATTACK: BAR_ATTACKS}
OWN_EVENTS = {
    Occasion.SUMMONED: Timing.IF_SUMMONED,
    Occasion.DESTROYED: Timing.IF_DESTROYED,
    Occasion.DISCARDED: Timing.IF_DISCARDED,
    Occasion.SACRIFICED: Timing.IF_SACRIFICED,
    Occasion.WINS: Timing.IF_WINS,
}
_EACH_TURN = {Player.YOU: Timing.EACH_OWN_TURN, Player.BOTH: Timing.EACH_TURN}
_THOSE, _ONE = Target(Scope.THOSE), ("roll", "toss", "skip_turn", "extra_turn", "either")
_TRAITS = list(Trait)
_LEAVING = (Occasion.DESTROYED, Occasion.DISCARDED, Occasion.SACRIFICED)
_UNPICKED = (*KNOWN, Scope.ALL, Scope.RANDOM)


def settled(ability: Ability, kind: Kind | None) -> Ability:
    ability = replace(
        _with_parts(ability, _part),
        effects=_effects(ability.effects),
        costs=_effects(ability.costs),
    )
    for step in (
        _with_own_timing,
        _with_plain_costs,
        _unwrapped,
        _in_its_turn,
        _with_turns,
        _with_what_goes_unsaid,
        _as_it_used_to_be,
    ):
        ability = step(ability, kind)
    return ability


def _with_parts(tree: Any, change: Callable[[Any], Any]) -> Any:
    """With every part changed, from the leaves up."""
    if isinstance(tree, tuple):
        return tuple([_with_parts(part, change) for part in tree])
    if not isinstance(tree, Struct):
        return tree
    inner = {
        name: _with_parts(part, change)
        for name, part in asdict(tree).items()
        if isinstance(part, Struct | tuple) and part
    }
    return change(replace(tree, **inner) if inner else tree)  # type: ignore[type-var]


def _part(part: Any) -> Any:
    if isinstance(part, Trigger) and part.occasion is Occasion.PASSES:
        return replace(part, other=None) if part.other == Target(Scope.ALL) else part
    if isinstance(part, Target):
        return _target(part)
    if isinstance(part, Filter) and part.negated and part.trait in (Trait.ATTACK, Trait.DEFENCE):
        return replace(part, negated=False, compare=OPPOSITE[part.compare or Compare.EQUAL])
    if isinstance(part, Condition):
        return _condition(part)
    if isinstance(part, Amount) and part.target and part.measure is Measure.CARDS:
        return _count(part, part.target)
    return part


def _target(target: Target) -> Target:
    filters = sorted(dict.fromkeys(target.filters), key=lambda each: _TRAITS.index(each.trait))
    zone = None if target.zone is Zone.PLAY and target.scope not in KNOWN else target.zone
    count = target.count
    if count == Amount(Measure.ALL):
        target = replace(target, scope=Scope.ALL, count=1)
    is_up_to = isinstance(count, Amount) and count == Amount(Measure.CHOSEN, cap=count.cap)
    if is_up_to and isinstance(count, Amount) and target.scope is Scope.CHOSEN:
        target = replace(target, scope=Scope.UP_TO, count=count.cap or 1)
    return replace(target, filters=tuple(filters), zone=zone)


def _condition(test: Condition) -> Condition:
    """That this card "has not attacked" is said of its filter, however the "not" was placed."""
    target = test.amount.target
    is_denied = test == Condition(Amount(Measure.CARDS, target), Compare.EQUAL, 0, test.alternative)
    if not (is_denied and target and target == Target(Scope.THIS, filters=target.filters[:1])):
        return test
    if not target.filters or target.filters[0].trait is not Trait.DID:
        return test
    denied = replace(target.filters[0], negated=not target.filters[0].negated)
    amount = Amount(Measure.CARDS, replace(target, filters=(denied,)))
    return Condition(amount, alternative=test.alternative)


def _count(amount: Amount, target: Target) -> Amount:
    if target.scope in KNOWN:
        is_mercenary = target.scope in (Scope.THIS, Scope.BEARER, Scope.OPPOSING) or target.kind
        is_unsaid = is_mercenary and target.piece is Piece.CARD
        return (
            replace(amount, target=replace(target, piece=Piece.MERCENARY)) if is_unsaid else amount
        )
    for test in target.filters:
        if test.occasion in _LEAVING and test.occasion and not (test.negated or target.zone):
            # Cards "destroyed this turn" are not in play to be counted.
            cards = replace(target, filters=tuple(f for f in target.filters if f is not test))
            times = Trigger(test.occasion, cards)
            return replace(amount, measure=Measure.TIMES, target=None, trigger=times)
    return amount


def _effects(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    folded: list[Effect] = []
    for effect in effects:
        if folded and (one := _with_its_choice(folded[-1], effect)):
            folded[-1] = one
        else:
            folded.append(effect)
    return tuple(
        _effect(replace(each, branches=tuple(map(_effects, each.branches)))) for each in folded
    )


def _with_its_choice(choice: Effect, effect: Effect) -> Effect | None:
    """ "Choose a mercenary; destroy it" is "destroy a mercenary"."""
    if choice.verb is not CHOOSE or effect.target != _THOSE or choice.target is None:
        return None
    rest = replace(effect, target=None, by=Player.YOU, lasts=None)
    if looks_back(rest) or choice.target.scope in KNOWN:
        return None
    chooser, by = choice.chooser or choice.by, effect.by
    if by is Player.OWNER:
        by = {Whose.OWN: Player.YOU, Whose.ENEMY: Player.OPPONENT, Whose.THEIR: choice.by}.get(
            choice.target.whose, by
        )
    if (by is Player.OWNER and effect.verb not in (DISCARD, SEND)) or (
        by is not choice.by
        and (Player.BOTH in (by, choice.by) or effect.verb.holds or Whose.THEIR in parts_of(choice))
    ):
        if not (
            choice.by is Player.BOTH and by is Player.YOU and effect.verb in ("destroy", "send")
        ):
            return None
        by = Player.BOTH
    if by is Player.OWNER:
        return None
    return replace(effect, target=choice.target, by=by, chooser=None if chooser is by else chooser)


def _effect(effect: Effect) -> Effect:
    effect = (
        _with_parts(replace(effect, branches=()), _part)
        if not effect.branches
        else replace(_with_parts(replace(effect, branches=()), _part), branches=effect.branches)
    )
    if effect.by is Player.BOTH and effect.branches:
        effect = _with_parts(effect, _drawn_by_each)
    if effect.verb is OPPONENT_DISCARDS and effect.chooser:
        effect = replace(effect, verb=DISCARD, by=Player.OPPONENT)
    if effect.chooser is effect.by or (effect.target and effect.target.scope in _UNPICKED):
        effect = replace(
            effect,
            chooser=None
            if not (effect.other or effect.place) or effect.chooser is effect.by
            else effect.chooser,
        )
    if effect.verb in _ONE and effect.amount == 0:
        effect = replace(effect, amount=1)
    elif effect.verb in ("reroll_lifi", "turn_face") and effect.amount == 0:
        effect = replace(effect, amount=Amount(Measure.ALL))
    elif effect.verb == "annul":
        only = effect.only and _confined(effect.only)
        effect = replace(effect, amount=0 if effect.amount == 1 else effect.amount, only=only)
    elif effect.verb is BOTH_DRAW and isinstance(effect.amount, Amount):
        effect = replace(effect, verb=DRAW, by=Player.BOTH)
    elif effect.verb == "later":
        effect = replace(effect, amount=0 if effect.lasts else effect.amount or 1)
    elif effect.verb == "swap_card" and effect.target is None:
        piece = next(piece for piece, suit in SUITS.items() if suit is effect.suit)
        effect = replace(
            effect, target=_part(Target(count=effect.amount or 1, piece=piece)), amount=0, suit=None
        )
    is_anyone = effect.other == Target(
        Scope.ALL, piece=Piece.PROPHECY if effect.ban is Ban.PLAY else Piece.MERCENARY
    )
    if effect.ban in BARS and is_anyone:
        effect = replace(effect, other=None)
    if effect.target is None:
        return _as_a_verb_of_its_own(effect)
    aimed = _AIMED.get(effect.verb)
    effect = aimed(effect, effect.target) if aimed else effect
    return _as_a_verb_of_its_own(effect) if effect.target is None else effect


def _confined(only: Confined) -> Confined:
    """The summon "of an enemy mercenary" is an enemy summon."""
    if only.card == Target(Scope.ALL, Whose.ENEMY) and only.whose is not Whose.OWN:
        return replace(only, card=None, whose=Whose.ENEMY)
    return replace(only, card=None) if only.card == Target(Scope.ALL) else only


def _drawn_by_each(part: Any) -> Any:
    """Where each player has the choice, only the one who makes it draws."""
    is_both = isinstance(part, Effect) and part.verb is BOTH_DRAW
    return replace(part, verb=DRAW, by=Player.BOTH) if is_both else part


def _actors(effect: Effect) -> Whose:
    return WHOSE.get(effect.by, Whose.THEIR)


def _so_many(target: Target) -> int | Amount | None:
    """Of cards that are only counted out."""
    if target.kind or target.filters or target.piece not in SUITS:
        return None
    if target.scope is Scope.UP_TO and isinstance(target.count, int):
        return Amount(Measure.CHOSEN, cap=target.count)
    return target.count if target.scope is Scope.CHOSEN else None


def _draw(effect: Effect, target: Target) -> Effect:
    is_own = target.whose in (Whose.ANY, _actors(effect)) and target.zone in (None, Zone.DECK)
    plain = replace(target, scope=Scope.CHOSEN) if target.scope is Scope.TOP else target
    if is_own and (amount := _so_many(plain)) is not None:
        return replace(effect, target=None, amount=amount, suit=SUITS[target.piece])
    if (
        target.zone in (Zone.DECK, Zone.HAND)
        and target.whose is Whose.ENEMY
        and effect.by is Player.YOU
    ):
        scope = (
            {Zone.DECK: Scope.TOP, Zone.HAND: Scope.RANDOM}[target.zone]
            if target.scope is Scope.CHOSEN
            else target.scope
        )
        return replace(effect, verb=STEAL, target=replace(target, scope=scope))
    if target.scope is Scope.BOTTOM and is_own:
        return replace(effect, verb=SEND, pile=Pile.HAND)
    return effect


def _discard(effect: Effect, target: Target) -> Effect:
    if target.zone is Zone.DECK:
        return replace(effect, verb=SEND, pile=Pile.GRAVE)
    if target.scope in KNOWN or target.zone is Zone.THOSE:
        return (
            replace(effect, target=replace(target, zone=None))
            if target.scope in KNOWN and target.zone is Zone.HAND
            else effect
        )
    if target.whose is Whose.ENEMY and effect.by is Player.YOU and target.zone is Zone.HAND:
        picks = target.scope not in (Scope.RANDOM, Scope.ALL)
        effect = replace(
            effect,
            by=Player.OPPONENT,
            chooser=Player.YOU if picks and effect.chooser is None else None,
        )
    if target.zone is None and target.whose in (Whose.ANY, _actors(effect)):
        target = replace(target, zone=Zone.HAND, whose=_actors(effect))
    amount = _so_many(target) if target.scope is Scope.CHOSEN else None
    if amount is not None and target.zone is Zone.HAND and target.whose is _actors(effect):
        return replace(effect, target=None, amount=amount, suit=SUITS[target.piece])
    return replace(effect, target=target)


def _sacrifice(effect: Effect, target: Target) -> Effect:
    if target.scope in KNOWN:
        return effect
    if target.whose is Whose.ANY:
        target = replace(target, whose=_actors(effect))
    if (
        effect.by is Player.OPPONENT
        and not effect.chooser
        and target == Target(whose=Whose.ENEMY, count=target.count)
    ):
        return Effect(OPPONENT_SACRIFICES, amount=target.count)
    return replace(effect, target=target)


def _send(effect: Effect, target: Target) -> Effect:
    if effect.pile is not Pile.HAND:
        return effect
    if (target.scope is Scope.THIS and not target.zone) or (
        target.scope not in KNOWN and target.zone is None and target.piece is Piece.MERCENARY
    ):
        return replace(effect, verb=RETURN_TO_HAND, pile=None)
    if (
        target.zone is Zone.GRAVE
        and target.piece is Piece.MERCENARY
        and ((target.whose is Whose.OWN and effect.by is Player.YOU) or target.scope is Scope.THIS)
    ):
        return _from_the_grave(replace(effect, verb=RECOVER, pile=None), target)
    return effect


def _return(effect: Effect, target: Target) -> Effect:
    return _send(replace(effect, verb=SEND, pile=Pile.HAND), target)


def _recover(effect: Effect, target: Target) -> Effect:
    if target.scope in KNOWN:
        return replace(effect, target=replace(target, zone=None))
    if target.zone is None and target.whose in (Whose.ANY, _actors(effect)):
        target = replace(target, zone=Zone.GRAVE, whose=_actors(effect))
    if target.zone is Zone.GRAVE and target.whose is Whose.ENEMY and effect.by is Player.YOU:
        return replace(effect, verb=STEAL, target=target)
    return (
        _send(replace(effect, verb=SEND, pile=Pile.HAND, target=target), target)
        if target.zone
        else effect
    )


def _from_the_grave(effect: Effect, target: Target) -> Effect:
    """With no zone, the grave is that of the card's player."""
    if target.scope in KNOWN:
        return replace(effect, target=replace(target, zone=None))
    if target.zone is None and target.whose is Whose.ANY:
        target = replace(target, whose=_actors(effect))
    is_usual = (
        target.whose is Whose.OWN
        and effect.by is Player.YOU
        and target.zone in (None, Zone.GRAVE)
        and target.scope not in (Scope.TOP, Scope.BOTTOM)
    )
    target = (
        replace(target, zone=None, whose=Whose.ANY)
        if is_usual
        else replace(target, zone=target.zone or Zone.GRAVE)
    )
    return replace(
        effect,
        target=replace(target, piece=Piece.MERCENARY) if target.piece is Piece.CARD else target,
    )


def _from_the_hand(effect: Effect, target: Target) -> Effect:
    if target.scope in KNOWN:
        return replace(effect, target=replace(target, zone=None))
    if target.zone is None and target.whose in (Whose.ANY, _actors(effect)):
        return replace(effect, target=replace(target, zone=Zone.HAND, whose=_actors(effect)))
    return effect


_AIMED: dict[str, Callable[[Effect, Target], Effect]] = {
    "draw": _draw,
    "discard": _discard,
    "sacrifice": _sacrifice,
    "send": _send,
    "return_to_hand": _return,
    "recover": _recover,
    "revive": _from_the_grave,
    "summon": _from_the_hand,
    "reveal": _from_the_hand,
    "swap_card": _from_the_hand,
}


def _as_a_verb_of_its_own(effect: Effect) -> Effect:
    """Release 1.0.0 had verbs for some of what the opponent or both players do."""
    if effect.verb is DRAW and effect.by is Player.BOTH and isinstance(effect.amount, int):
        return replace(effect, verb=BOTH_DRAW, by=Player.YOU)
    if effect.by is not Player.OPPONENT:
        return effect
    if effect.verb is DISCARD:
        return (
            replace(effect, verb=OPPONENT_DISCARDS, by=Player.YOU) if not effect.chooser else effect
        )
    if effect.ban in BARS and not effect.other:
        return Effect(BARS[effect.ban], lasts=effect.lasts)
    if (
        effect.stat is Stat.SUMMONS
        and effect.change is Change.AT_MOST
        and isinstance(effect.amount, int)
    ):
        return Effect(LIMIT_SUMMONS, amount=effect.amount, lasts=effect.lasts)
    return effect


def _with_own_timing(ability: Ability, kind: Kind | None) -> Ability:
    trigger = ability.trigger
    if ability.timing is Timing.TRAP and trigger == Trigger(Occasion.LANDS, Target(Scope.ALL)):
        return replace(ability, trigger=None)
    if ability.timing is not Timing.WHEN or trigger is None or ability.zone:
        return ability
    is_its_move = trigger.occasion is Occasion.MOVES and trigger == Trigger(
        trigger.occasion, trigger.subject
    )
    if (
        is_its_move
        and trigger.subject in (Target(Scope.THIS), Target(Scope.BEARER))
        and not ability.limit
        and all(_alters_its_move(effect, trigger) for effect in ability.effects)
    ):
        return replace(ability, timing=Timing.ALWAYS, trigger=None)
    itself = Target(Scope.SOURCE if kind is Kind.PROPHECY else Scope.THIS)
    if trigger == Trigger(trigger.occasion, itself) and trigger.occasion in OWN_EVENTS:
        return replace(ability, timing=OWN_EVENTS[trigger.occasion], trigger=None)
    if trigger.occasion is Occasion.TURN_STARTS and trigger.by in _EACH_TURN:
        return replace(ability, timing=_EACH_TURN[trigger.by], trigger=None)
    return ability


def _alters_its_move(effect: Effect, trigger: Trigger) -> bool:
    is_a_move = effect.stat in (Stat.MOVE, Stat.DICE) and not effect.lasts
    return is_a_move and effect.target == trigger.subject


def _with_plain_costs(ability: Ability, kind: Kind | None) -> Ability:
    for cost in ability.costs:
        count = cost.target.count if cost.target else cost.amount
        if not isinstance(count, int):
            continue
        rest = tuple(each for each in ability.costs if each is not cost)
        if cost == Effect(DISCARD, amount=count) and not ability.discard:
            ability = replace(ability, discard=count, costs=rest)
        elif _is_any_sacrifice(cost, count) and not ability.sacrifice:
            ability = replace(ability, sacrifice=count, costs=rest)
    return ability


def _is_any_sacrifice(cost: Effect, count: int) -> bool:
    """A card never pays that cost with itself, so "another" adds nothing."""
    own = Target(whose=Whose.OWN, count=count)
    others = replace(own, filters=(Filter(Trait.OTHER),))
    return cost in (Effect(SACRIFICE, own), Effect(SACRIFICE, others))


def _unwrapped(ability: Ability, kind: Kind | None) -> Ability:
    """A condition over everything is the ability's, and what is used by choice needs no "may"."""
    while len(ability.effects) == 1 and len((only := ability.effects[0]).branches) == 1:
        is_chosen = ability.timing in (Timing.PLAIN, Timing.THIS_TURN, Timing.ONLY_WHEN)
        pays = ability.costs or ability.sacrifice or ability.discard
        if only.verb is MAY and only.by is Player.YOU and is_chosen:
            ability = replace(ability, effects=only.branches[0])
        elif only.verb is IF and not (pays and looks_back(replace(only, branches=()))):
            ability = replace(
                ability, effects=only.branches[0], conditions=ability.conditions + only.conditions
            )
        else:
            break
    return ability


def _in_its_turn(ability: Ability, kind: Kind | None) -> Ability:
    """What is used "during the opponent's turn" may be used then."""
    theirs = Condition(Amount(Measure.TURN, whose=Whose.ENEMY))
    is_used = ability.timing is Timing.PLAIN and theirs in ability.conditions
    return replace(ability, any_time=True) if is_used else ability


def _with_turns(ability: Ability, kind: Kind | None) -> Ability:
    """A prophecy whose effects hold "for N turns" is a lasting card (rule 12)."""
    holding = [effect for effect in nested(ability.effects) if effect.verb.holds or effect.lasts]
    lengths = {effect.lasts for effect in holding}
    length = next(iter(lengths)) if len(lengths) == 1 else None
    if ability.turns or length is None or length != Duration(Span.TURNS, length.count):
        return ability
    picks_now = any(
        e.verb in ("block", "protect")
        and e.target
        and e.target.scope is Scope.ALL
        and e.target.filters
        for e in holding
    )
    if picks_now or not all(effect.verb.holds and effect in ability.effects for effect in holding):
        return ability
    timed = replace(
        ability, turns=length.count, effects=tuple(replace(e, lasts=None) for e in ability.effects)
    )
    once = ability.timing in (Timing.PLAIN, Timing.TRAP, *EVENTS)
    is_lasting = (
        kind is Kind.PROPHECY
        and ability.timing is Timing.PLAIN
        and not (ability.zone or ability.conditions)
    )
    return timed if once and (is_lasting or is_old(timed)) else ability


def _with_what_goes_unsaid(ability: Ability, kind: Kind | None) -> Ability:
    """Where saying nothing would be read as saying something else."""
    if ability.timing is Timing.INSTEAD and not ability.effects:
        return replace(ability, effects=(Effect(NOTHING),))
    if ability.timing is Timing.WHEN and not ability.turns:
        return replace(ability, effects=_with_parts(ability.effects, _bearer_taken_for_good))
    return ability


def _bearer_taken_for_good(part: Any) -> Any:
    is_taken = isinstance(part, Effect) and part.verb == "take_control" and not part.lasts
    is_bearer = is_taken and part.target == Target(Scope.BEARER)
    return replace(part, lasts=Duration(Span.FOR_GOOD)) if is_bearer else part


def _as_it_used_to_be(ability: Ability, kind: Kind | None) -> Ability:
    """In release 1.0.0 a bonus or a protection "until the end of the turn" had no length, and
    what held "while this card is in play" held always."""
    ending = ("give_attack", "give_defence", "protect")
    effects = tuple(
        replace(e, lasts=None) if e.verb in ending and e.lasts == Duration(Span.TURN) else e
        for e in ability.effects
    )
    plain = replace(ability, effects=effects)
    if ability == Ability(effects) and {e.lasts for e in effects} == {Duration(Span.IN_PLAY)}:
        plain = Ability(tuple(replace(e, lasts=None) for e in effects), Timing.ALWAYS)
        if kind is Kind.PROPHECY and all(effect.verb.holds for effect in effects):
            return plain
    return (
        plain
        if is_old(plain) and (not ability.turns or ability.timing is Timing.PLAIN)
        else ability
    )
