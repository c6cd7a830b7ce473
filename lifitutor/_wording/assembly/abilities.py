"""Divides a text's sentences among abilities, and finishes each."""

from collections.abc import Iterator
from typing import Any

from lifitutor._effects.attach import ATTACH
from lifitutor._effects.branch import IF, NOTHING
from lifitutor._effects.forbid import FORBID
from lifitutor._game.abilities import (
    EVENTS,
    RECURRING,
    Ability,
    Condition,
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
from lifitutor._game.terms import Ban, Compare, Limit, Measure, Occasion, Player, Span, Zone
from lifitutor._game.values import replace
from lifitutor._wording.assembly.blocks import Step
from lifitutor._wording.assembly.body import SentenceReader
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
    is_a_moment,
    is_of_chance,
    looks_back,
    meaning_of,
    measures_of,
    sentences_of,
)
from lifitutor._wording.errors import WordingError
from lifitutor._wording.first_release import is_terse
from lifitutor._wording.logic import opposite
from lifitutor._wording.phrases import Article, Cards, Do, If, Lasts, Mark, Remark, Terms, When
from lifitutor._wording.segments import Found
from lifitutor._wording.settling import settled

_SELF = (Scope.THIS, Scope.SOURCE)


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
        is_heading = all(clause.is_cost for clause in clauses_of(sentence))
        is_last = index + 1 == len(sentences)
        if is_heading and not is_open and (earlier := _headed(card, sentence, is_last)):
            _add_afterwards(earlier, sentence, card)
            continue
        if not (is_open or _continues(card, sentence)):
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


def _facts(sentences: list[Sentence], is_prophecy: bool, as_old: bool, forks: Forks) -> CardFacts:
    meanings = [each for sentence in sentences for each in every_meaning(sentence)]
    effects = [effect for each in meanings if isinstance(each, Do) for effect in each.effects]
    is_attached = is_prophecy and (
        any(e.verb is ATTACH for e in effects)
        or any(part is Scope.BEARER for part in parts_of(tuple(meanings)))
    )
    ends_itself = any(
        e.verb in ("destroy", "sacrifice", "discard")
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
        if not _is_static(draft, card) and draft.timing is not Timing.TO_SUMMON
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


def _has_heading(sentence: Sentence, card: CardFacts) -> bool:
    for item in sentence:
        meaning = meaning_of(item)
        if isinstance(item, Clause):
            if not all(
                e.verb in ("discard", "sacrifice", "erase", "send", "exhaust")
                for e in item.do.effects
            ):
                break
            if any(isinstance(tail.meaning, Terms) and tail.meaning.fields for tail in item.tails):
                return True
        elif (
            meaning in (Mark.COLON, Mark.IN_ORDER_TO, Mark.AT_WILL)
            and (
                meaning is Mark.AT_WILL
                or any(isinstance(each, Clause) for each in sentence[: sentence.index(item)])
            )
        ) or (isinstance(meaning, Terms) and meaning.fields):
            return True
        elif meaning is Mark.COLON and isinstance(lead := meaning_of(sentence[0]), Lasts | If):
            return not card.is_prophecy or isinstance(lead, Lasts) or lead.word == "only"
        elif isinstance(meaning, When) and not is_a_moment(meaning):
            is_about_those = any(
                isinstance(t.subject, Cards) and t.subject.article is Article.THAT
                for t in meaning.triggers
            )
            is_timed = isinstance(meaning_of(sentence[0]), Lasts) and meaning_of(
                sentence[0]
            ).duration.span not in (Span.TURNS, Span.IN_PLAY)  # type: ignore[attr-defined]
            is_its = (
                card.is_prophecy
                and not card.stays
                and any(
                    isinstance(t.subject, Cards)
                    and t.subject.article in (Article.IMPLIED, Article.IT)
                    and t.occasion is not Occasion.DISCARDED
                    and t.zone is None
                    for t in meaning.triggers
                )
                and bool(card.drafts[-1].mentions.said)
                and Mark.COLON not in map(meaning_of, sentence)
            )
            return (
                card.is_attached
                or card.is_old
                or not (
                    is_about_those or is_timed or is_its or Mark.LATER in map(meaning_of, sentence)
                )
            )
    return any(
        isinstance(tail.meaning, Terms) and "timing" in dict(tail.meaning.fields)
        for clause in clauses_of(sentence)
        for tail in clause.tails
    )


def _continues(card: CardFacts, sentence: Sentence) -> bool:
    if not card.drafts:
        return False
    draft, first = card.drafts[-1], meaning_of(sentence[0])
    if draft.timing is Timing.TO_SUMMON:
        return False
    is_dependent = isinstance(first, If) and (
        is_of_chance(first) or Measure.DONE in measures_of(first)
    )
    if is_dependent or first in (Mark.THEN, Mark.OTHERWISE, Mark.OR, Mark.INSTEAD):
        return True
    if card.is_old or _has_heading(sentence, card):
        return False
    if isinstance(first, If) and card.has_instead:
        return True
    clauses, is_anaphoric = clauses_of(sentence), looks_back(sentence, card.is_prophecy)
    is_anaphoric = (
        is_anaphoric and any(not each.is_itself or card.is_prophecy for each in draft.mentions.said)
    ) or (
        bool(
            measures_of(tuple(every_meaning(sentence)))
            & {Measure.RESULT, Measure.HEADS, Measure.THAT_MANY}
        )
        and looks_back(sentence, False)
    )
    lengths = {
        each.duration.span for each in every_meaning(sentence) if isinstance(each, Lasts)
    } - {Span.IN_PLAY}
    is_state = all(
        c.do.stative
        or (
            c.do.of_card
            and all(e.verb in ("give_attack", "give_defence") for e in c.do.effects)
            and (card.stays or not card.is_prophecy)
        )
        for c in clauses
    )
    if _is_static(draft, card) or (card.is_attached and is_state and not lengths):
        return False
    if (
        is_state
        and not lengths
        and not (
            is_anaphoric
            and (card.is_prophecy or any(isinstance(c.do.subject, Cards) for c in clauses))
        )
    ):
        return False
    if isinstance(first, When) and is_a_moment(first):
        return (
            is_anaphoric
            or (first.word == "next" and draft.timing not in RECURRING)
            or (card.is_prophecy and not card.stays)
        )
    if is_anaphoric:
        return True
    may = clauses[0].do.may and not clauses[0].do.stative
    if not card.is_prophecy and may and draft.is_chosen:
        return False
    if (not card.is_prophecy and may) or (
        card.is_prophecy and draft.timing in (*RECURRING, Timing.WHEN) and not isinstance(first, If)
    ):
        ends_itself = all(
            isinstance(e.target, Cards) and e.target.article is Article.SELF
            for c in clauses
            for e in c.do.effects
        )
        return not (ends_itself and card.is_prophecy) and card.forks.pick(
            clauses[0].found, True, False
        )
    return True


def _is_static(draft: Draft, card: CardFacts) -> bool:
    """Whether it says how things are while the card is in play."""
    if draft.timing is Timing.ALWAYS:
        return True
    if (
        draft.timing is not Timing.PLAIN
        or draft.costs
        or draft.is_at_will
        or draft.terms.keys() - {"zone"}
    ):
        return False
    effects = [step.effect for step in draft.root.every_step() if step.effect.verb is not IF]
    spans = {effect.lasts and effect.lasts.span for effect in effects}
    if (
        not effects
        or not all(e.verb.holds or e.verb == "by_hand" for e in effects)
        or not spans <= {None, Span.IN_PLAY}
    ):
        return False
    if spans == {Span.IN_PLAY} and (
        card.is_old or "deed" not in draft.manners or draft.found.says("finche", "while", "as")
    ):
        return True
    if any(
        each and each.scope not in (Scope.ALL, Scope.BEARER, Scope.OPPOSING, *_SELF)
        for e in effects
        for each in (e.target, e.other)
    ):
        return False
    if card.is_old and (draft.manners != {"state"} or not any(effect.target for effect in effects)):
        return False
    if card.is_prophecy and any(_is_while(found) for found, _ in draft.whiles):
        return True
    if card.is_prophecy and not card.stays:
        return draft.manners == {"state"} and not any(map(_is_for_a_turn, effects))
    is_a_ban = card.stays and all(effect.ban for effect in effects)
    is_given = card.is_attached and card.drafts[0] is not draft
    return "deed" not in draft.manners or is_a_ban or is_given


def _is_while(found: Found) -> bool:
    return found.says("finche", "while", "long", "fintanto", "fintantoche")


def _is_for_a_turn(effect: Effect) -> bool:
    """On a prophecy, "you roll a die more" is for now, and "you may hold 6 cards" stays."""
    stays = effect.target or effect.stat in (None, "hand_limit", "summons", "prophecies")
    return not stays or effect.stat == "battles"


def _statics(
    effects: tuple[Effect, ...], conditions: tuple[Condition, ...], draft: Draft
) -> Iterator[tuple[tuple[Effect, ...], tuple[Condition, ...]]]:
    """The effects that always hold, by the conditions under which they do."""
    if plain := tuple(replace(effect, lasts=None) for effect in effects if effect.verb is not IF):
        yield plain, conditions
    for effect in effects:
        if effect.verb is IF:
            yield from _statics(effect.branches[0], conditions + effect.conditions, draft)
            if len(effect.branches) > 1:
                if (denied := opposite(effect.conditions)) is None:
                    raise draft.found.refused("wording-beyond")
                yield from _statics(effect.branches[1], conditions + denied, draft)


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
    if shield := _once_a_turn(draft, effects):
        yield Ability((Effect(NOTHING),), timing=Timing.INSTEAD, trigger=shield, **fields)
        return
    if _is_static(draft, card):
        fields |= {"timing": Timing.ALWAYS, "costs": costs}
        for holding, conditions in _statics(effects, draft.conditions, draft):
            yield Ability(holding, conditions=conditions, **fields)
        return
    _check_passing(draft, card)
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
        yield ability if card.is_old else _from_its_zone(ability, draft, card)


def _once_a_turn(draft: Draft, effects: tuple[Effect, ...]) -> Trigger | None:
    """ "Once a turn, it cannot be destroyed" saves it the first time."""
    if draft.terms.keys() != {"limit"} or draft.costs or ":" in draft.found.text:
        return None
    (first, *others), itself = effects, Target(Scope.THIS)
    if others or first != Effect(FORBID, itself, ban=Ban.BE_DESTROYED, sources=first.sources):
        return None
    return Trigger(Occasion.DESTROYED, itself, Player.BOTH, sources=first.sources)


def _check_passing(draft: Draft, card: CardFacts) -> None:
    """Refuses what reads as always holding, in an ability that would only act once."""
    for found, block in draft.whiles:
        holding = [step.effect for step in block.steps if can_last(step.effect)]
        trails = found.excerpt.start > draft.found.excerpt.start
        if _is_while(found) and holding and (trails or any(effect.lasts for effect in holding)):
            raise found.refused("wording-beyond")
    is_a_state = draft.manners == {"state"} and not any(
        step.effect.lasts for step in draft.root.every_step()
    )
    is_unheaded = draft.timing is Timing.PLAIN and not (draft.costs or ":" in draft.found.text)
    if is_a_state and is_unheaded and not (card.is_prophecy or card.is_old or draft.this_turn):
        raise draft.found.refused("wording-beyond")


def _is_for_this_turn(draft: Draft, holding: list[Step]) -> bool:
    """Rule 19 is for a card "in this turn", and not for one with such a rider."""
    deeds = [step for step in draft.root.every_step() if not step.branches and step not in holding]
    return set(holding) <= set(draft.this_turn) and (
        not deeds or (draft.found.says("questo", "this") and draft.found.says("turno", "turn"))
    )


def _from_its_zone(ability: Ability, draft: Draft, card: CardFacts) -> Ability:
    """A card that discards or summons itself must be in the hand, and one that revives itself in the grave."""
    subject = ability.trigger and ability.trigger.subject
    is_its_own_event = ability.timing in (*EVENTS, Timing.TRAP, Timing.TO_SUMMON) or (
        subject and subject.scope in _SELF
    )
    if (
        card.stays
        and ability.limit is Limit.TURN
        and ability.timing is Timing.PLAIN
        and not ability.zone
    ):
        return replace(ability, zone=Zone.PLAY)
    if (zone := draft.mentions.own_zone) and not is_its_own_event:
        if zone is Zone.DECK or ability.zone not in (None, zone):
            raise draft.found.refused("wording-beyond")
        ability = replace(ability, zone=zone) if not ability.conditions else ability
    if ability.zone or is_its_own_event or (card.is_prophecy and card.stays):
        return ability
    if (
        len(ability.effects) == 1
        and ability.effects[0].verb is IF
        and len(ability.effects[0].branches) == 1
        and not ability.costs
    ):
        ability = replace(
            ability,
            effects=ability.effects[0].branches[0],
            conditions=ability.conditions + ability.effects[0].conditions,
        )
    for test in ability.conditions:
        where = test.amount.target
        if (
            where
            and where.scope in _SELF
            and where.zone in (Zone.HAND, Zone.GRAVE)
            and test.compare is Compare.AT_LEAST
        ):
            return replace(
                ability,
                zone=where.zone,
                conditions=tuple(each for each in ability.conditions if each is not test),
            )
    first = next(
        (
            e
            for e in nested((*ability.costs, *ability.effects))
            if e.target and e.target.scope is (Scope.SOURCE if card.is_prophecy else Scope.THIS)
        ),
        None,
    )
    if first is None or first.target is None:
        return ability
    zone = draft.mentions.own_zone or {
        "discard": Zone.HAND,
        "summon": Zone.HAND,
        "reveal": Zone.HAND,
        "revive": Zone.GRAVE,
        "recover": Zone.GRAVE,
    }.get(first.verb)
    return replace(ability, zone=zone) if zone in (Zone.HAND, Zone.GRAVE) else ability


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
