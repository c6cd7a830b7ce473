"""Telling what has begun to hold, and until when."""

from typing import Any

from lifitutor._engine import standing, stats
from lifitutor._engine.log import Log, name_of, source_of
from lifitutor._game.abilities import Effect, Piece
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed, written
from lifitutor._game.grounds import OWN_WORDS
from lifitutor._game.marks import Mark
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.tasks import Deed, DeedSort
from lifitutor._game.terms import Change, Player
from lifitutor._game.verbs import Keyword
from lifitutor._words import Message

_BARS = (Keyword.BAR_ATTACKS, Keyword.BAR_PROPHECIES, Keyword.BAR_SUMMONS)


def tell(
    state: State,
    deed: Deed,
    effect: Effect,
    mark: Mark,
    cards: tuple[Card, ...],
    length: str,
    log: Log,
) -> None:
    """`mark` is the first of those that the effect has just made."""
    source, keyword, side = source_of(deed), effect.verb.keyword, mark.side or mark.by.other
    told = {"source": source, "cards": cards, "count": effect.amount, "span": length}
    if mark.conditions or mark.effect.amount != effect.amount:
        log.note(state, OWN_WORDS, "holding-from-now", source=source)
    elif keyword in _BARS or keyword is Keyword.LIMIT_SUMMONS:
        _tell_bar(state, effect, side, told, log)
    elif effect.target and not cards:
        protects_cards = keyword is Keyword.PROTECT and effect.target.piece is not Piece.MERCENARY
        key = "effect-holds-for-later-cards" if protects_cards else "effect-holds-for-later"
        if effect.ban:
            log.note(state, OWN_WORDS, "holding-from-now", source=source)
        else:
            log.note(state, OWN_WORDS, key, **told)
    elif keyword is Keyword.PROTECT:
        _tell_protection(state, deed, cards, told, log)
    elif keyword is Keyword.BLOCK:
        _tell_block(state, cards, told, log)
    elif keyword in stats.BONUSES and isinstance(effect.amount, int) and effect.amount >= 0:
        log.note(state, OWN_WORDS, f"effect-{effect.verb}", **told)
        if length == "usual":
            log.cite(state, assumed("effect_length", "effect-bonus-length"))
    else:
        _tell_change(state, source, effect, mark, cards or (side,), log)
        tell_length(state, source, mark, length, log)
        return
    if length == "term":
        tell_length(state, source, mark, length, log)


def _tell_bar(state: State, effect: Effect, side: Side, told: dict[str, Any], log: Log) -> None:
    if effect.verb.keyword in _BARS:
        log.note(state, OWN_WORDS, "effect-bar", side=side, verb=effect.verb.value, **told)
    else:
        log.cite(state, written("18c", "effect-limit_summons", side=side, **told))
    if told["span"] == "usual":
        log.cite(state, assumed("effect_length", "effect-limit-length", side=side))


def _tell_protection(
    state: State, deed: Deed, cards: tuple[Card, ...], told: dict[str, Any], log: Log
) -> None:
    if any(card.is_prophecy for card in cards):
        log.cite(state, written("34a", "effect-protect", **told))
        return
    log.cite(state, written("14c", "effect-protect", **told))
    for answered in state.announced:
        if answered.serial == deed.against and not _may_destroy(answered):
            log.cite(state, written("14d", "effect-no-annul", what=name_of(answered), **told))


def _may_destroy(deed: Deed) -> bool:
    """A destruction or a battle says for itself what the protection does to it."""
    return deed.sort is DeedSort.BATTLE or bool(deed.ability and deed.ability.says(Keyword.DESTROY))


def _tell_block(state: State, cards: tuple[Card, ...], told: dict[str, Any], log: Log) -> None:
    log.note(state, OWN_WORDS, "effect-block", **told)
    stops = state.setup.house_rules.block_stops
    span = "stated" if told["span"] == "term" else told["span"]
    told = {**told, "span": span}
    log.cite(state, assumed("blocking", "effect-block-stops", stops=stops, **told))
    tell_protection_is_no_help(state, cards, log)


def tell_protection_is_no_help(state: State, cards: tuple[Card, ...], log: Log) -> None:
    for card in cards:
        if state.mark_on(card, Keyword.PROTECT):
            log.cite(state, assumed("protection", "effect-protection-no-help", card=card))


def _tell_change(
    state: State,
    source: Card | Message,
    effect: Effect,
    mark: Mark,
    whom: tuple[Card | Side, ...],
    log: Log,
) -> None:
    told: dict[str, Any] = {"source": source, "whom": whom}
    keyword = effect.verb.keyword
    if effect.ban:
        named = effect.ban in standing.NAMING and bool(mark.others)
        by_whom = effect.sources or (effect.target and effect.by is Player.OPPONENT)
        partly = int(bool(by_whom or (effect.other and not named)))
        what = standing.ban_words(effect, whom, mark.others or ())
        log.note(state, OWN_WORDS, "holding-forbids", what=what, partly=partly, **told)
    elif effect.knack:
        what = Message(f"holding-knack-{effect.knack}")
        log.note(state, OWN_WORDS, "holding-grants", what=what, own=int(not effect.target), **told)
    elif keyword is Keyword.SWAP_STATS:
        log.note(state, OWN_WORDS, "holding-swaps", **told)
    else:
        assert isinstance(effect.amount, int)
        stat, change = (
            stats.BONUSES[keyword] if keyword else effect.stat,
            effect.change or Change.ADD,
        )
        how = "lower" if change is Change.ADD and effect.amount < 0 else change.value
        what = Message(f"holding-stat-{stat}")
        if effect.suit:
            what = Message("holding-stat-hand_of", {"suit": effect.suit})
        told |= {"what": what, "how": how, "number": abs(effect.amount)}
        log.note(state, OWN_WORDS, "holding-alters", **told)


def tell_length(state: State, source: Card | Message, mark: Mark, length: str, log: Log) -> None:
    if length == "usual":
        longer = (mark.until or 0) - state.turn_number
        log.cite(state, assumed("effect_length", "holding-usual", source=source, longer=longer))
    elif term := mark.term:
        whose = Message("holding-of", {"side": term.side}) if term.side else ""
        told = {"source": source, "whose": whose, "count": term.turns}
        log.note(state, OWN_WORDS, f"holding-lasts-{term.span}", **told)
    elif mark.this_turn:
        log.note(state, OWN_WORDS, "holding-lasts-turn", source=source)
    elif length != "upkeeps":
        log.note(state, OWN_WORDS, f"holding-lasts-{length}", source=source)
