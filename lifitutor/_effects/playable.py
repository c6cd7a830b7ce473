"""Whether the engine heeds every part of a tree. A card that it would play wrongly is refused."""

from collections.abc import Iterator, Sequence
from itertools import chain

from msgspec import Struct

from lifitutor._effects import forms
from lifitutor._effects.antecedents import dangling
from lifitutor._effects.playable_effects import (
    COUNTED,
    Faults,
    described,
    given_in,
    has_measure,
    may_be_a_prophecy,
    of_effect,
    unheeded,
)
from lifitutor._engine.queries import KNOWN
from lifitutor._game.abilities import (
    EVENTS,
    ITSELF,
    RECURRING,
    Ability,
    Amount,
    Annullable,
    Confined,
    Duration,
    Effect,
    Filter,
    Kind,
    Piece,
    Place,
    Scope,
    Target,
    Timing,
    Trigger,
    Whose,
    nested,
    parts_of,
)
from lifitutor._game.terms import (
    Ban,
    Compare,
    Measure,
    Occasion,
    Player,
    Span,
    Stat,
    Trait,
    Zone,
)
from lifitutor._game.verbs import Keyword, Verb

_ENDS = (Scope.TOP, Scope.BOTTOM)
_STATS = (Measure.ATTACK, Measure.DEFENCE)
_TRIGGERED = (Timing.WHEN, Timing.ONLY_WHEN, Timing.INSTEAD)
_SENDING = ("send", "return_to_hand", "recover", "steal")


def why_unplayable(abilities: Sequence[Ability], kind: Kind | None) -> str | None:
    """In a programmer's words, for a card of that kind or else for a special square."""
    for ability in abilities:
        parts = (part for part in parts_of(ability) if isinstance(part, Struct))
        faults = chain(
            _of_ability(ability, kind),
            chain.from_iterable(map(_of_part, parts)),
            dangling(ability, abilities, kind),
        )
        if fault := next(faults, None):
            return fault
    return None


def _of_ability(ability: Ability, kind: Kind | None) -> Faults:
    timing, trigger, effects = ability.timing, ability.trigger, list(nested(ability.effects))
    prophecy = kind is Kind.PROPHECY
    if (trigger is None) == (timing in _TRIGGERED) and timing is not Timing.TRAP:
        yield f"{timing} and its trigger do not go together"
    awaited = {Timing.TRAP: Occasion.LANDS, Timing.INSTEAD: Occasion.DESTROYED}.get(timing)
    if trigger and awaited not in (None, trigger.occasion):
        yield f"{timing} waits only for {awaited}"
    if timing in ((Timing.IF_WINS, Timing.TO_SUMMON) if prophecy else (Timing.TRAP,)):
        yield f"{timing} is not for this kind of card"
    if kind is None and (given_in(ability) - {"sacrifice", "discard", "turns", "any_time"}):
        yield "a square has only effects"
    stays_put = timing in (*EVENTS, *RECURRING, Timing.TRAP, Timing.TO_SUMMON)
    hidden = ability.zone is Zone.DECK and timing not in (Timing.WHEN, Timing.ALWAYS)
    if ability.zone is Zone.THOSE or hidden or (ability.zone and stays_put):
        yield f"{timing} does not work from {ability.zone}"
    if ability.limit and timing in (Timing.ALWAYS, Timing.TO_SUMMON):
        yield f"{timing} takes no limit"
    has_chips = prophecy and timing not in (*EVENTS, Timing.TRAP)
    if ability.turns and not (has_chips or any(_can_last(effect) for effect in effects)):
        yield "nothing lasts for those turns"
    if timing is Timing.ALWAYS:
        yield from _of_always(ability)
    elif prophecy and any(e.ban is Ban.BE_ANNULLED and _is_itself(e.target) for e in effects):
        yield "by then it is too late to annul it"
    if timing is Timing.TO_SUMMON:
        if not all(e.verb == "summon" and e.place and _is_itself(e.target) for e in effects):
            yield "the terms of a summon allow only a place"
    elif not (effects or timing is Timing.INSTEAD):
        yield "it has no effect"
    if ability.says(Keyword.ATTACH) and (not prophecy or timing in (*EVENTS, Timing.TRAP)):
        yield "only a prophecy that is played can be attached"
    near = [
        p.other for p in parts_of(ability) if isinstance(p, Filter) and p.trait in forms.RELATIVE
    ]
    if (
        prophecy
        and timing is not Timing.TRAP
        and timing not in EVENTS
        and Target(Scope.SOURCE) in near
    ):
        yield "a prophecy has no square"
    weighed = [p.target for p in parts_of(ability) if isinstance(p, Amount) and p.measure in _STATS]
    if prophecy and Target(Scope.SOURCE) in weighed:
        yield "a prophecy has no attack or defence"
    if prophecy and any(Target(Scope.SOURCE) in _mercenaries_of(each) for each in effects):
        yield "a prophecy is no mercenary"
    attacks = trigger is not None and trigger.occasion in (Occasion.ATTACKS, Occasion.FIGHTS)
    stops = (e.lasts for e in effects if e.ban is Ban.ATTACK or e.verb == "bar_attacks")
    if attacks and Duration(Span.BATTLE) in stops:
        yield "by then it has attacked"
    yield from _of_the_departed((*ability.costs, *ability.effects), {})
    for cost in ability.costs:
        if cost.branches or cost.verb in forms.NO_PRICE or cost.by is Player.BOTH:
            yield f"{cost.verb} is no cost"
    if has_measure(Measure.CHOSEN, Measure.ALL, within=(ability.conditions, trigger)):
        yield "nobody picks that number"


def _is_known(target: Target | None) -> bool:
    return target is not None and target.scope in KNOWN


def _is_itself(target: Target | None) -> bool:
    return target is not None and target.scope in ITSELF


def _aim_of(effect: Effect) -> forms.Aim | None:
    return form.aim if (form := forms.FORMS.get(effect.verb)) else None


def _mercenaries_of(effect: Effect) -> Iterator[Target | None]:
    """Those of its cards that can be nothing else."""
    if _aim_of(effect) is forms.Aim.MERCENARY:
        yield effect.target
    if effect.ban in (Ban.SUMMON, Ban.ATTACK, Ban.BE_ATTACKED, Ban.BE_PASSED):
        yield effect.other


def _of_the_departed(effects: Sequence[Effect], gone: dict[Scope, Verb]) -> Faults:
    """`gone` are the known cards that are off the board, and the verb that left them so."""
    for effect in effects:
        for branch in effect.branches:
            yield from _of_the_departed(branch, {} if effect.trigger else dict(gone))
        if effect.target is None:
            if effect.branches or effect.verb.endswith(("draw", "discard", "discards")):
                gone.clear()  # some may be back, or "those" may be others
            continue
        scope = effect.target.scope
        is_sent = scope is Scope.THOSE and gone.get(scope) in _SENDING
        needs_the_board = _aim_of(effect) in (forms.Aim.MERCENARY, forms.Aim.IN_PLAY)
        if (is_sent and needs_the_board) or (scope in gone and effect.verb == "place"):
            yield "those cards have left the board"
        for each in (Scope.THOSE, scope if scope in KNOWN else Scope.THOSE):
            if effect.verb in (*_SENDING, "destroy", "sacrifice", "copy"):
                gone[each] = effect.verb
            else:
                gone.pop(each, None)


def _can_last(effect: Effect) -> bool:
    return effect.verb.holds or effect.verb.keyword is Keyword.CONTROL


def _of_always(ability: Ability) -> Faults:
    for effect in ability.effects:
        if not effect.verb.holds or (effect.lasts and effect.lasts.span is not Span.IN_PLAY):
            yield f"{effect.verb} does not always hold"
        if has_measure(Measure.CHOSEN, Measure.THAT_MANY, Measure.DONE, within=effect):
            yield "what always holds remembers no number"
        scopes = [each.scope for each in (effect.target, effect.other) if each]
        picks = any(scope not in (Scope.ALL, Scope.THIS, Scope.SOURCE) for scope in scopes)
        pays = ability.costs or ability.sacrifice or ability.discard
        if ability.zone not in (None, Zone.PLAY) and (picks or pays):
            yield "what holds from a pile picks and pays nothing"


def _of_part(part: object) -> Faults:
    match part:
        case Effect():
            yield from of_effect(part)
            if part.stat in (Stat.ATTACK, Stat.DEFENCE) and part.amount == Amount(Measure.ALL):
                yield f"{part.stat} has no end to reach"
            if part.verb == "place" and part.other == part.target and _is_known(part.other):
                yield "a card is not placed by its own square"
        case Target():
            yield from _of_target(part)
        case Filter():
            yield from unheeded(part, part.trait, forms.TRAIT_USES)
            yield from described(part.other, anywhere=True)
            if has_measure(Measure.CHOSEN, Measure.ALL, within=part.than):
                yield "nobody picks that number"
            if part.trait is Trait.NAMED and not part.name:
                yield "no name is given"
            if part.trait is Trait.NAMED and part.compare not in (None, Compare.AT_LEAST):
                yield "a name is no number"
            if part.trait is Trait.DID and part.occasion not in forms.OCCASION_USES["subject"]:
                yield "that does not happen to a card"
        case Amount():
            yield from _of_amount(part)
        case Trigger():
            yield from unheeded(part, part.occasion, forms.OCCASION_USES)
            yield from described(part.subject)
            yield from described(part.other)
            if part.occasion is Occasion.PLAYED and not may_be_a_prophecy(part.subject):
                yield "only a prophecy is played"
        case Duration():
            yield from unheeded(part, part.span, forms.SPAN_USES)
        case Place():
            yield from unheeded(part, part.spot, forms.SPOT_USES)
        case Confined():
            yield from described(part.card)
            yield from described(part.aimed_at)
            if part.face and Annullable.LIFO not in (part.sort, *part.also):
                yield "only a lifo has a face"
            if part.card and part.card.scope is Scope.SOURCE:
                yield "a prophecy does not annul its own deeds"
            if part.card and {part.whose, part.card.whose} == {Whose.OWN, Whose.ENEMY}:
                yield "a deed is of the side of its card"


def _of_target(target: Target) -> Faults:
    scope, zone = target.scope, target.zone
    if target.count != 1 and scope not in COUNTED:
        yield f"{scope} takes no count"
    if scope in _ENDS and zone not in (Zone.DECK, Zone.GRAVE):
        yield f"only a deck or a grave has a {scope}"
    picks = scope not in (Scope.ALL, *_ENDS, *KNOWN)
    if picks and zone in (Zone.HAND, Zone.DECK) and target.whose is Whose.ANY:
        yield f"it does not say whose {zone}"
    clash = (target.kind is Kind.PROPHECY) == (target.piece is Piece.MERCENARY)
    if target.kind and clash and target.piece is not Piece.CARD:
        yield f"no {target.piece} is {target.kind}"


def _of_amount(amount: Amount) -> Faults:
    measure, target = amount.measure, amount.target
    yield from unheeded(amount, measure, forms.MEASURE_USES)
    needed = {Measure.CARDS: target, Measure.TIMES: amount.trigger, Measure.PHASE: amount.phase}
    if measure in (Measure.LEAD, Measure.LIFI_LEAD) and (target or amount).whose is Whose.ANY:
        yield "whose lead?"
    if measure is Measure.LEAD and (target is None or target.scope is not Scope.ALL):
        yield "a lead is in all the cards of a sort"
    if needed.get(measure, True) is None:
        yield f"{measure} of what?"
    if target and target.scope not in (Scope.ALL, *_ENDS, *KNOWN):
        ranked = any(each.trait.startswith(("highest", "lowest")) for each in target.filters)
        any_one = target.scope is Scope.CHOSEN and target.count == 1
        if not (any_one and (ranked or measure is Measure.CARDS)):
            yield "nobody picks the cards that are counted"
