"""Whether a sentence goes on with the ability before it, or begins another."""

from lifitutor._effects.bonus import BONUS_VERBS
from lifitutor._game.abilities import (
    RECURRING,
    Timing,
    Trigger,
)
from lifitutor._game.terms import Measure, Occasion, Span
from lifitutor._wording.assembly.drafts import CardFacts, Draft
from lifitutor._wording.assembly.sentences import (
    PRICES,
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
)
from lifitutor._wording.assembly.statics import is_static
from lifitutor._wording.phrases import IT, Article, Cards, Do, If, Lasts, Mark, Terms, When

_NUMBERS = {Measure.RESULT, Measure.HEADS, Measure.THAT_MANY, Measure.SQUARE}


def continues(card: CardFacts, sentence: Sentence) -> bool:
    if not card.drafts or card.drafts[-1].timing is Timing.TO_SUMMON:
        return False
    draft, first = card.drafts[-1], meaning_of(sentence[0])
    is_dependent = isinstance(first, If) and (
        is_of_chance(first) or Measure.DONE in measures_of(first)
    )
    if is_dependent or first in (Mark.THEN, Mark.OTHERWISE, Mark.OR, Mark.INSTEAD):
        return True
    if card.is_old or _has_heading(sentence, card):
        return False
    if isinstance(first, If) and card.has_instead:
        return True
    if isinstance(first, If) and first_found(sentence).says("era", "erano", "was", "were"):
        return True
    is_anaphoric = _is_anaphoric(sentence, draft, card)
    if is_static(draft, card) or _is_a_state(sentence, card, is_anaphoric):
        return False
    if isinstance(first, When) and is_a_moment(first):
        is_once = first.word == "next" and draft.timing not in RECURRING
        return is_anaphoric or is_once or (card.is_prophecy and not card.stays)
    return is_anaphoric or _is_a_further_effect(sentence, draft, card)


def _is_anaphoric(sentence: Sentence, draft: Draft, card: CardFacts) -> bool:
    """It speaks of cards, or of a number, that came up before."""
    has_cards = any(card.is_prophecy or not each.is_itself for each in draft.mentions.said)
    subject = next((clause.do.subject for clause in clauses_of(sentence)), None)
    if isinstance(subject, Cards) and subject.article is Article.IT and not card.is_prophecy:
        has_cards = any(not e.is_itself and e.answers_to(subject) for e in draft.mentions.said)
    if has_cards and looks_back(sentence, card.is_prophecy):
        return True
    measures = measures_of(tuple(every_meaning(sentence)))
    return bool(measures & _NUMBERS) and looks_back(sentence, False)


def _is_a_state(sentence: Sentence, card: CardFacts, is_anaphoric: bool) -> bool:
    spans = {each.duration.span for each in every_meaning(sentence) if isinstance(each, Lasts)}
    clauses, stays = (
        [clause.do for clause in clauses_of(sentence)],
        card.stays or not card.is_prophecy,
    )
    if spans - {Span.IN_PLAY} or not all(
        do.stative or (stays and _is_a_bonus(do)) for do in clauses
    ):
        return False
    last = card.drafts[-1].last_steps[-1:]
    has_come = any(step.effect.verb in ("revive", "summon", "take_control") for step in last)
    is_of_those = card.is_prophecy or any(
        isinstance(do.subject, Cards) or (has_come and do.effects[0].target == IT) for do in clauses
    )
    return card.is_attached or not (is_anaphoric and is_of_those)


def _is_a_bonus(do: Do) -> bool:
    return bool(do.of_card) and all(e.verb in BONUS_VERBS for e in do.effects)


def _is_a_further_effect(sentence: Sentence, draft: Draft, card: CardFacts) -> bool:
    clauses = clauses_of(sentence)
    if not card.is_prophecy:
        may = clauses[0].do.may and not clauses[0].do.stative
        return not may or (not draft.is_chosen and card.forks.pick(clauses[0].found, True, False))
    if draft.timing not in (*RECURRING, Timing.WHEN) or isinstance(meaning_of(sentence[0]), If):
        return True
    targets = [effect.target for clause in clauses for effect in clause.do.effects]
    ends_itself = all(isinstance(each, Cards) and each.article is Article.SELF for each in targets)
    return not ends_itself and card.forks.pick(clauses[0].found, True, False)


def _has_heading(sentence: Sentence, card: CardFacts) -> bool:
    lead, has_price = meaning_of(sentence[0]), False
    for at, item in enumerate(sentence):
        meaning = meaning_of(item)
        if isinstance(item, Clause):
            if not all(effect.verb in PRICES for effect in item.do.effects):
                break
            if any(tail.meaning.fields for tail in item.trailed_by(Terms)):
                return True
            cards = item.do.effects[0].target
            if (
                item.do.may
                and not card.is_prophecy
                and not at
                and Mark.SEMICOLON in map(meaning_of, sentence)
            ):
                return True  # "cost; effect"
            if isinstance(cards, Cards) and cards.article is Article.SELF and cards.zone:
                return True  # it is used from there
            has_price = True
        elif (
            (has_price and meaning in (Mark.COLON, Mark.IN_ORDER_TO))
            or meaning is Mark.AT_WILL
            or (isinstance(meaning, Terms) and meaning.fields)
        ):
            return True
        elif meaning is Mark.COLON and isinstance(lead, Lasts | If):
            return not card.is_prophecy or isinstance(lead, Lasts) or lead.word == "only"
        elif isinstance(meaning, When) and not is_a_moment(meaning):
            is_later = Mark.LATER in map(meaning_of, sentence[:at])
            return card.is_attached or not (is_later or _waits(meaning, sentence, card))
    tails = [tail for clause in clauses_of(sentence) for tail in clause.trailed_by(Terms)]
    return any("timing" in dict(tail.meaning.fields) for tail in tails)


def _waits(when: When, sentence: Sentence, card: CardFacts) -> bool:
    """The trigger is of a delayed effect: about "that card", or for this turn only."""
    lead = meaning_of(sentence[0])
    if isinstance(lead, Lasts) and lead.duration.span not in (Span.TURNS, Span.IN_PLAY):
        return True
    if any(_article(each) is Article.THAT for each in when.triggers):
        return True
    if not card.is_prophecy or card.stays or Mark.COLON in map(meaning_of, sentence):
        return False
    return bool(card.drafts[-1].mentions.said) and any(
        _article(each) in (Article.IMPLIED, Article.IT)
        and each.occasion is not Occasion.DISCARDED
        and each.zone is None
        for each in when.triggers
    )


def _article(trigger: Trigger) -> Article | None:
    return trigger.subject.article if isinstance(trigger.subject, Cards) else None
