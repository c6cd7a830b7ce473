"""Who or what a clause is about, where its verb has no subject."""

from typing import NamedTuple

from lifitutor._effects.forms import PLAYERS_BANS, PLAYERS_STATS, SHARED_BANS
from lifitutor._game.abilities import Effect, Scope, Whose, parts_of
from lifitutor._game.terms import Player, Zone
from lifitutor._wording.assembly.mentions import Mention, Mentions
from lifitutor._wording.assembly.sentences import Clause
from lifitutor._wording.conjugation import Voice
from lifitutor._wording.phrases import Article, Cards

_OTHERS = Voice.THIRD | Voice.THEY
_YOURS = Voice.COMMAND | Voice.FIRST | Voice.SECOND
_LOSSES = ("discard", "sacrifice", "erase", "skip_turn", "reveal", "end_turn")
_OPENERS = ("draw", "roll", "toss", "reveal", "look", "choose", "send", "shuffle")
_GAINS = ("draw", "gain", "swap_card", "reroll_lifi", "reroll_dice", "extra_turn")


class Speaker(NamedTuple):
    """The subject that came before: of a `clause`, a `trigger` or a `condition`."""

    who: Player | Mention
    sort: str
    voice: Voice = _OTHERS
    has_modal: bool = False
    before_a_colon: bool = False
    verb: str = ""
    has_failed: bool = False  # as in "if he cannot"


def is_a_players(effect: Effect) -> bool:
    return effect.ban in PLAYERS_BANS or effect.stat in PLAYERS_STATS


def is_a_cards(effect: Effect) -> bool:
    return effect.ban is not None and effect.ban not in (*PLAYERS_BANS, *SHARED_BANS)


def speaks_of_a_card(clause: Clause, speaker: Speaker | None, mentions: Mentions) -> bool:
    """For a clause with no subject."""
    do, voice = clause.do, clause.found.voice
    if do.of_card is not None:
        return do.of_card
    if any(map(is_a_cards, do.effects)):
        return True
    if any(map(is_a_players, do.effects)) or (
        not voice & _OTHERS and voice is not Voice.INFINITIVE
    ):
        return False
    is_anothers = speaker and isinstance(speaker.who, Player) and speaker.who is not Player.YOU
    if speaker and is_anothers and (speaker.sort != "trigger" or mentions.is_prophecy):
        return False
    if voice & Voice.COMMAND and not clause.found.says("cannot", "can", "may"):
        # "Raddoppia i dadi" on a mercenary is a power; "avanza di 2 in più" is its own move.
        is_its_own = clause.found.says("avanza", "tira", "lancia", "salta", "attacca")
        return is_its_own and not clause.found.says("tuo") and bool(mentions.usual or mentions.said)
    return bool(mentions.usual or mentions.said)


def actor_of(clause: Clause, speaker: Speaker | None, mentions: Mentions) -> Player:
    """Who does an action that has no subject."""
    found, effects = clause.found, clause.do.effects
    voice = found.voice
    is_impersonal = found.says("si") and all(effect.ban for effect in effects)
    if voice is Voice.WE or is_impersonal:
        return Player.BOTH
    if voice is Voice.THEY:
        if not (speaker and speaker.who is Player.BOTH) and not found.says("entrambi", "tutti"):
            raise found.refused()
        return Player.BOTH
    if speaker is None:
        is_landers = (
            mentions.is_prophecy and mentions.usual and not voice & (_YOURS | Voice.INFINITIVE)
        )
        is_yours = any(part is Whose.OWN for part in parts_of(effects))
        if not is_landers or not mentions.usual or is_yours or not _matters(effects):
            return Player.YOU
        return mentions.owner_of(mentions.usual, found)
    who, first = speaker.who, effects[0].target
    is_of_itself = isinstance(first, Cards) and first.article is Article.SELF
    is_theft = effects[0].verb.startswith("steal") and Whose.THEIR in parts_of(effects)
    if voice & _YOURS and (is_theft or (is_of_itself and speaker.sort != "clause")):
        return Player.YOU
    if isinstance(who, Mention) and (who is mentions.own or who.cards.whose is Whose.OWN):
        return Player.YOU
    is_english_order = voice & Voice.COMMAND and voice & Voice.INFINITIVE
    follows = voice & Voice.INFINITIVE and (
        speaker.has_modal or (is_english_order and clause.do.may)
    )
    if is_english_order and (speaker.sort not in ("clause", "choice") or isinstance(who, Mention)):
        return Player.YOU
    if who is Player.YOU or not (follows or voice & speaker.voice & _OTHERS):
        return Player.YOU
    if speaker.sort == "ranked":
        raise found.refused()
    is_clause = speaker.sort in ("clause", "choice") and isinstance(who, Player)
    picks = any(isinstance(e.target, Cards) and e.target.article is Article.NONE for e in effects)
    is_trapped = mentions.is_prophecy and who is mentions.usual and speaker.verb
    if not (is_clause or _matters(effects) or (is_trapped and picks)):
        return Player.YOU
    # Whoever has just drawn, looked or rolled is the one who goes on.
    goes_on = speaker.sort == "choice" or speaker.verb in _OPENERS or who is Player.BOTH
    is_sure = not voice & _YOURS or (is_clause and (follows or goes_on))
    if not is_sure:
        whose = {part for part in parts_of(effects) if isinstance(part, Whose)}
        if whose & {Whose.OWN, Whose.ENEMY}:
            return Player.YOU
        if all(effect.verb in ("roll", "toss") for effect in effects) and isinstance(who, Mention):
            return Player.YOU  # it makes no difference
        is_loss = any(effect.verb in _LOSSES for effect in effects)
        is_sure = is_clause and (Whose.THEIR in whose or (is_loss and speaker.has_failed))
        is_landers = isinstance(who, Mention) and who.target.scope is Scope.THIS
        if (
            isinstance(who, Mention)
            and not is_landers
            and (speaker.sort == "trigger" and not is_loss)
        ):
            return Player.YOU
        is_a_price = speaker.before_a_colon and (
            ";" in found.text or (isinstance(who, Mention) and not is_landers)
        )
        if speaker.sort in ("trigger", "condition") and is_a_price:
            return Player.YOU
        if not (is_loss or is_clause) and (speaker.before_a_colon or speaker.sort == "condition"):
            return Player.YOU
    other = who if isinstance(who, Player) else mentions.owner_of(who, found)
    return other if is_sure else mentions.forks.pick(found, Player.YOU, other)


def _matters(effects: tuple[Effect, ...]) -> bool:
    """Whether it could sensibly be asked of either player."""
    return any(
        effect.verb in (*_LOSSES, *_GAINS, "forbid", "alter", "roll", "toss")
        or (isinstance(effect.target, Cards) and effect.target.zone in (Zone.HAND, Zone.DECK))
        for effect in effects
    )
