"""Triggers: whom they bring up, and effects that wait for one."""

from msgspec.structs import asdict

from lifitutor._effects.branch import IF
from lifitutor._effects.later import LATER
from lifitutor._effects.turns import EXTRA_TURN
from lifitutor._game.abilities import Duration, Effect, Piece, Scope, Timing, Trigger, Whose
from lifitutor._game.terms import Occasion, Player, Span, Zone
from lifitutor._game.values import replace
from lifitutor._wording.assembly.blocks import Step
from lifitutor._wording.assembly.drafts import CardFacts, Draft
from lifitutor._wording.assembly.lengths import give_length, speaks_of_another_turn
from lifitutor._wording.assembly.mentions import BATTLES
from lifitutor._wording.assembly.scopes import Cursor
from lifitutor._wording.assembly.sentences import MOMENTS, is_a_moment
from lifitutor._wording.assembly.subjects import Speaker
from lifitutor._wording.conjugation import Voice
from lifitutor._wording.phrases import HE, IMPLIED, Article, Cards, Do, Doing, When
from lifitutor._wording.segments import Found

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
    Occasion.RETURNED,
)
_DONE_BY = {Occasion.DESTROYED: "destroy", Occasion.ANNULLED: "annul", Occasion.BLOCKED: "block"}
_NEXT = ("prossimo", "successivo", "seguente", "next")


def is_for_later(
    draft: Draft, when: When, lasts: Found | None, says_so: bool, card: CardFacts
) -> bool:
    """Whether a trigger belongs to an effect, and does not head the ability."""
    if says_so or when.word == "next" or not draft.is_empty or draft.costs:
        return when.word not in ("only", "would") or says_so
    if draft.timing is not Timing.PLAIN:
        waits = is_a_moment(when) or lasts is not None
        return (
            waits and draft.timing is not Timing.ALWAYS and when.triggers[0].zone is not Zone.THOSE
        )
    if lasts is not None:
        span = lasts.meaning.duration.span
        is_its_own = when.word == "if" and when.triggers[0].subject == IMPLIED
        heads = span is Span.TURNS and (card.is_prophecy or card.is_old or is_its_own)
        return span is not Span.IN_PLAY and not heads and when.word != "would"
    return is_a_moment(when) and card.is_prophecy and not card.stays


def is_of_the_last_effect(draft: Draft, found: Found) -> bool:
    """As in "destroy a mercenary; if it is destroyed, …", which waits for nothing."""
    when: When = found.meaning
    (trigger, *others), subject = when.triggers, when.triggers[0].subject
    if when.word != "if" or draft.is_empty or not draft.last_steps:
        return False
    is_its = isinstance(subject, Cards) and subject.article in (
        Article.IMPLIED,
        Article.IT,
        Article.THAT,
    )
    is_its_doing = _DONE_BY.get(trigger.occasion) == draft.last_steps[-1].effect.verb
    if is_its and is_its_doing and not (others or trigger.sources):
        return True
    if is_its_doing or found.says("stato", "stata", "stati", "state", "was", "were", "been"):
        raise found.refused("wording-beyond")
    return False


def later(
    cursor: Cursor, found: Found, lasts: Found | None, around: list[Step] | None = None
) -> None:
    when: When = found.meaning
    once = lasts is None or when.word == "next"
    if len(when.triggers) > 1 or when.word in ("would", "only", "first") or (lasts and once):
        raise found.refused("wording-beyond")
    trigger = heard(cursor.draft, found, when.triggers[0], is_later=True, tells=not around)
    is_next = found.says(*_NEXT)
    if (
        found.says("quel", "that")
        and trigger.occasion in MOMENTS
        and speaks_of_another_turn(cursor.draft)
    ):
        if cursor.draft.last_steps[-1].effect != Effect(EXTRA_TURN):
            raise found.refused()
        trigger, is_next = replace(trigger, by=Player.YOU), True
    effect = Effect(LATER, amount=when.nth if once else 0, trigger=trigger)
    if trigger.occasion is Occasion.TURN_ENDS and is_next and found.says("turno", "turn"):
        effect = replace(effect, amount=0, lasts=Duration(Span.NEXT_TURN, 1, trigger.by))
    elif when.word == "whenever" and once:
        raise found.refused("wording-beyond")  # it does not say until when
    step = cursor.open(effect, around)
    if lasts:
        give_length(cursor.draft, [step], lasts)
    if when.conditions:
        cursor.open(Effect(IF, conditions=when.conditions))


def heard(
    draft: Draft, found: Found, said: Trigger, is_later: bool = False, tells: bool = True
) -> Trigger:
    """With `tells`, what follows may speak of its cards and its player."""
    mentions = draft.mentions
    if (
        isinstance(said, Doing)
        and said.doer is None
        and not any(t.voice & (Voice.FIRST | Voice.SECOND) for t in found.tokens)
    ):
        raise found.refused()
    if said.occasion in MOMENTS and said.by is Player.ACTIVE:
        said = replace(said, by=Player.BOTH if is_later else Player.YOU)
    subject = said.subject
    is_of_a_trap = said.occasion is Occasion.PLAYED and subject and subject.piece is Piece.TRAP
    if is_of_a_trap and any(token.key.startswith(("attiv", "activ")) for token in found.tokens):
        raise found.refused()  # as it is laid, or as it goes off?
    if isinstance(subject, Cards) and subject.article in (Article.IMPLIED, Article.IT):
        verbs = [token.voice for token in found.tokens if token.voice]
        if (
            subject.article is Article.IMPLIED
            and verbs
            and not found.says("chi", "chiunque")
            and verbs[0] & Voice.SECOND
            and not verbs[0] & (Voice.THIRD | Voice.THEY)
        ):
            yours = Cards(
                Scope.ALL,
                Whose.OWN,
                piece=Piece.MERCENARY,
                filters=subject.filters,
                article=Article.NONE,
            )
            said = Doing(**{**asdict(said), "subject": yours, "doer": Player.YOU})
        elif is_later and said.occasion is Occasion.FOUGHT:
            if not (mentions.trigger and mentions.trigger.occasion in BATTLES[:3]):
                raise found.refused("wording-beyond")
            said = replace(said, subject=Cards(mentions.said[0].target.scope))
        elif not (is_later and mentions.said):
            said = replace(said, subject=_itself(draft, found, said, subject))
    trigger = draft.resolver(found).trigger(said)
    if tells:
        those = mentions.those
        mentions.hear(trigger, said.subject, said.other)
        mentions.those = those or mentions.those
        draft.speaker = _speaker(draft, found, said, trigger)
    return trigger


def _itself(draft: Draft, found: Found, said: Trigger, subject: Cards) -> Cards:
    """The card that "when it is destroyed" speaks of."""
    mentions, trails = draft.mentions, found.meaning.trails
    own = (
        mentions.own
        if mentions.is_prophecy and subject.feminine
        else mentions.usual or mentions.own
    )
    if own is mentions.own and mentions.is_prophecy and said.occasion not in _OF_A_PROPHECY:
        raise found.refused("wording-mercenary-only")
    if (
        own is mentions.own
        and mentions.is_prophecy
        and subject.feminine is False
        and not mentions.usual
    ):
        raise found.refused()  # "esso" is no prophecy
    if trails and _picks_one(trails):
        raise found.refused()  # in "block a mercenary when it is summoned" it may be that one
    return replace(subject, scope=own.target.scope, article=None)


def _picks_one(do: Do) -> bool:
    return bool(do.effects[0].only) or any(
        isinstance(cards, Cards) and cards.article is Article.NONE and not cards.plural
        for effect in do.effects
        if effect.verb not in ("draw", "discard")
        for cards in (effect.target, do.subject)
    )


def _speaker(draft: Draft, found: Found, said: Trigger, trigger: Trigger) -> Speaker | None:
    mentions, is_a_turn = draft.mentions, trigger.occasion in MOMENTS
    doer = said.doer if isinstance(said, Doing) else trigger.by if trigger.subject is None else None
    if isinstance(said, Doing) or trigger.subject is None:
        mentions.subject = None
    if doer is Player.BOTH:
        names_a_player = not is_a_turn or found.says("giocatore", "player")
        doer = (Player.ACTIVE if is_a_turn else Player.OWNER) if names_a_player else None
    if doer in (None, Player.YOU, HE):
        return Speaker(mentions.subject, "trigger") if mentions.subject else None
    assert doer is not None
    mentions.player = doer
    return Speaker(doer, "trigger")
