"""Random cards that words can say. The engine also plays trees that no card would print."""

from itertools import pairwise

from lifitutor._effects.playable import why_unplayable
from lifitutor._engine.queries import KNOWN
from lifitutor._game.abilities import (
    EVENTS,
    Ability,
    Amount,
    Confined,
    Duration,
    Effect,
    Filter,
    Kind,
    Scope,
    Target,
    Timing,
    Trigger,
    Whose,
    nested,
    parts_of,
)
from lifitutor._game.terms import Ban, Change, Measure, Occasion, Player, Span, Stat, Trait, Zone
from lifitutor._wording.assembly.blocks import Block
from lifitutor._wording.grammar.cards import OF_THE_BOARD
from lifitutor._wording.grammar.filters import DEEDS
from lifitutor._wording.grammar.triggers import BY_SOURCES, IN_BATTLE
from lifitutor._wording.settling import settled
from lifitutor._wording.writing.numbers import CHANGES
from tests.game import trees

WITH_ANOTHER = (*IN_BATTLE, *BY_SOURCES, Occasion.PASSES)
SIDES = (Player.YOU, Player.OPPONENT)


def card(chance, kind):
    while True:
        drawn = tuple(settled(each, kind) for each in trees.abilities(chance, kind))
        parts = list(parts_of(drawn))
        if not (why_unplayable(drawn, kind) or any(_is_odd(part, kind) for part in parts)):
            return drawn


def _is_odd(part, kind):
    is_prophecy = kind is Kind.PROPHECY
    match part:
        case Ability():
            return _is_an_odd_ability(part, is_prophecy)
        case Effect():
            return _is_an_odd_effect(part)
        case Target(scope=Scope.SOURCE):
            return not is_prophecy
        case Target(whose=Whose.THEIR) | Target(kind=Kind.PROPHECY):
            return True
        case Target(zone=Zone.HAND | Zone.DECK | Zone.GRAVE) if _is_placed(part):
            return True
        case Target(scope=Scope.RANDOM, count=Amount()):
            return True
        case Target(scope=Scope.UP_TO | Scope.TOP | Scope.BOTTOM, count=Amount()):
            return True
        case Filter(trait=Trait.DID):
            return part.occasion not in DEEDS
        case Filter(trait=Trait.ON_SPECIAL):
            return part.whose is not Whose.ANY
        case Filter(trait=Trait.IN_HALF):
            return part.whose is Whose.ANY
        case Filter(trait=Trait.WITHIN | Trait.AHEAD | Trait.BEHIND):
            return isinstance(part.than, Amount)
        case Amount(measure=Measure.THROWN | Measure.PHASE):
            return part.whose is not Whose.ANY
        case Amount(measure=Measure.TOWERS):
            return part.whose is Whose.ANY
        case Amount(measure=Measure.CARDS, target=Target(scope=scope)):
            return scope in KNOWN and scope is not Scope.THIS
        case Duration(span=Span.TURNS):
            return part.whose is not Player.BOTH
        case Duration():
            return part.whose is Player.OWNER
        case Trigger(subject=Target(scope=scope)):
            is_unsaid = part.by is not Player.BOTH and not part.sources
            is_mixed = part.sources and (part.other or "battle" in part.sources)
            is_mixed = is_mixed or (part.other and part.occasion not in WITH_ANOTHER)
            return scope not in (Scope.ALL, Scope.THIS, Scope.BEARER) or is_unsaid or is_mixed
        case Confined():
            return bool(part.card and part.whose is not Whose.ANY)
    return False


def _is_placed(target):
    return any(each.trait in OF_THE_BOARD for each in target.filters)


def _is_an_odd_ability(ability, is_prophecy):
    effects = list(nested(ability.costs + ability.effects))
    if ability.zone not in (None, Zone.HAND, Zone.GRAVE) or (ability.limit and ability.turns):
        return True
    aimed = sum(bool(effect.target) for effect in effects) + ability.sacrifice + ability.discard
    if Filter(Trait.OTHER) in parts_of(ability) and (is_prophecy or aimed > 1 or ability.trigger):
        return True
    is_used = ability.timing is Timing.PLAIN
    if is_used and ((is_prophecy and ability.limit) or Span.IN_PLAY in parts_of(ability)):
        return True
    if ability.trigger and ability.trigger.other and ability.timing is Timing.INSTEAD:
        return True
    has_fallen = ability.timing in EVENTS or ability.trigger
    if has_fallen and any(e.verb == "place" and e.target.scope in KNOWN for e in effects):
        return True
    if any(e.verb == "attach" for e in effects) and ability != Ability(ability.effects[:1]):
        return True
    in_battle = ability.trigger and ability.trigger.occasion in ("attacks", "attacked", "fights")
    if in_battle and any((e.ban or e.knack or e.stat) and not e.lasts for e in effects):
        return True
    if not all(Block().add(cost).is_payable for cost in ability.costs):
        return True
    if ability.timing is Timing.ALWAYS and any(effect.lasts for effect in effects):
        return True
    # "That card" is the one just picked, and a card that moves itself is in the pile it names.
    follows_a_pick = [
        second
        for block in (ability.effects, *(branch for e in effects for branch in e.branches))
        for first, second in pairwise(block)
        if first.target
        and first.target.scope not in KNOWN
        and second.target == Target(Scope.THOSE)
        and not (first.target.scope is Scope.ALL and first.verb.holds and second.verb.holds)
        and not (first.verb in LEAVING and second.verb == "place")
    ]
    those = sum(part is Scope.THOSE for part in parts_of(ability))
    moves_itself = any(
        e.verb
        in ("discard", "summon", "reveal", "revive", "recover", "return_to_hand", "swap_card")
        and e.target
        and e.target.scope in (Scope.THIS, Scope.SOURCE)
        for e in effects
    )
    has_no_subject = not (ability.trigger and ability.trigger.subject == Target(Scope.ALL))
    is_unheralded = has_no_subject and Scope.TRIGGERING in parts_of(ability)
    return those > len(follows_a_pick) or moves_itself or is_unheralded


def _is_an_odd_effect(effect):
    target, verb = effect.target, effect.verb
    if effect.by not in (*SIDES, Player.BOTH) or (effect.by is Player.BOTH and verb not in SHARED):
        return True
    if effect.by is not Player.YOU and (
        verb.startswith(("bar_", "limit_")) or (verb.holds and target)
    ):
        return not effect.ban or not effect.sources or effect.other or "battle" in effect.sources
    if effect.stat and (effect.stat, effect.change) not in CHANGES:
        is_a_value = effect.stat in (Stat.ATTACK, Stat.DEFENCE) and target
        return not is_a_value or effect.change is Change.AT_MOST or effect.amount in (0, 1)
    if effect.change is Change.MULTIPLY and effect.amount not in (2, 3):
        return True
    is_plain = effect.stat or verb in (
        "extra_turn",
        "throw_more",
        "limit_summons",
        "roll",
        "toss",
        "reroll_dice",
        "annul",
    )
    if is_plain and (
        isinstance(effect.amount, Amount) or (verb in ("extra_turn", "annul") and effect.amount > 1)
    ):
        return True
    counts = [effect.amount, *(each.count for each in (target, effect.other) if each)]
    return (
        sum(isinstance(each, Amount) for each in counts) > 1
        or (effect.other and isinstance(effect.other.count, Amount))
        or (
            Amount(Measure.ALL) in counts
            and "lif" not in verb
            and verb not in ("erase", "convert", "turn_face")
        )
        or (verb == "steal" and (effect.by, target.whose) not in STEALING)
        or (effect.ban is Ban.BE_AFFECTED and effect.other)
        or (
            effect.until
            and (
                effect.chooser
                or (
                    isinstance(effect.amount, Amount)
                    and effect.amount != Amount(effect.amount.measure, effect.amount.target)
                )
            )
        )
        or (target and isinstance(target.count, Amount) and effect.amount)
        or (verb == "revive" and _is_placed(target))
        or (effect.place and effect.place.spot == "former" and verb != "place")
        or (
            effect.chooser and (effect.chooser not in SIDES or effect.amount == Amount(Measure.ALL))
        )
        or (effect.stat is Stat.REACH and not (effect.amount and target))
        or (effect.stat is Stat.BATTLES and effect.amount < 0)
        or (
            verb == "swap_lifi"
            and effect.amount == Amount(Measure.ALL)
            and (effect.face or effect.into)
        )
        or (verb.startswith("give_") and getattr(effect.amount, "measure", None) is Measure.CHOSEN)
        or (verb in ("discard", "opponent_discards") and getattr(effect.amount, "cap", None))
        or (effect.chooser and target and target.scope is Scope.UP_TO and target.zone)
        or (
            effect.until
            and isinstance(effect.amount, Amount)
            and Whose.ANY in parts_of(effect.amount.target)
        )
        or (verb == "opponent_sacrifices" and isinstance(effect.amount, Amount))
        or (verb == "grant" and not target)
        or (target and target.scope is Scope.SOURCE and verb not in ("send", "destroy"))
        or (effect.chooser and (verb in ("swap_lifi", "may", "either") or effect.other))
        or (effect.ban and effect.other and effect.sources)
        or (verb == "limit_summons" and not effect.amount)
    )


LEAVING = (
    "send",
    "destroy",
    "sacrifice",
    "discard",
    "return_to_hand",
    "recover",
    "steal",
    "look",
    "reveal",
    "choose",
)
STEALING = ((Player.YOU, Whose.ENEMY), (Player.OPPONENT, Whose.OWN))
SHARED = ("draw", "discard", "sacrifice", "erase", "gain", "forbid", "alter", "shuffle", "reveal")
