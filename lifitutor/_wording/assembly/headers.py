"""What heads an ability: its timing and its trigger."""

from lifitutor._game.abilities import (
    Amount,
    Condition,
    Piece,
    Scope,
    Target,
    Timing,
    Trigger,
    Whose,
)
from lifitutor._game.terms import Limit, Measure, Occasion, Player, Source, Span, Zone
from lifitutor._game.values import replace
from lifitutor._wording.assembly.drafts import CardFacts, Draft
from lifitutor._wording.assembly.mentions import A_MERCENARY, Mention
from lifitutor._wording.assembly.moments import heard
from lifitutor._wording.assembly.resolving import names_the_opponent
from lifitutor._wording.assembly.sentences import MOMENTS, Clause
from lifitutor._wording.assembly.subjects import Speaker
from lifitutor._wording.grammar.triggers import when_of
from lifitutor._wording.phrases import IMPLIED, IT, ITSELF, Article, Cards, If, Lasts, Tested, When
from lifitutor._wording.segments import Found

_IN_BATTLE = (Source.BATTLE,)
_SINGLY = (Occasion.SUMMONED, Occasion.ATTACKS, Occasion.ATTACKED, Occasion.PLAYED)
_ITS_OWN = (Article.SELF, Article.IMPLIED, Article.IT)


def add_terms(draft: Draft, found: Found) -> None:
    for name, value in found.meaning.fields:
        if name == "conditions":
            draft.conditions += draft.resolver(found).conditions(value)
        elif value is Timing.TRAP:
            _make_a_trap(draft, found, is_explained=len(found.tokens) > 2)
        elif (
            name == "any_time"
            and name in draft.terms
            and len(found.tokens) != len(draft.terms[name][1].tokens)
        ):
            continue  # "at any time, also in the opponent's turn"
        elif value and not (value is Timing.TO_SUMMON is draft.timing):
            draft.set(name, value, found)


def _make_a_trap(draft: Draft, found: Found, is_explained: bool = False) -> None:
    mentions = draft.mentions
    if not (draft.timing is Timing.TRAP and (is_explained or draft.is_explained)):
        draft.set("timing", Timing.TRAP, found)
    draft.is_explained = is_explained
    if mentions.usual is None or mentions.usual is mentions.own:
        mentions.own = Mention(Target(Scope.SOURCE), Cards(piece=Piece.TRAP, plural=False))
        mentions.usual, mentions.is_prophecy = Mention(Target(Scope.THIS), A_MERCENARY), True


def note_lander(draft: Draft, cards: Cards, found: Found) -> None:
    if cards.article is Article.LANDER:
        _under(draft, cards, found)


def _is_narrowed(cards: Cards) -> bool:
    return cards.whose is not Whose.ANY or bool(cards.kind or cards.filters)


def _under(draft: Draft, cards: Cards, found: Found) -> None:
    """A trap goes off only under such mercenaries."""
    if draft.timing is not Timing.TRAP and any(s.effect.verb == "annul" for s in draft.root.steps):
        raise found.refused()  # it has landed on what is annulled
    _make_a_trap(draft, found, is_explained=True)
    assert draft.mentions.usual is not None
    if cards.whose is Whose.THEIR:
        if not names_the_opponent(found.text):
            raise found.refused()
        cards = replace(cards, whose=Whose.ENEMY)
    if _is_narrowed(cards):
        anyone = replace(cards, scope=Scope.ALL, article=Article.NONE, piece=Piece.MERCENARY)
        triggers = (Trigger(Occasion.LANDS, draft.resolver(found).described(anyone)),)
        if not draft.is_empty and triggers != draft.triggers:
            raise found.refused("wording-partial")
        draft.triggers, draft.mentions.usual.cards = (
            triggers,
            replace(A_MERCENARY, whose=cards.whose),
        )


def add_trigger(draft: Draft, found: Found, card: CardFacts) -> If | None:
    """Gives a condition instead, where a trap does one thing to some and another to others."""
    when: When = found.meaning
    first, mentions = when.triggers[0], draft.mentions
    subject = first.subject if isinstance(first.subject, Cards) else None
    if subject and first.zone is Zone.THOSE:
        is_a_case = when.word == "if" and card.has_cases and _is_narrowed(subject)
        _under(draft, IMPLIED if is_a_case else subject, found)
        assert mentions.usual is not None
        mentions.subject = mentions.tell(mentions.usual)
        draft.speaker = Speaker(mentions.usual, "clause")
        test = Cards(whose=subject.whose, kind=subject.kind, filters=subject.filters)
        return (
            If((Condition(Amount(Measure.CARDS, Tested(Scope.ALL, test=test))),))
            if is_a_case
            else None
        )
    if when.nth > 1:
        raise found.refused("wording-beyond")
    if when.word == "first" or not when.nth:
        draft.set("limit", Limit.TURN if found.says("turno", "turn") else Limit.GAME, found)
    if (
        subject
        and subject.article in _ITS_OWN
        and first.occasion in (Occasion.PLAYED, Occasion.ENTERS)
    ):
        if mentions.is_prophecy and (mentions.usual is None or draft.timing is Timing.TRAP):
            return None  # which is when any prophecy or trap works
        if first.occasion is Occasion.PLAYED:
            when = replace(when, triggers=(replace(first, occasion=Occasion.SUMMONED),))
    draft.triggers = tuple(
        heard(draft, found, each, tells=each is when.triggers[-1]) for each in when.triggers
    )
    draft.conditions += when.conditions
    if draft.timing is Timing.ALWAYS:
        del draft.terms["timing"]
    draft.set("timing", _timing(draft, found, when, card), found)
    is_once = draft.timing is Timing.ONLY_WHEN or "limit" in draft.terms
    if subject and subject.is_several and first.occasion not in _SINGLY and not is_once:
        raise found.refused("wording-beyond")
    return None


def opening_moment(draft: Draft, found: Found, card: CardFacts) -> Found:
    """A text that opens "at the start of your turn" means each; "after 3 turns" is from now on."""
    when: When = found.meaning
    trigger = when.triggers[0]
    if trigger.occasion not in MOMENTS or draft.is_at_will or draft.terms:
        return found
    if not card.is_prophecy:
        if when.word == "next" and found.says("dopo", "tra", "fra", "after", "in"):
            entering = When((Trigger(Occasion.ENTERS, ITSELF),), "whenever")
            add_trigger(draft, found._replace(meaning=entering), card)
        return found
    if when.word != "when" or card.stays or trigger.by not in (Player.YOU, Player.OPPONENT):
        return found
    if trigger.occasion is Occasion.TURN_STARTS or card.forks.pick(found, True, False):
        return found._replace(meaning=replace(when, word="whenever"))
    return found


def _timing(draft: Draft, found: Found, when: When, card: CardFacts) -> Timing:
    subject = draft.triggers[0].subject
    is_its_own = subject is not None and subject.scope in (Scope.SOURCE, Scope.BEARER)
    is_played = card.is_prophecy and not (card.stays or is_its_own or "zone" in draft.terms)
    occasions = {each.occasion for each in draft.triggers}
    if card.has_instead and occasions == {Occasion.LOSES}:
        draft.triggers = tuple(
            replace(t, occasion=Occasion.DESTROYED, sources=_IN_BATTLE) for t in draft.triggers
        )
    elif not (when.word == "would" or (card.has_instead and occasions == {Occasion.DESTROYED})):
        waits = when.word == "only" or (is_played and when.word != "whenever")
        return Timing.ONLY_WHEN if waits else Timing.WHEN
    for mention in draft.mentions.said:
        mention.is_away = False
    if is_played:
        draft.set("zone", Zone.HAND, found)
    return Timing.INSTEAD


def note_what_it_brings(draft: Draft, clause: Clause, card: CardFacts) -> None:
    """ "Whoever attacks it is blocked" has a trigger in its subject."""
    do, found = clause.do, clause.found
    cards = do.subject if isinstance(do.subject, Cards) else do.effects[0].target
    if do.on_entering and not (isinstance(cards, Cards) and cards.brings):
        _as_it_enters(draft, clause, card)
        return
    if not isinstance(cards, Cards) or cards.brings is None:
        return
    if cards.scope is Scope.TRIGGERING:
        holds = do.stative and not clause.trailed_by(Lasts)
        if draft.triggers or not draft.is_empty or holds or cards is not do.subject:
            raise found.refused("wording-beyond")
        add_trigger(draft, found._replace(meaning=When((cards.brings,), "whenever")), card)
        clause.do = replace(do, subject=Cards(Scope.TRIGGERING))
        return
    if draft.triggers or draft.timing is not Timing.PLAIN:
        if _is_narrowed(cards) or not draft.triggers:
            raise found.refused("wording-beyond")
        return
    if not draft.is_empty or draft.mentions.usual is None:
        raise found.refused()
    other = (
        replace(cards, scope=Scope.ALL, article=Article.NONE, brings=None)
        if _is_narrowed(cards)
        else None
    )
    trigger = replace(cards.brings, subject=IT, other=other)
    if trigger.occasion is Occasion.FIGHTS and not all(effect.verb.holds for effect in do.effects):
        trigger = replace(trigger, occasion=Occasion.FOUGHT)
    if card.has_instead and trigger.occasion is Occasion.WINS:
        raise found.refused("wording-beyond")
    add_trigger(draft, found._replace(meaning=when_of("whenever", (trigger,))), card)
    rival = Cards(Scope.OPPOSING, piece=Piece.MERCENARY)
    clause.do = (
        replace(do, subject=rival)
        if cards is do.subject
        else replace(do, effects=(replace(do.effects[0], target=rival), *do.effects[1:]))
    )


def _as_it_enters(draft: Draft, clause: Clause, card: CardFacts) -> None:
    do, found = clause.do, clause.found
    if draft.triggers or not draft.is_empty:
        raise found.refused("wording-beyond")
    subject = do.subject if isinstance(do.subject, Cards) else ITSELF
    if subject.article is Article.THE and subject.plural:
        subject = replace(subject, scope=Scope.ALL, article=Article.NONE)
        clause.do = replace(do, subject=Cards(Scope.TRIGGERING))
    add_trigger(
        draft, found._replace(meaning=When((Trigger(Occasion.ENTERS, subject),), "whenever")), card
    )


def begins_anew(draft: Draft, clause: Clause) -> bool:
    """What an attached card gives its bearer is an ability of its own."""
    if not any(step.effect.verb == "attach" for step in draft.root.steps):
        return False
    spans = {tail.meaning.duration.span for tail in clause.trailed_by(Lasts)}
    holds = clause.do.stative or all(effect.verb.holds for effect in clause.do.effects)
    return holds and spans <= {Span.IN_PLAY}
