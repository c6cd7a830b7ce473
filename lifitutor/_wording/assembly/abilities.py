"""Divides a text's sentences among abilities, and finishes each."""

from collections.abc import Iterator
from typing import Any

from lifitutor._effects.attach import ATTACH
from lifitutor._effects.branch import NOTHING
from lifitutor._effects.forbid import FORBID
from lifitutor._game.abilities import (
    RECURRING,
    Ability,
    Effect,
    Kind,
    Scope,
    Target,
    Timing,
    Trigger,
    nested,
    parts_of,
)
from lifitutor._game.cards import stays_for
from lifitutor._game.terms import Ban, Limit, Measure, Occasion, Pile, Player, Span, Trait
from lifitutor._game.values import replace
from lifitutor._wording.assembly.blocks import Step
from lifitutor._wording.assembly.body import SentenceReader
from lifitutor._wording.assembly.continuing import continues
from lifitutor._wording.assembly.costs import take_costs
from lifitutor._wording.assembly.drafts import CardFacts, Draft
from lifitutor._wording.assembly.forks import Forks
from lifitutor._wording.assembly.lengths import can_last, cover
from lifitutor._wording.assembly.remarks import check_remark
from lifitutor._wording.assembly.sentences import (
    Clause,
    Sentence,
    clauses_of,
    every_meaning,
    first_found,
    meaning_of,
    sentences_of,
)
from lifitutor._wording.assembly.statics import check_passing, is_static, statics
from lifitutor._wording.assembly.zones import from_its_zone
from lifitutor._wording.errors import WordingError
from lifitutor._wording.first_release import is_terse
from lifitutor._wording.phrases import Article, Cards, Do, If, Lasts, Mark, Remark, Terms, When
from lifitutor._wording.segments import Found
from lifitutor._wording.settling import settled


def assemble(
    run: list[Found], kind: Kind | None, as_old: bool, forks: Forks
) -> list[tuple[Ability, Found]]:
    """Each ability with the words that begin it. Raises `WordingError`."""
    sentences = sentences_of(run)
    card = _facts(sentences, kind is Kind.PROPHECY, as_old, forks)
    card.is_terse = as_old and is_terse([token.key for found in run for token in found.tokens])
    meanings = [each for sentence in sentences for each in every_meaning(sentence)]
    card.has_cases = Mark.OTHERWISE in meanings or any(isinstance(each, If) for each in meanings)
    is_open = False
    for index, sentence in enumerate(sentences):
        card.has_instead = Mark.INSTEAD in every_meaning(sentence)
        if card.has_instead and _is_a_stand_in(sentence):
            raise first_found(sentence).refused("wording-beyond")
        is_heading = all(clause.is_cost for clause in clauses_of(sentence))
        is_last = index + 1 == len(sentences)
        if is_heading and not is_open and (earlier := _headed(card, sentence, is_last)):
            _add_afterwards(earlier, sentence, card)
            continue
        if not (is_open or continues(card, sentence)):
            card.new_draft(first_found(sentence))
        draft = card.drafts[-1]
        SentenceReader(draft, sentence, card).read()
        if is_heading and clauses_of(sentence):
            if (block := take_costs(draft, draft.last_block or draft.root, whole=True)) is None:
                raise first_found(sentence).refused("wording-no-price")
            draft.last_block = block
        is_open = is_heading and draft.timing is not Timing.TO_SUMMON
    made = [(ability, draft) for draft in card.drafts for ability in _finished(draft, card)]
    if card.is_attached and not any(
        e.verb is ATTACH for ability, _ in made for e in nested(ability.effects)
    ):
        made.insert(0, (Ability((Effect(ATTACH, Target()),)), card.drafts[0]))
    made = [(settled(ability, kind), draft) for ability, draft in made]
    for draft in card.drafts:
        for found in draft.remarks:
            check_remark(found, [ability for ability, _ in made])
    _check_staying(sentences, [ability for ability, _ in made], card)
    return [(ability, draft.found) for ability, draft in made]


def _is_a_stand_in(sentence: Sentence) -> bool:
    """ "Summon this in its place" says where, and saves nobody."""
    return any(
        clause.do.effects[0].verb in ("summon", "revive") and tail.says("posto", "place")
        for clause in clauses_of(sentence)
        for tail in clause.tails
    )


def _facts(sentences: list[Sentence], is_prophecy: bool, as_old: bool, forks: Forks) -> CardFacts:
    meanings = [each for sentence in sentences for each in every_meaning(sentence)]
    effects = [effect for each in meanings if isinstance(each, Do) for effect in each.effects]
    is_attached = is_prophecy and (
        any(e.verb is ATTACH for e in effects)
        or any(part is Scope.BEARER for part in parts_of(tuple(meanings)))
    )
    ends_itself = any(
        (e.verb in ("destroy", "sacrifice", "discard") or e.pile is Pile.GRAVE)
        and isinstance(e.target, Cards)
        and (e.target.article is Article.SELF or e.target.scope is Scope.SOURCE)
        for e in effects
    ) and any(isinstance(each, When | If) for each in meanings)
    waits = any(isinstance(each, When) and each.word != "only" for each in meanings)
    repeats = any(
        (
            isinstance(each, Terms)
            and (
                each.stays
                or dict(each.fields).get("timing") in (*RECURRING, Timing.ALWAYS)
                or (dict(each.fields).get("limit") is Limit.TURN and waits)
            )
        )
        or (isinstance(each, Lasts) and each.duration.span is Span.IN_PLAY and each.duration.count)
        for each in meanings
    )
    leads = [meaning_of(sentence[0]) for sentence in sentences]
    is_timed = any(
        isinstance(each, Lasts) and each.duration.span in (Span.TURNS, Span.IN_PLAY)
        for each in leads
    )
    is_trap = any(
        isinstance(each, Terms) and dict(each.fields).get("timing") is Timing.TRAP
        for each in meanings
    )
    stays = is_prophecy and (
        is_attached or repeats or is_timed or (ends_itself and not is_trap and len(sentences) > 1)
    )
    return CardFacts(is_prophecy, as_old, forks, stays, is_attached)


def _headed(card: CardFacts, sentence: Sentence, is_last: bool) -> list[Draft]:
    """The abilities before it of which a sentence with no effect says more."""
    meanings = every_meaning(sentence)
    terms = {
        name: value for each in meanings if isinstance(each, Terms) for name, value in each.fields
    }
    if not card.drafts or terms.get("timing") is Timing.TO_SUMMON:
        return []
    if all(
        isinstance(each, Remark | Mark) or (isinstance(each, Terms) and not each.fields)
        for each in meanings
    ):
        return card.drafts[-1:]
    if any(isinstance(each, Lasts) for each in meanings):
        return card.drafts if card.is_prophecy else card.drafts[-1:]
    usable = [
        draft
        for draft in card.drafts
        if not is_static(draft, card) and draft.timing is not Timing.TO_SUMMON
    ]
    opens = (
        "timing" in terms
        or clauses_of(sentence)
        or any(isinstance(e, When) and e.word != "only" for e in meanings)
    )
    if not is_last and (opens or card.drafts[-1] not in usable):
        return []
    if card.is_prophecy and "limit" not in terms:
        return card.drafts[:1]
    return (usable or card.drafts)[-1:]


def _add_afterwards(drafts: list[Draft], sentence: Sentence, card: CardFacts) -> None:
    for draft in drafts:
        for item in sentence:
            found, meaning = item.found if isinstance(item, Clause) else item, meaning_of(item)
            if isinstance(meaning, Lasts):
                steps = [
                    s for s in draft.root.every_step() if can_last(s.effect) and not s.effect.lasts
                ]
                if steps or draft.timing is not Timing.PLAIN or len(drafts) == 1:
                    cover(draft, found, steps, card)
                continue
            if isinstance(meaning, Mark):
                if meaning not in (Mark.COMMA, Mark.BRACKET, Mark.AND, Mark.COLON):
                    raise found.refused("wording-unfinished")
                continue
            heading = Draft(
                found, type(draft.mentions)(card.is_prophecy, card.forks), terms=draft.terms
            )
            if isinstance(meaning, If):
                item = found._replace(meaning=replace(meaning, word="only"))
                if meaning.word == "if":
                    raise found.refused("wording-unfinished")
            SentenceReader(heading, [item], card).read()
            if heading.root.steps and take_costs(heading, heading.root, whole=True) is None:
                raise found.refused("wording-unfinished")
            draft.conditions += heading.conditions
            draft.costs += heading.costs
            draft.remarks += heading.remarks
            draft.triggers = heading.triggers or draft.triggers


def _finished(draft: Draft, card: CardFacts) -> Iterator[Ability]:
    fields: dict[str, Any] = {name: value for name, (value, _) in draft.terms.items()}
    effects, costs = draft.root.effects(), tuple(step.effect for step in draft.costs)
    if any(not branch for effect in nested(effects) for branch in effect.branches) or not (
        effects or draft.timing in (Timing.TO_SUMMON, Timing.INSTEAD)
    ):
        if not (card.stays and not draft.terms and not effects):
            raise WordingError("wording-unfinished", None)
        return
    if draft.timing is Timing.INSTEAD and not effects and costs:
        effects, costs = costs, ()
    if draft.timing is Timing.INSTEAD and effects == (
        Effect(FORBID, Target(Scope.THIS), ban=Ban.BE_DESTROYED),
    ):
        effects = (Effect(NOTHING),)  # "if it would be destroyed, it is not"
    if shield := _once_a_turn(draft, effects):
        yield Ability((Effect(NOTHING),), timing=Timing.INSTEAD, trigger=shield, **fields)
        return
    if is_static(draft, card):
        fields |= {"timing": Timing.ALWAYS, "costs": costs}
        for held, conditions in statics(effects, draft.conditions, draft):
            yield Ability(held, conditions=conditions, **fields)
        return
    check_passing(draft, card)
    holding = [step for step in draft.root.every_step() if can_last(step.effect)]
    if (
        draft.this_turn
        and draft.timing is Timing.PLAIN
        and "any_time" not in fields
        and _is_for_this_turn(draft, holding)
    ):
        for step in holding:
            step.effect = replace(step.effect, lasts=None)
        effects, fields["timing"] = draft.root.effects(), Timing.THIS_TURN
    if len(draft.triggers) > 1 and "limit" in fields:
        raise draft.terms["limit"][1].refused("wording-beyond")
    for trigger in draft.triggers or (None,):
        ability = Ability(
            effects, costs=costs, conditions=draft.conditions, trigger=trigger, **fields
        )
        yield ability if card.is_old else from_its_zone(ability, draft, card)


def _once_a_turn(draft: Draft, effects: tuple[Effect, ...]) -> Trigger | None:
    """ "Once a turn, it cannot be destroyed" saves it the first time."""
    if draft.terms.keys() != {"limit"} or draft.costs or ":" in draft.found.text:
        return None
    (first, *others), itself = effects, Target(Scope.THIS)
    if others or first != Effect(FORBID, itself, ban=Ban.BE_DESTROYED, sources=first.sources):
        return None
    return Trigger(Occasion.DESTROYED, itself, Player.BOTH, sources=first.sources)


def _is_for_this_turn(draft: Draft, holding: list[Step]) -> bool:
    """Rule 19 is for a card "in this turn", and not for one with such a rider."""
    if any(
        part in (Trait.ATTACKING, Trait.DEFENDING)
        for part in parts_of(draft.root.effects())
        if isinstance(part, Trait)
    ):
        return False  # it is played in a battle
    if any(each.amount.measure is Measure.TURN for each in draft.conditions):
        return False
    deeds = [step for step in draft.root.every_step() if not step.branches and step not in holding]
    return set(holding) <= set(draft.this_turn) and (
        not deeds or (draft.found.says("questo", "this") and draft.found.says("turno", "turn"))
    )


def _check_staying(sentences: list[Sentence], abilities: list[Ability], card: CardFacts) -> None:
    """A card that calls itself lasting must have something that lasts."""
    lasts = any(
        a.turns
        or stays_for(a)
        or a.timing is Timing.TRAP
        or any(e.lasts or e.trigger for e in nested(a.effects))
        for a in abilities
    )
    for sentence in sentences:
        for item in sentence:
            if (
                isinstance(item, Found)
                and isinstance(item.meaning, Terms)
                and item.meaning.stays
                and not lasts
            ):
                raise item.refused("wording-not-lasting")
    if not lasts and (
        draft := next((each for each in card.drafts if each.stays and card.is_prophecy), None)
    ):
        raise draft.found.refused("wording-not-lasting")
