"""Gives effects the length that a phrase says."""

from lifitutor._effects.later import LATER
from lifitutor._effects.revive import REVIVE
from lifitutor._game.abilities import (
    RECURRING,
    Duration,
    Effect,
    Piece,
    Scope,
    Target,
    Timing,
    Trigger,
    Whose,
)
from lifitutor._game.terms import Occasion, Pile, Player, Span
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword
from lifitutor._wording.assembly.blocks import Step
from lifitutor._wording.assembly.drafts import CardFacts, Draft
from lifitutor._wording.assembly.mentions import BATTLES
from lifitutor._wording.phrases import HE, Lasts
from lifitutor._wording.segments import Found

_REPEATING = (*RECURRING, Timing.WHEN, Timing.INSTEAD)
_PLAYERS = {Whose.OWN: Player.YOU, Whose.ENEMY: Player.OPPONENT}


def can_last(effect: Effect) -> bool:
    return effect.verb.holds or effect.verb.keyword is Keyword.CONTROL or effect.verb == "by_hand"


def speaks_of_another_turn(draft: Draft) -> bool:
    return any(step.effect.verb in ("extra_turn", "skip_turn") for step in draft.root.every_step())


def give_length(draft: Draft, steps: list[Step], found: Found) -> None:
    for step in steps:
        earlier, length = step.effect.lasts, _length(draft, step.effect, found)
        is_implied = step.effect.verb == "take_control" and earlier == Duration(Span.IN_PLAY)
        if earlier and earlier != length and earlier.span is not Span.NEXT_TURN and not is_implied:
            raise found.refused("wording-two-lengths")
        step.effect = replace(step.effect, lasts=length)
    if found.meaning.this_turn:
        draft.this_turn += steps


def _length(draft: Draft, effect: Effect, found: Found) -> Duration:
    duration: Duration = found.meaning.duration
    mentions = draft.mentions
    if duration.span is Span.IN_PLAY and not duration.count:
        return Duration(_whose_stay(draft, effect, found))
    if duration.whose is HE or duration.whose is Player.ACTIVE:
        bearer = _bearer(draft, effect)
        if duration.whose is Player.ACTIVE and not (
            effect.ban or effect.stat or effect.verb == "block" or effect.trigger
        ):
            bearer = mentions.forks.pick(found, bearer, Player.BOTH)
        if duration.whose is HE and bearer is Player.YOU and mentions.player:
            bearer = mentions.player
        return replace(
            duration,
            whose=Player.BOTH if effect.trigger and duration.whose is Player.ACTIVE else bearer,
        )
    return duration


def _bearer(draft: Draft, effect: Effect) -> Player:
    """The player who bears the effect, or whose card does."""
    target = effect.target
    if target is None:
        return effect.by
    if target.scope is Scope.THIS and not draft.mentions.is_prophecy:
        return Player.YOU
    return _PLAYERS.get(target.whose, Player.BOTH if target.scope is Scope.ALL else Player.OWNER)


def _whose_stay(draft: Draft, effect: Effect, found: Found) -> Span:
    """ "While it is in play": this card, or the one that the effect is on, with which it ends."""
    target, mentions = effect.target, draft.mentions
    is_one = target is not None and target.scope not in (
        Scope.ALL,
        Scope.BEARER,
        mentions.own.target.scope,
    )
    leads = found.excerpt.start <= draft.found.excerpt.start
    names_itself = not mentions.is_prophecy and found.says(
        "lui", "lei", "he", "she", "resto", "rimango"
    )
    if not is_one or leads or names_itself:
        return Span.IN_PLAY
    return (
        Span.FOR_GOOD
        if mentions.is_prophecy
        else mentions.forks.pick(found, Span.IN_PLAY, Span.FOR_GOOD)
    )


def is_a_heading(draft: Draft, found: Found, card: CardFacts) -> bool:
    """Takes a length before a colon as the whole ability's, where it can be."""
    lasts: Lasts = found.meaning
    is_plain = draft.timing is Timing.PLAIN and "any_time" not in draft.terms
    if lasts.duration.span is Span.TURNS:
        draft.set("turns", lasts.duration.count, found)
    elif lasts.this_turn and (card.is_old or is_plain):
        draft.set("timing", Timing.THIS_TURN, found)
    else:
        return lasts.duration.span is Span.IN_PLAY and draft.timing in _REPEATING
    return True


def cover(
    draft: Draft, found: Found, steps: list[Step], card: CardFacts, is_tail: bool = False
) -> None:
    """`steps` are the effects that can last, of those that the phrase covers."""
    lasts: Lasts = found.meaning
    span = lasts.duration.span
    is_the_cards = (span is Span.TURNS and card.is_prophecy) or span is Span.IN_PLAY
    last = [*draft.root.every_step()][-1:]
    if (
        is_tail
        and not steps
        and span is not Span.FOR_GOOD
        and last
        and last[0].effect.pile is Pile.REMOVED
    ):
        _until_it_returns(draft, found, last[0])
        return
    if (
        lasts.this_turn
        and not steps
        and (waiting := [s for s in draft.root.every_step() if s.effect.trigger])
    ):
        steps = waiting[-1:]  # "if it is destroyed this turn"
    if found.says("quel", "that") and speaks_of_another_turn(draft):
        raise found.refused()
    if (
        draft.timing in _REPEATING
        and is_the_cards
        and (not steps or not is_tail or (card.is_old and span is Span.TURNS))
    ):
        is_a_heading(draft, found, card)
    elif (lasts.this_turn and (not steps or card.is_old)) or (
        span is Span.TURNS and not draft.root.steps
    ):
        if not is_a_heading(draft, found, card):
            raise found.refused("wording-not-lasting")
    elif span is Span.IN_PLAY and not steps and not is_tail:
        draft.stays = True
    elif not steps:
        if span is not Span.FOR_GOOD:
            raise found.refused("wording-not-lasting")
    elif span is Span.TURNS and card.is_old:
        draft.set("turns", lasts.duration.count, found)
    else:
        give_length(draft, steps, found)


def _until_it_returns(draft: Draft, found: Found, banishing: Step) -> None:
    """A mercenary is banished "until this one leaves play", or until a turn ends."""
    length, cards = found.meaning.duration, banishing.effect.target
    if length == Duration(Span.IN_PLAY) and not draft.mentions.is_prophecy:
        waiting = Effect(LATER, amount=1, trigger=Trigger(Occasion.LEAVES, Target(Scope.THIS)))
    elif length == Duration(Span.TURN):
        waiting = Effect(LATER, amount=1, trigger=Trigger(Occasion.TURN_ENDS, by=Player.BOTH))
    elif length.span is Span.TO_START and length.whose in _PLAYERS.values():
        waiting = Effect(LATER, amount=1, trigger=Trigger(Occasion.TURN_STARTS, by=length.whose))
    else:
        raise found.refused("wording-beyond")
    if found.meaning.this_turn and draft.triggers:
        raise found.refused("wording-beyond")  # it says when they are banished, not for how long
    if cards is None or cards.zone or cards.piece is not Piece.MERCENARY:
        raise found.refused("wording-beyond")
    back = Effect(
        REVIVE, cards if cards.scope is Scope.THIS else Target(Scope.THOSE), by=Player.OWNER
    )
    banishing.block.add(waiting).branch().add(back)


def for_its_battle(draft: Draft, steps: list[Step]) -> None:
    """ "When a mercenary attacks, it has +1 attack" is for that battle."""
    if draft.triggers and draft.triggers[0].occasion in BATTLES[:3]:
        for step in steps:
            step.effect = replace(step.effect, lasts=step.effect.lasts or Duration(Span.BATTLE))
