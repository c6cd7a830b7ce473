"""What heads an ability: its timing, its trigger, and a length that covers all of it."""

from dataclasses import dataclass, field

from lifitutor._game.abilities import (
    RECURRING,
    Duration,
    Piece,
    Scope,
    Target,
    Timing,
    Trigger,
    Whose,
)
from lifitutor._game.terms import Occasion, Player, Span, Zone
from lifitutor._game.values import replace
from lifitutor._wording.assembly.blocks import Step
from lifitutor._wording.assembly.drafts import Draft
from lifitutor._wording.assembly.durations import give_length
from lifitutor._wording.assembly.forks import Forks
from lifitutor._wording.assembly.mentions import A_MERCENARY, BATTLES, Mention, Mentions
from lifitutor._wording.assembly.resolving import Resolver
from lifitutor._wording.assembly.sentences import MOMENTS, Clause, is_a_moment
from lifitutor._wording.assembly.subjects import Speaker, is_a_players
from lifitutor._wording.conjugation import Voice
from lifitutor._wording.phrases import Article, Cards, Doing, Lasts, When
from lifitutor._wording.segments import Found

__all__ = ["is_a_players"]
_OF_A_PROPHECY = (
    Occasion.DESTROYED,
    Occasion.DISCARDED,
    Occasion.BURIED,
    Occasion.DRAWN,
    Occasion.LEAVES,
    Occasion.ANNULLED,
    Occasion.PLAYED,
    Occasion.SUMMONED,
    Occasion.SACRIFICED,
    Occasion.ENTERS,
    Occasion.RETURNED,
)


@dataclass
class CardFacts:
    """What holds for all of a text. `is_old` is whether it is taken as release 1.0.0 took it."""

    is_prophecy: bool
    is_old: bool
    forks: Forks
    stays: bool = False
    is_attached: bool = False
    is_terse: bool = False
    has_instead: bool = False
    drafts: list[Draft] = field(default_factory=list)

    def new_draft(self, found: Found) -> Draft:
        mentions = Mentions(self.is_prophecy, self.forks)
        if self.is_attached and (self.drafts or not found.says("assegna", "attach")):
            mentions.usual = Mention(Target(Scope.BEARER), A_MERCENARY)
        self.drafts.append(Draft(found, mentions))
        return self.drafts[-1]


def add_terms(draft: Draft, found: Found) -> None:
    for name, value in found.meaning.fields:
        if name == "conditions":
            draft.conditions += Resolver(draft.mentions, found).conditions(value)
        elif value is Timing.TRAP:
            _make_a_trap(draft, found)
        elif value and not (value is Timing.TO_SUMMON is draft.timing):
            draft.set(name, value, found)


def _make_a_trap(draft: Draft, found: Found, is_explained: bool = False) -> None:
    mentions = draft.mentions
    if not (draft.timing is Timing.TRAP and (is_explained or draft.is_explained)):
        draft.set("timing", Timing.TRAP, found)
    draft.is_explained = is_explained
    if mentions.usual is None or mentions.usual is mentions.own:
        mentions.own = Mention(Target(Scope.SOURCE), Cards(piece=Piece.TRAP, plural=False))
        mentions.usual = Mention(Target(Scope.THIS), A_MERCENARY)
        mentions.is_prophecy = True


def note_lander(draft: Draft, cards: Cards, found: Found) -> None:
    if cards.article is Article.LANDER:
        _under(draft, cards, found)


def _under(draft: Draft, cards: Cards, found: Found) -> None:
    """A trap goes off only under such mercenaries."""
    _make_a_trap(draft, found, is_explained=True)
    mentions = draft.mentions
    assert mentions.usual is not None
    if cards.whose is not Whose.ANY or cards.kind or cards.filters:
        if not draft.is_empty:
            raise found.refused("wording-partial")
        anyone = replace(cards, scope=Scope.ALL, article=Article.NONE, piece=Piece.MERCENARY)
        draft.triggers = (Trigger(Occasion.LANDS, Resolver(mentions, found).described(anyone)),)
        mentions.usual.cards = replace(A_MERCENARY, whose=cards.whose)


def is_for_later(
    draft: Draft, when: When, lasts: Found | None, says_so: bool, card: CardFacts
) -> bool:
    """Whether a trigger belongs to an effect, and does not head the ability."""
    if says_so or when.word == "next" or not draft.is_empty or draft.costs:
        return when.word not in ("only", "would") or says_so
    if draft.timing is not Timing.PLAIN:
        is_landing = when.triggers[0].zone is Zone.THOSE
        return (
            draft.timing is not Timing.ALWAYS
            and not is_landing
            and (is_a_moment(when) or lasts is not None)
        )
    if lasts is not None:
        span = lasts.meaning.duration.span
        heads = span is Span.TURNS and (card.is_prophecy or card.is_old)
        return span is not Span.IN_PLAY and not heads and when.word != "would"
    return is_a_moment(when) and card.is_prophecy and not card.stays


def heard(
    draft: Draft, found: Found, said: Trigger, is_later: bool = False, tells: bool = True
) -> tuple[Trigger, Speaker | None]:
    mentions, subject = draft.mentions, said.subject
    if (
        isinstance(said, Doing)
        and said.doer is None
        and not found.voice & (Voice.FIRST | Voice.SECOND)
    ):
        raise found.refused()
    if said.occasion in MOMENTS and said.by is Player.ACTIVE:
        said = replace(said, by=Player.BOTH if is_later else Player.YOU)
    if (
        isinstance(subject, Cards)
        and subject.article in (Article.IMPLIED, Article.IT)
        and not is_later
    ):
        is_prophecys = mentions.usual is None or (mentions.is_prophecy and subject.feminine)
        if is_prophecys and said.occasion not in _OF_A_PROPHECY:
            raise found.refused("wording-mercenary-only")
        trails = found.meaning.trails
        picks = trails and [
            c
            for e in trails.effects
            for c in (e.target, trails.subject)
            if isinstance(c, Cards)
            and c.article is Article.NONE
            and not c.plural
            and e.verb not in ("draw", "discard")
        ]
        if trails and (picks or trails.effects[0].only):
            raise found.refused()
        own = mentions.own if is_prophecys or mentions.usual is None else mentions.usual
        subject = replace(subject, scope=own.target.scope, article=None)
        said = replace(said, subject=subject)
    trigger = Resolver(mentions, found).trigger(said)
    if not tells:
        return trigger, None
    those = mentions.those
    mentions.hear(
        trigger,
        subject if isinstance(subject, Cards) else None,
        said.other if isinstance(said.other, Cards) else None,
    )
    mentions.those = those or mentions.those
    doer = said.doer if isinstance(said, Doing) else trigger.by if trigger.subject is None else None
    if isinstance(said, Doing) or trigger.subject is None:
        mentions.subject = None
    if doer in (None, Player.YOU) or (
        doer is Player.BOTH
        and trigger.occasion in MOMENTS
        and not found.says("giocatore", "player")
    ):
        return trigger, Speaker(mentions.subject, "trigger") if mentions.subject else None
    if doer is Player.BOTH:
        doer = Player.ACTIVE if trigger.occasion in MOMENTS else Player.OWNER
    mentions.player = doer
    return trigger, Speaker(doer, "trigger")


def add_trigger(draft: Draft, found: Found, card: CardFacts) -> Speaker | None:
    when: When = found.meaning
    first, mentions = when.triggers[0], draft.mentions
    if first.zone is Zone.THOSE and isinstance(first.subject, Cards):
        _under(draft, first.subject, found)
        assert mentions.usual is not None
        mentions.subject = mentions.tell(mentions.usual)
        return Speaker(mentions.usual, "clause")
    if when.nth > 1:
        raise found.refused("wording-beyond")
    if (
        first.occasion is Occasion.PLAYED
        and isinstance(first.subject, Cards)
        and first.subject.article in (Article.SELF, Article.IMPLIED, Article.IT)
    ):
        if mentions.is_prophecy:
            return None  # which is when any prophecy works
        when = replace(when, triggers=(replace(first, occasion=Occasion.SUMMONED),))
    told = [heard(draft, found, each, tells=each is when.triggers[-1]) for each in when.triggers]
    draft.triggers = tuple(trigger for trigger, _ in told)
    draft.conditions += when.conditions
    subject = draft.triggers[0].subject
    is_its_own = subject is not None and subject.scope in (Scope.SOURCE, Scope.BEARER)
    is_destroyed = all(each.occasion is Occasion.DESTROYED for each in draft.triggers)
    if when.word == "would" or (card.has_instead and is_destroyed):
        timing = Timing.INSTEAD
        for mention in mentions.said:
            mention.is_away = False
        if card.is_prophecy and not (card.stays or is_its_own or "zone" in draft.terms):
            draft.set("zone", Zone.HAND, found)
    elif when.word == "only" or (
        card.is_prophecy
        and when.word != "whenever"
        and not (card.stays or is_its_own or "zone" in draft.terms)
    ):
        timing = Timing.ONLY_WHEN
    else:
        timing = Timing.WHEN
    if draft.timing is Timing.ALWAYS:
        del draft.terms["timing"]
    draft.set("timing", timing, found)
    return told[-1][1]


def is_a_heading(draft: Draft, found: Found, card: CardFacts) -> bool:
    """Takes a length before a colon as the whole ability's, where it can be."""
    lasts: Lasts = found.meaning
    span = lasts.duration.span
    if span is Span.TURNS:
        draft.set("turns", lasts.duration.count, found)
    elif lasts.this_turn and (
        card.is_old or (draft.timing is Timing.PLAIN and "any_time" not in draft.terms)
    ):
        draft.set("timing", Timing.THIS_TURN, found)
    elif span is Span.IN_PLAY and draft.timing in (*RECURRING, Timing.WHEN, Timing.INSTEAD):
        pass
    else:
        return False
    return True


def time_the_whole(
    draft: Draft, found: Found, steps: list[Step], card: CardFacts, is_tail: bool = False
) -> None:
    """`steps` are the effects that can last, of those that the phrase covers."""
    lasts: Lasts = found.meaning
    span, repeats = lasts.duration.span, draft.timing in (*RECURRING, Timing.WHEN, Timing.INSTEAD)
    is_bare = not draft.root.steps
    if (
        repeats
        and (span is Span.TURNS and card.is_prophecy or span is Span.IN_PLAY)
        and (not steps or not is_tail or card.is_old)
    ):
        is_a_heading(draft, found, card)
    elif lasts.this_turn and (not steps or card.is_old) or (is_bare and span is Span.TURNS):
        if not is_a_heading(draft, found, card) and not steps:
            raise found.refused("wording-not-lasting")
    elif span is Span.IN_PLAY and not steps:
        draft.stays = True
    elif not steps:
        if span is not Span.FOR_GOOD:
            raise found.refused("wording-not-lasting")
    elif span is Span.TURNS and card.is_old:
        draft.set("turns", lasts.duration.count, found)
    else:
        give_length(draft, steps, found)


def for_its_battle(draft: Draft, steps: list[Step]) -> None:
    """ "When a mercenary attacks, it has +1 attack" is for that battle."""
    if draft.triggers and draft.triggers[0].occasion in BATTLES[:3]:
        for step in steps:
            step.effect = replace(step.effect, lasts=step.effect.lasts or Duration(Span.BATTLE))


def begins_anew(draft: Draft, clause: Clause, card: CardFacts) -> bool:
    """What an attached card gives its bearer is an ability of its own."""
    if not any(step.effect.verb == "attach" for step in draft.root.steps):
        return False
    do = clause.do
    spans = {tail.meaning.duration.span for tail in clause.trailed_by(Lasts)}
    return (do.stative or all(effect.verb.holds for effect in do.effects)) and spans <= {
        Span.IN_PLAY
    }
