"""The cards that an ability has spoken of, and which of them a pronoun means."""

import re
from dataclasses import dataclass

from lifitutor._engine.queries import KNOWN
from lifitutor._game.abilities import Piece, Scope, Target, Trigger, Whose
from lifitutor._game.lifi import Face
from lifitutor._game.terms import Occasion, Player, Trait, Zone
from lifitutor._game.values import replace
from lifitutor._wording.assembly.blocks import Step
from lifitutor._wording.assembly.forks import Forks
from lifitutor._wording.conjugation import Voice
from lifitutor._wording.phrases import Article, Cards
from lifitutor._wording.segments import Found

THOSE = Target(Scope.THOSE)
A_MERCENARY = Cards(piece=Piece.MERCENARY, plural=False)
_LEAVING = (
    Occasion.DESTROYED,
    Occasion.SACRIFICED,
    Occasion.DISCARDED,
    Occasion.BURIED,
    Occasion.LEAVES,
    Occasion.RETURNED,
    Occasion.DRAWN,
    Occasion.PLAYED,
    Occasion.LOSES,
)
BATTLES = (
    Occasion.ATTACKS,
    Occasion.ATTACKED,
    Occasion.FIGHTS,
    Occasion.FOUGHT,
    Occasion.WINS,
    Occasion.LOSES,
    Occasion.TIES,
)
_OPPOSED = ({Occasion.WINS, Occasion.LOSES}, {Occasion.WINS, Occasion.DESTROYED})
_PARTICIPLES = {
    **dict.fromkeys(("scartat", "discarded"), "discard"),
    **dict.fromkeys(("sacrificat", "sacrificed"), "sacrifice"),
    **dict.fromkeys(("rivelat", "revealed"), "reveal"),
    **dict.fromkeys(("pescat", "drawn"), "draw"),
}
_PROPHECIES = {Piece.PROPHECY, Piece.TRAP, Piece.LASTING}
_IN_HAND = re.compile(
    r"\b(?:è|e'|sta|trova|hai|is|it's) (?:in|nella) (?:tua |your )?(?:mano|hand)\b", re.IGNORECASE
)
_AMOUNT_AFTER = re.compile(r" (?:pari|uguale|equal) [^.;,]*")


@dataclass(eq=False)
class Mention:
    """`target` names it again. `step` picked it; if that is `elsewhere`, in a branch that excludes
    this one, it has to be picked anew."""

    target: Target
    cards: Cards
    step: Step | None = None
    is_away: bool = False  # from the board
    elsewhere: bool = False
    is_paid: bool = False
    is_described: bool = False  # by a condition, and not picked
    was_away: bool = False  # before the last effect on it
    printed_at: int = 0  # a cost is paid first, wherever it is printed

    @property
    def is_itself(self) -> bool:
        return self.target.scope in (Scope.THIS, Scope.SOURCE)

    @property
    def is_dealt(self) -> bool:
        return self.step is not None and self.step.effect.verb in ("draw", "discard")

    def is_wider_than(self, words: Cards) -> bool:
        """The words fit only some of the cards that it may be."""
        own = self.cards
        return (
            words.piece not in (Piece.CARD, own.piece)
            and (own.piece is Piece.CARD or words.piece is not Piece.PROPHECY)
        ) or words.kind not in (None, own.kind)

    def answers_to(self, words: Cards) -> bool:
        own = self.cards
        pieces = {own.piece, words.piece} - {Piece.CARD}
        genders = {own.feminine, words.feminine} - {None}
        return (
            (len(pieces) < 2 or pieces <= _PROPHECIES)
            and len({own.plural, words.plural} - {None}) < 2
            and (len(genders) < 2 or words.article is not Article.IT)
            and len({own.whose, words.whose} & {Whose.OWN, Whose.ENEMY}) < 2
            and len({own.kind, words.kind} - {None}) < 2
        )


class Mentions:
    def __init__(self, is_prophecy: bool, forks: Forks) -> None:
        self.is_prophecy, self.forks = is_prophecy, forks
        own = (
            Cards(piece=Piece.PROPHECY, plural=False, feminine=True) if is_prophecy else A_MERCENARY
        )
        self.own = Mention(Target(Scope.SOURCE if is_prophecy else Scope.THIS), own)
        self.said: list[Mention] = []
        self.those: Mention | None = None  # whom the engine takes "those" to be just now
        self.subject: Mention | None = None  # of the last clause, or of the trigger
        self.usual: Mention | None = None if is_prophecy else self.own  # or a lander, or a bearer
        self.player: Player | None = None  # other than "you", the last spoken of
        self.trigger: Trigger | None = None
        self.taken: list[Step] = []  # "take a card", of which more may be said
        self.face: Face | None = None
        self.has_lifi = False  # they, and not cards, were last spoken of
        self.seen: Mention | None = None  # cards looked at, among which to pick
        self.own_zone: Zone | None = None  # as in "this card from your grave"
        self.group: Target | None = None  # of the ability before, for "one of them"
        self.noun: Cards | None = None  # the last, for "ne" and "another one"

    def tell(self, mention: Mention) -> Mention:
        self.said = [each for each in self.said if each is not mention] + [mention]
        return mention

    def of_scope(self, scope: Scope, cards: Cards = A_MERCENARY) -> Mention:
        known = (
            each
            for each in (*self.said, self.usual, self.own)
            if each and each.target.scope is scope
        )
        return next(known, None) or Mention(Target(scope), cards)

    def hear(self, trigger: Trigger, subject: Target | None, other: Target | None) -> None:
        """Whom a trigger brings up."""
        self.trigger = trigger
        if trigger.subject and isinstance(subject, Cards):
            scope = trigger.subject.scope
            heard = (
                self.of_scope(scope)
                if scope in KNOWN and scope is not Scope.THOSE
                else Mention(Target(Scope.TRIGGERING), _one(subject))
            )
            heard.is_away = heard.was_away = trigger.occasion in _LEAVING
            self.those = self.subject = self.tell(heard)
            self.noun = self.noun if heard.is_itself else heard.cards
        if trigger.other and isinstance(other, Cards) and trigger.other.scope not in KNOWN:
            self.tell(
                Mention(
                    Target(Scope.OPPOSING), _one(other), is_away=trigger.occasion is Occasion.WINS
                )
            )

    def meant_by(
        self, words: Cards, found: Found, helps: bool | None = None, on_board: bool | None = None
    ) -> Mention | None:
        """None for cards that have not come up. `helps` is whether what befalls them is good, and
        `on_board` whether it can befall only a card that is there, or only one that is not."""
        if words.brings and not self.trigger:
            raise found.refused()
        if (
            words.brings
            and self.trigger
            and {words.brings.occasion, self.trigger.occasion} in _OPPOSED
        ):
            raise found.refused()  # "the winner" is then the trigger's own subject
        if words.scope in KNOWN:
            return self.of_scope(words.scope, words)
        match words.article:
            case Article.SELF:
                return self.own
            case Article.IMPLIED | Article.IT | Article.THAT:
                if mention := self._pronoun(words, found, helps, False if words.zone else on_board):
                    return mention
                raise found.refused()
            case Article.THE if words.scope is Scope.CHOSEN and not words.zone:
                return self._definite(words, found)
        return None

    def some_of_those(self, words: Cards) -> Cards:
        """After "reveal 3 cards", "the traps" are those among them."""
        those = self.those
        is_bare = not words.filters and words.whose is Whose.ANY
        is_theirs = words.article is Article.THAT or (
            words.article is Article.THE and those is self.seen and is_bare
        )
        if those and is_theirs and words.plural and not words.zone and those.is_wider_than(words):
            return replace(words, scope=Scope.ALL, article=Article.NONE, zone=Zone.THOSE)
        return words

    def _may_be(self, mention: Mention, on_board: bool | None) -> bool:
        is_losing = self.trigger is not None and self.trigger.occasion is Occasion.LOSES
        is_discarded = mention.step is not None and mention.step.effect.verb == "discard"
        may_be_lying = mention.cards.piece in _PROPHECIES and not is_discarded
        is_sure = not (mention.is_itself or is_losing or may_be_lying)
        is_a_price = on_board is False and mention.is_paid and not mention.is_itself
        return not (is_a_price or (is_sure and mention.is_away is on_board))

    def _pronoun(
        self, words: Cards, found: Found, helps: bool | None, on_board: bool | None
    ) -> Mention | None:
        fitting = [
            each
            for each in reversed(self.said)
            if each.answers_to(words) and each.printed_at < found.excerpt.end
        ]
        if words.stands:
            fitting = [each for each in fitting if not each.is_dealt]
        if words.article is not Article.THAT and not self.is_prophecy:
            fitting = [each for each in fitting if self._may_be(each, on_board)]
        is_picked = any(each.step and not each.is_described for each in fitting)
        if (words.article is not Article.THAT and self.usual) or is_picked:
            fitting = [each for each in fitting if not each.is_described]
        others = [each for each in fitting if not each.is_itself]
        if words.article is Article.THAT:
            deeds = _participles_in(found)
            if named := [each for each in others if each.step and each.step.effect.verb in deeds]:
                others = named
            else:
                others.sort(
                    key=lambda each: (
                        each.elsewhere,
                        each.is_paid,
                        words.piece not in (Piece.CARD, each.cards.piece),
                    )
                )
            fights = self.trigger and self.trigger.occasion in BATTLES and not words.plural
            rival = Mention(Target(Scope.OPPOSING), A_MERCENARY) if fights else None
            usual = self.usual if self.is_prophecy else None
            return next(iter(others), rival or usual)
        if not fitting:
            return next((m for m in (self.usual, self.own) if m and m.answers_to(words)), None)
        last = fitting[0]
        is_masculine = last.cards.piece is Piece.MERCENARY and not last.cards.feminine
        if is_masculine and not self.is_prophecy and found.says("lei"):
            return self.own  # "mercenario" is masculine, so only this card can be "lei"
        if last.target.scope is Scope.TRIGGERING and not self.is_prophecy:
            if found.tokens[0].key == "lui":
                return self.forks.pick(found, self.own, last)
            if on_board is False and _IN_HAND.search(found.text) and words.article is Article.IT:
                return self.own  # only this card is said to be there
        is_rival = last.target.scope is Scope.OPPOSING and len(fitting) > 1
        if last.step and not last.is_itself:
            return last
        if is_rival or (last.is_itself and others and last.step is None and others[0].step is None):
            # Both fighters have just been named.
            own, rival = (fitting[1], last) if is_rival else (last, others[0])
            return self.forks.pick(found, rival, own) if helps is None else own if helps else rival
        return last

    def _definite(self, words: Cards, found: Found) -> Mention | None:
        traits = [each.trait for each in words.filters]
        if not words.plural and (fighter := self._fighter(words, traits)):
            return fighter
        if words.headless and not (words.filters or words.kind):
            raise found.refused()
        if traits == [Trait.OTHER] and words.plural is False:
            raise found.refused()
        if words.filters:
            return None
        fitting = [
            each for each in reversed(self.said) if each.answers_to(words) and not each.is_itself
        ]
        if words.whose in (Whose.OWN, Whose.ENEMY):
            fitting = [e for e in fitting if not e.is_described or e.cards.whose is words.whose]
        if words.plural:
            picked = [
                each
                for each in fitting
                if each.step and words.whose is Whose.ANY and not words.kind
            ]
            return next(iter(picked), None)
        if words.aimed or words.chooser:
            return None
        lander = self.usual if self.is_prophecy and words.piece is Piece.MERCENARY else None
        if mention := next(iter(fitting), lander):
            is_narrowed = words.kind or words.whose not in (
                mention.cards.whose,
                Whose.ANY,
                Whose.THEIR,
            )
            if mention.target.scope is Scope.THIS and is_narrowed:
                raise found.refused()  # and if another lands on it?
            return mention
        if self.is_prophecy and words.piece in (*_PROPHECIES, Piece.CARD):
            return self.own
        is_in_a_battle = any(word in found.text.casefold() for word in ("battaglia", "battle"))
        if (
            is_in_a_battle
            and words.whose in (Whose.OWN, Whose.ENEMY)
            and words.piece is Piece.MERCENARY
        ):
            return None  # the one that is fighting
        raise found.refused()

    def _fighter(self, words: Cards, traits: list[Trait]) -> Mention | None:
        """ "The attacker" or "the enemy mercenary", where the trigger is of a battle."""
        trigger = self.trigger
        is_a_fighter = words.piece is Piece.MERCENARY or (words.headless and bool(traits))
        if trigger is None or not is_a_fighter or not self.said:
            return None
        occasion, first = trigger.occasion, self.said[0]
        if occasion not in BATTLES and not (occasion is Occasion.DESTROYED and trigger.sources):
            return None
        rival = self.of_scope(Scope.OPPOSING)
        if traits == [Trait.OTHER]:
            return rival
        if traits == [Trait.ATTACKING] and occasion not in (Occasion.FIGHTS, Occasion.TIES):
            return first if occasion in (Occasion.ATTACKS, Occasion.WINS) else rival
        if traits == [Trait.DEFENDING] and occasion in (Occasion.ATTACKS, Occasion.ATTACKED):
            return rival if occasion is Occasion.ATTACKS else first
        if not traits and words.whose in (Whose.OWN, Whose.ENEMY) and not words.aimed:
            side = Whose.OWN if first.is_itself else first.cards.whose
            return None if side is Whose.ANY else first if side is words.whose else rival
        return None

    def implied(self, found: Found, on_the_board: bool, after_choosing: bool) -> Mention:
        """The card that a verb with no subject speaks of."""
        last = self.said[-1] if self.said else None
        last = None if last and last.is_described and self.usual else last
        is_loose = (
            last
            and last.step
            and last.is_away
            and not on_the_board
            and last.cards.zone is Zone.DECK
        )
        if last and (
            after_choosing
            or (last.elsewhere and not last.is_dealt)
            or is_loose
            or last.is_described
        ):
            return last
        if last and last.step and not last.is_away and self.own.is_away:
            return last
        fitting = [
            each
            for each in (self.subject, last if last and last.step else None, self.usual)
            if each and (each.is_itself or not (on_the_board and each.is_away))
        ]
        if not fitting:
            if on_the_board:
                raise found.refused()
            return self.own
        first = fitting[0]
        stands_alone = first is self.subject and (
            first.step or first.is_away or first is self.usual
        )
        if stands_alone or self.usual is None or found.voice is Voice.THEY:
            return first
        return self.forks.pick(found, first, self.usual)

    def named(self, mention: Mention, found: Found) -> Target:
        """How the engine is to find it from here."""
        if mention.target.scope is not Scope.THOSE or (
            mention is self.those and not mention.elsewhere
        ):
            return mention.target
        picked = mention.step and mention.step.effect.target
        if mention.is_paid and not mention.elsewhere and self.those is not mention:
            raise found.refused()
        if picked and (mention.elsewhere or (picked.scope is Scope.ALL and not mention.is_away)):
            return picked
        raise found.refused()

    def owner(self, found: Found) -> Player:
        """Of the last card spoken of. The engine knows only the owner of `those`."""
        others = [
            each
            for each in self.said
            if (not each.is_itself or each is self.usual) and not each.elsewhere
        ]
        last = others[-1] if others else self.usual
        if last is self.own and self.those in others and self.own.step is None:
            last = self.those  # this card has only come up in a delayed trigger
        if last is None:
            raise found.refused()
        return self.owner_of(last, found)

    def owner_of(self, mention: Mention, found: Found) -> Player:
        if mention is self.own:
            return Player.YOU
        if mention is self.those or (self.those is None and mention is self.usual):
            return Player.OWNER
        if self.player is Player.OWNER and self.those and self.those.cards.whose is Whose.THEIR:
            return Player.OWNER
        is_rival = mention.target.scope is Scope.OPPOSING and self.said and self.said[0] is self.own
        if mention.cards.whose is Whose.ENEMY or is_rival:
            return Player.OPPONENT
        if mention.cards.whose is Whose.OWN:
            return Player.YOU
        raise found.refused()

    def side_of_the_last(self) -> Player | None:
        """Where the text itself says whose that card is."""
        last = next((each for each in reversed(self.said) if each is not self.own), None)
        return Player.OPPONENT if last and last.cards.whose is Whose.ENEMY else None

    def among(self, cards: Cards) -> Zone | None:
        """After "look at the top 3 cards", "a mercenary" is one of them."""
        return (
            Zone.THOSE
            if self.seen and cards.zone is None and self.seen in self.said[-2:]
            else cards.zone
        )


def _one(cards: Cards) -> Cards:
    return Cards(
        whose=cards.whose,
        kind=cards.kind,
        piece=cards.piece,
        plural=None if cards.is_several else False,
        feminine=cards.feminine,
    )


def _participles_in(found: Found) -> set[str]:
    """The verbs of "the discarded card", in a phrase or in the amount that follows it."""
    amount = _AMOUNT_AFTER.match(found.text[found.excerpt.end :].casefold())
    keys = [token.key for token in found.tokens] + (amount[0].split() if amount else [])
    return {verb for stem, verb in _PARTICIPLES.items() for key in keys if key.startswith(stem)}
