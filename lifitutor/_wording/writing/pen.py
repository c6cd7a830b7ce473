"""What the writer keeps in mind within one ability, and the small words of both languages."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from lifitutor._game.abilities import Target
from lifitutor._game.terms import Player
from lifitutor._wording.conjugation import Voice, form
from lifitutor._wording.grammar.rules import SHARED
from lifitutor._wording.patterns import agreed, usual
from lifitutor._words import Lang, Text

_ARTICLE = re.compile(r"(il|lo|la|i|gli|le) |(l')")
_STEMS = {"a": "a", "di": "de", "da": "da", "in": "ne", "su": "su"}
_JOINED = {
    "il": "l ",
    "lo": "llo ",
    "la": "lla ",
    "i": "i ",
    "gli": "gli ",
    "le": "lle ",
    "l'": "ll'",
}
PLAYERS = {
    Player.YOU: Text("tu", "you"),
    Player.OPPONENT: Text("l'avversario", "the opponent"),
    Player.BOTH: Text("ogni giocatore", "each player"),
    Player.OWNER: Text("il suo controllore", "its controller"),
    Player.ACTIVE: Text("il giocatore di turno", "the active player"),
}


class Noun(NamedTuple):
    words: str
    plural: bool = False
    feminine: bool = False


@dataclass
class Pen:
    """`is_old` is for a card that release 1.0.0 could say, which is written as it was then."""

    lang: Lang
    is_old: bool = False
    seems_old: bool = False  # but for its lengths, which that release took for the ability's
    is_attached: bool = False  # the card, to a mercenary
    always_holds: bool = False  # the ability says how things are
    those: Noun | None = None  # what "those" are called just now
    triggering: Noun | None = None  # while nothing else has been spoken of since
    has_named_another: bool = False  # player, so that "scarta" could be said of them
    named: tuple[Target, ...] = ()  # so far, than which "another" could be other
    is_in_battle: bool = False  # its trigger, so that a state would end with the battle
    has_looked: bool = False  # at cards, so that "a card" could be one of them
    has_searched: bool = False  # a deck, for those cards
    was_bound: bool = False  # to do the last effect, which was not optional
    follows_another: bool = False  # as the subject of the last clause
    has_a_doer: bool = False  # "a player" set it off, and no card has been spoken of since

    def __call__(self, it: str, en: str) -> str:
        return it if self.lang == "it" else en

    def player(self, player: Player) -> str:
        if player is Player.OWNER and self.has_a_doer:
            return self("quel giocatore", "that player")
        return PLAYERS[player][self.lang]

    def usual(self, pattern: Text, subject: Noun | None = None, voice: Voice | None = None) -> str:
        """A pattern of the grammar, agreeing with its subject."""
        _, plural, feminine = subject or Noun("")
        voice = voice or (Voice.THEY if plural else Voice.THIRD)
        is_it = self.lang == "it"
        return usual(
            pattern[self.lang],
            SHARED[self.lang],
            self.lang,
            None,
            voice,
            feminine and is_it,
            plural and is_it,
        )

    def verb(self, it: str, en: str, voice: Voice) -> str:
        return form(self(it, en), voice, self.lang)

    def agreeing(self, it: str, en: str, noun: Noun) -> str:
        return agreed(it, noun.feminine, noun.plural, "it") if self.lang == "it" else en

    def joined(self, it: str, en: str, phrase: str) -> str:
        """A preposition, which in Italian merges with an article."""
        if self.lang == "it" and it in _STEMS and (article := _ARTICLE.match(phrase)):
            return _STEMS[it] + _JOINED[article[1] or article[2]] + phrase[article.end() :]
        return spaced(self(it, en), phrase)


def spaced(*words: object) -> str:
    return " ".join(str(word) for word in words if word or (word == 0 and word is not False))
