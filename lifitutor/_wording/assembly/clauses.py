"""A clause with its subject and its counts, as effects in a block."""

from dataclasses import replace as copy

from lifitutor._effects.bonus import BONUS_VERBS
from lifitutor._game.abilities import Amount, Condition, Effect, Filter, Scope, Target, Whose
from lifitutor._game.terms import Compare, Measure, Player, Trait, Zone
from lifitutor._game.values import replace
from lifitutor._wording.assembly.blocks import Block, Step
from lifitutor._wording.assembly.drafts import Draft
from lifitutor._wording.assembly.effects import EffectMaker
from lifitutor._wording.assembly.headers import note_lander
from lifitutor._wording.assembly.mentions import Mention, Mentions
from lifitutor._wording.assembly.resolving import Resolver
from lifitutor._wording.assembly.sentences import Clause
from lifitutor._wording.assembly.subjects import is_a_players
from lifitutor._wording.grammar.filters import negation
from lifitutor._wording.phrases import (
    EVERY,
    IMPLIED,
    IT,
    OPEN,
    Article,
    Cards,
    Count,
    If,
    Narrowing,
    Tested,
    merged,
)
from lifitutor._wording.segments import Found


def add_clause(
    draft: Draft,
    block: Block,
    clause: Clause,
    resolver: Resolver,
    subject: Mention | None,
    counts: list[Found],
    is_old: bool,
) -> list[Step]:
    do = clause.do
    effects = _about(
        clause, do.subject if isinstance(do.subject, Cards) else IMPLIED if subject else None
    )
    floors = [found for found in clause.trailed_by(Count) if found.meaning.how == "least"]
    if floors and not (draft.is_empty and (draft.is_chosen or clause.is_cost)):
        raise floors[0].refused("wording-beyond")
    for found in (*counts, *clause.trailed_by(Count)):
        effects = effects if found in floors else _counted(effects, found)
    for effect in effects:
        if isinstance(effect.target, Cards):
            note_lander(draft, effect.target, clause.found)
    maker = EffectMaker(resolver, subject, is_old)
    maker.add(block, effects)
    draft.conditions += tuple(_at_least(maker.steps[0], found) for found in floors)
    if do.of_card is not False and (subject or isinstance(do.subject, Cards)):
        draft.mentions.subject = maker.first or draft.mentions.subject
    is_gain = do.of_card and all(effect.verb in BONUS_VERBS for effect in effects)
    is_conditional = any(each.owner and each.owner.effect.verb == "if" for each in block.outwards())
    is_gain = is_gain or (
        is_conditional
        and not draft.mentions.is_prophecy
        and all(e.verb == "alter" for e in effects)
    )
    draft.manners.add("state" if do.stative else "gain" if is_gain else "deed")
    return maker.steps


def _about(clause: Clause, cards: Cards | None) -> tuple[Effect, ...]:
    """The effects with the clause's subject as their target."""
    do = clause.do
    if cards is None or do.of_card is False:
        return do.effects
    effects: list[Effect] = []
    for effect in do.effects:
        if effect.target == IMPLIED or (effect.target is None and not is_a_players(effect)):
            effect = replace(effect, target=IT if any(each.target for each in effects) else cards)
        effects.append(effect)
    return tuple(effects)


def _counted(effects: tuple[Effect, ...], found: Found) -> tuple[Effect, ...]:
    count: Count = found.meaning
    changed = []
    for effect in effects:
        cards = effect.target
        if effect.verb in ("roll", "toss") and count.how == "each":
            raise found.refused("wording-beyond")  # each die would be for one of them
        if isinstance(count.amount, Amount) and count.amount.measure is Measure.ALL:
            if effect.verb not in BONUS_VERBS:
                raise found.refused("wording-how-many")
            stat = Measure(effect.verb.removeprefix("give_"))  # "as much as that one had"
            same = replace(count, amount=replace(count.amount, measure=stat))
            effect = replace(effect, amount=_worked_out(effect.amount, same, found))
        elif effect.amount != 0:
            effect = replace(effect, amount=_worked_out(effect.amount, count, found))
        elif (
            isinstance(cards, Cards)
            and cards.article is Article.NONE
            and cards.scope in (Scope.CHOSEN, Scope.TOP, Scope.UP_TO)
        ):
            effect = replace(
                effect, target=replace(cards, count=_worked_out(cards.count, count, found))
            )
        elif (
            isinstance(cards, Cards)
            and count.how == "equal"
            and effect.verb in ("draw", "discard")
            and cards.article is Article.THE
        ):
            effect = replace(
                effect, target=replace(cards, count=count.amount, article=Article.NONE)
            )
        elif isinstance(cards, Cards) and cards.scope is Scope.ANY_NUMBER and count.how == "cap":
            effect = replace(effect, target=replace(cards, scope=Scope.UP_TO, count=count.amount))
        elif effect.verb != "reorder":
            raise found.refused("wording-how-many")
        changed.append(effect)
    return tuple(changed)


def _worked_out(amount: int | Amount, count: Count, found: Found) -> int | Amount:
    more = count.amount
    is_open = isinstance(amount, Amount) and replace(amount, times=1) == OPEN
    if count.how == "each" and isinstance(amount, int) and isinstance(more, Amount):
        return replace(more, times=amount)
    if count.how == "equal" and is_open and isinstance(amount, Amount):
        if isinstance(more, int):
            return more * amount.times
        return replace(more, times=more.times * amount.times, plus=more.plus * amount.times)
    if isinstance(amount, Amount) and isinstance(more, int) and not is_open:
        if count.how == "cap":
            return more if amount == EVERY else replace(amount, cap=more)
        if count.how == "plus" and not amount.plus:
            return replace(amount, plus=more)
    raise found.refused("wording-how-many")


def own_test(clause: Clause, mentions: Mentions) -> tuple[Clause, list[Found]]:
    """In "destroy a mercenary if it is blocked" the condition only says which. Gives the others."""
    tests = []
    for tail in clause.trailed_by(If):
        do, (condition, *more) = clause.do, tail.meaning.conditions
        tested = condition.amount.target
        cards = do.subject if isinstance(do.subject, Cards) else do.effects[0].target
        is_its = isinstance(tested, Tested) and tested.subject.article in (
            Article.IMPLIED,
            Article.IT,
        )
        is_new = (
            isinstance(cards, Cards)
            and cards.scope in (Scope.CHOSEN, Scope.ALL, Scope.UP_TO)
            and (
                cards.article is Article.NONE
                or (cards.article is Article.THE and (cards.plural or cards.aimed))
            )
        )
        is_the = isinstance(cards, Cards) and cards.article is Article.THE and not is_new
        if (
            is_its
            and is_the
            and isinstance(cards, Cards)
            and isinstance(tested, Tested)
            and mentions.forks.pick(tail, True, not mentions.usual)
        ):
            amount = replace(condition.amount, target=replace(tested, subject=cards))
            of_it = replace(tail.meaning, conditions=(replace(condition, amount=amount), *more))
            tail = tail._replace(meaning=of_it)
        if not (
            is_its and is_new and isinstance(cards, Cards) and isinstance(tested, Tested)
        ) or do.effects[0].verb in ("draw", "discard"):
            tests.append(tail)
            continue
        if mentions.usual and (
            (cards.scope is Scope.CHOSEN and not cards.plural) or not tail.voice & tail.voice.THEY
        ):
            is_singular = cards.scope is Scope.CHOSEN and not cards.plural
            has_verb = bool(tail.voice)
            if (is_singular and mentions.forks.pick(tail, True, False)) or (
                not is_singular and has_verb and cards.plural
            ):
                tests.append(tail)
                continue
        test = tested.test if condition.compare is Compare.AT_LEAST else negation(tested.test)
        narrowed = test and merged(cards, test)
        if more or condition.alternative or narrowed is None:
            raise tail.refused("wording-beyond")
        if cards is do.subject:
            do = replace(do, subject=narrowed)
        else:
            do = replace(do, effects=(replace(do.effects[0], target=narrowed), *do.effects[1:]))
        clause = copy(clause, do=do)
    return clause, tests


def with_number(clause: Clause, number: int, found: Found) -> Clause:
    (effect, *others), cards = clause.do.effects, clause.do.effects[0].target
    if isinstance(effect.amount, int) and effect.amount > 0 and not others:
        effect = replace(effect, amount=number)
    elif (
        isinstance(cards, Cards)
        and cards.article is Article.NONE
        and (cards.count != 1 or cards.scope is Scope.ALL)
        and not others
    ):
        scope = Scope.CHOSEN if cards.scope is Scope.ALL else cards.scope
        effect = replace(effect, target=replace(cards, scope=scope, count=number))
    else:
        raise found.refused("wording-how-many")
    return Clause(clause.found, replace(clause.do, effects=(effect,)), clause.tails, clause.apart)


def narrowed(clause: Clause) -> Clause:
    """With what its tails say of its cards."""
    do = clause.do
    for tail in clause.trailed_by(Narrowing):
        first = do.effects[0]
        cards = (
            do.subject
            if isinstance(do.subject, Cards) and do.of_card is not False
            else first.target
        )
        is_new = isinstance(cards, Cards) and cards.article in (
            Article.NONE,
            Article.THE,
            Article.LANDER,
        )
        fewer = merged(cards, tail.meaning.cards) if is_new and isinstance(cards, Cards) else None
        if fewer is None or fewer.also or fewer.either or first.other:
            raise tail.refused()
        if cards is do.subject:
            do = replace(do, subject=fewer)
        else:
            do = replace(do, effects=(replace(first, target=fewer), *do.effects[1:]))
    return copy(clause, do=do)


def _at_least(step: Step, found: Found) -> Condition:
    """As in "discard your hand (at least 2 cards)"."""
    effect, target = step.effect, step.effect.target
    if effect.by is Player.YOU and effect.verb == "erase" and effect.amount == EVERY:
        held = Amount(Measure.LIFI, whose=Whose.OWN, face=effect.face)
    elif target and target == Target(Scope.ALL, Whose.OWN, piece=target.piece, zone=Zone.HAND):
        held = Amount(Measure.CARDS, replace(target, filters=(Filter(Trait.OTHER),)))
    else:
        raise found.refused("wording-how-many")
    return Condition(held, Compare.AT_LEAST, found.meaning.amount)
