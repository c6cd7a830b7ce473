"""From phrases, with their pronouns, to the parts of a tree."""

import re
from typing import Any

from msgspec.structs import asdict

from lifitutor._effects.choose import CHOOSE
from lifitutor._engine.queries import KNOWN
from lifitutor._game.abilities import (
    Amount,
    Condition,
    Effect,
    Filter,
    Piece,
    Scope,
    Target,
    Trigger,
    Whose,
)
from lifitutor._game.terms import Compare, Measure, Occasion, Player, Trait, Zone
from lifitutor._game.values import replace
from lifitutor._wording.assembly.blocks import Block
from lifitutor._wording.assembly.mentions import THOSE, Mention, Mentions
from lifitutor._wording.phrases import HE, NOT_ITSELF, OPEN, SAME, Article, Cards, Tested
from lifitutor._wording.segments import Found

PILES = (Zone.HAND, Zone.DECK, Zone.GRAVE)
WHOSE = {Player.YOU: Whose.OWN, Player.OPPONENT: Whose.ENEMY}
_OPPONENT = re.compile("avversari|opponent", re.IGNORECASE)
_OWN_STAT = (Measure.ATTACK, Measure.DEFENCE, Measure.PROGRESS)
LEFT_SO = {
    "block": Trait.BLOCKED,
    "unblock": Trait.BLOCKED,
    "protect": Trait.PROTECTED,
    "unprotect": Trait.PROTECTED,
}


def names_the_opponent(text: str) -> bool:
    return _OPPONENT.search(text) is not None


class Resolver:
    """For one phrase. `actor` is who acts in it, and `has_rolled` whether a die has been."""

    def __init__(
        self, mentions: Mentions, found: Found, actor: Player = Player.YOU, has_rolled: bool = False
    ) -> None:
        self.mentions, self.found, self.actor, self.has_rolled = mentions, found, actor, has_rolled

    about: Mention | None = None  # the card that the phrase's effect is on, for "its attack"

    def player(self, player: Player) -> Player:
        if player is Player.OWNER:
            return self.mentions.owner(self.found)
        if player is not HE:
            return player
        if self.actor is not Player.YOU:
            return self.actor
        mentions, found = self.mentions, self.found
        if mentions.player is Player.BOTH and found.says("lui"):
            return Player.OPPONENT
        is_alone = all(each is mentions.own for each in mentions.said)
        is_named = is_alone and names_the_opponent(found.text[: found.excerpt.end])
        return (
            mentions.player
            or mentions.side_of_the_last()
            or (Player.OPPONENT if is_named else mentions.owner(found))
        )

    def whose(self, whose: Whose) -> Whose:
        if whose is not Whose.THEIR:
            return whose
        if self.is_about_you():
            return Whose.OWN
        if self.actor is Player.YOU and self.found.says("avversario") and self.found.says("all"):
            return Whose.ENEMY  # "rimanda in mano all'avversario un suo mercenario"
        if (
            (player := self.player(HE)) is Player.YOU
            and self.found.says("their")
            and not self.mentions.said
        ):
            raise self.found.refused()
        return WHOSE.get(player, Whose.THEIR)

    def is_about_you(self) -> bool:
        """Whether "his" and "one's own" are of the card's player."""
        found = self.found
        is_target = found.says("giocatore", "player") and found.says("bersaglio", "target")
        is_own = found.says("proprio", "propria", "propri", "proprie")
        return self.actor is Player.YOU and (is_own or is_target)

    def known(
        self, cards: Cards, helps: bool | None = None, on_board: bool | None = None
    ) -> Mention | None:
        if cards.article is Article.IMPLIED:
            mentions = self.mentions
            if self.about:
                return self.about
            if (
                mentions.usual is mentions.own
                and mentions.subject in (None, mentions.own)
                and not mentions.those
            ):
                return mentions.own
            cards = replace(cards, article=Article.IT)
        return self.mentions.meant_by(cards, self.found, helps, on_board)

    def naming(self, mention: Mention, cards: Cards) -> Target:
        target = self.mentions.named(mention, self.found)
        if mention is self.mentions.own and cards.zone in PILES:
            self.mentions.own_zone = cards.zone
        is_narrowed = (
            cards.article in (Article.IMPLIED, Article.IT, Article.SELF) or cards.scope in KNOWN
        )
        if cards.article is Article.LANDER or not is_narrowed:
            return target
        return replace(target, filters=target.filters + self.filters(cards))

    def cards(self, cards: Target, helps: bool | None = None) -> Target:
        assert isinstance(cards, Cards)
        if cards.also or cards.either:
            raise self.found.refused("wording-beyond")
        mention = self.known(cards, helps)
        return self.naming(mention, cards) if mention else self.described(cards)

    def described(self, cards: Cards) -> Target:
        """Cards that have not come up before."""
        mentions = self.mentions
        if cards.headless and cards.zone is Zone.THOSE and mentions.group and not mentions.said:
            return replace(mentions.group, scope=cards.scope, count=cards.count)
        if self.actor is Player.BOTH and cards.whose is Whose.ENEMY and self.found.says("altro"):
            raise self.found.refused("wording-beyond")  # each picks among the other's
        if cards.headless and self.mentions.has_lifi and self.found.says("~ne"):
            raise self.found.refused()
        if (
            cards.headless
            and cards.piece is Piece.CARD
            and cards.zone is Zone.HAND
            and self.found.says("~ne")
            and self.mentions.noun
        ):
            cards = replace(cards, piece=self.mentions.noun.piece)
        if cards.headless and cards.piece is Piece.CARD and not cards.zone:
            cards = self._with_a_noun(cards)
        scope, whose = cards.scope, self.whose(cards.whose)
        if cards.brings:
            raise self.found.refused("wording-beyond")
        if scope is Scope.CHOSEN and cards.article is Article.THE:
            if not (cards.plural or cards.filters or cards.aimed or cards.chooser or cards.zone):
                cards = replace(cards, filters=(Filter(Trait.FIGHTING),))
            in_battle = any(
                f.trait in (Trait.ATTACKING, Trait.DEFENDING, Trait.FIGHTING) for f in cards.filters
            )
            scope = Scope.ALL if cards.plural or in_battle else scope
        is_one_known = (
            cards.article is Article.THE and cards.plural is not True and scope is Scope.CHOSEN
        )
        if is_one_known and cards.zone and not (cards.filters or cards.aimed or cards.chooser):
            raise self.found.refused()
        if cards.at_random:
            if scope is not Scope.CHOSEN:
                raise self.found.refused("wording-beyond")
            scope = Scope.RANDOM
        if cards.zone in PILES and whose is Whose.ANY and not cards.anyones:
            whose = WHOSE.get(self.actor, Whose.THEIR)
        count = self.amount(cards.count)
        if count == 0:
            raise self.found.refused("wording-nothing")
        # No two cards of a player have one name (rule 42), so in the plural it is a family's.
        family = Compare.AT_LEAST if cards.plural else None
        filters = tuple(
            replace(f, compare=family) if f.name and f.compare is Compare.EQUAL else f
            for f in self.filters(cards)
        )
        return Target(scope, whose, count, cards.kind, cards.piece, cards.zone, filters)

    def _with_a_noun(self, cards: Cards) -> Cards:
        mentions = self.mentions
        if mentions.among(cards) is Zone.THOSE:
            return replace(cards, zone=Zone.THOSE)
        last = mentions.noun
        if mentions.has_lifi:
            raise self.found.refused()
        if last is None:
            if self.found.says("~ne"):
                raise self.found.refused()
            is_mercenary = cards.whose is not Whose.ANY or cards.filters
            return replace(cards, piece=Piece.MERCENARY) if is_mercenary else cards
        was_counted = last.scope is Scope.ALL and cards.whose is Whose.ANY
        if was_counted and (cards.article is Article.THE or self.found.says("~ne", "one")):
            # "If the opponent has 4 mercenaries, destroy one" is one of those 4.
            kind, filters = cards.kind or last.kind, last.filters + cards.filters
            placed = replace(cards, piece=last.piece, whose=last.whose, zone=last.zone)
            return replace(placed, kind=kind, filters=filters)
        if self.found.says("~ne") and cards.scope is Scope.ALL:
            return replace(cards, piece=last.piece, zone=last.zone, kind=cards.kind or last.kind)
        return replace(cards, piece=last.piece)

    def filters(self, cards: Cards) -> tuple[Filter, ...]:
        return tuple(self._filter(each) for each in cards.filters)

    def _filter(self, test: Filter) -> Filter:
        if test == NOT_ITSELF:
            return Filter(Trait.OTHER)
        other = test.other and self.any_of(test.other, helps=True)
        return replace(test, whose=self.whose(test.whose), other=other, than=self.amount(test.than))

    def any_of(self, cards: Target, helps: bool | None = None) -> Target:
        """Where any one that fits will do."""
        target = self.cards(cards, helps)
        return (
            replace(target, scope=Scope.ALL)
            if target.scope is Scope.CHOSEN and target.count == 1
            else target
        )

    def amount(self, amount: Any) -> Any:
        if isinstance(amount, int):
            return amount
        if replace(amount, times=1) == OPEN:
            raise self.found.refused("wording-how-many")
        if amount.cap == SAME.cap:
            amount = replace(amount, cap=None)
        trigger = self.mentions.trigger
        if (
            amount.measure is Measure.RESULT
            and not self.has_rolled
            and trigger
            and trigger.occasion in (Occasion.ROLLS, Occasion.MOVES)
        ):
            amount = replace(amount, measure=Measure.DICE)
        target = amount.target
        if isinstance(target, Tested):
            target = self._tested(target)
        elif target:
            target = self.any_of(
                target,
                True if amount.measure in _OWN_STAT and target.article is Article.IMPLIED else None,
            )
            if amount.measure is Measure.CARDS and target.scope in KNOWN:
                target = replace(target, piece=Piece.CARD)
        return replace(
            amount,
            target=target,
            whose=self.whose(amount.whose),
            trigger=amount.trigger and self.trigger(amount.trigger),
        )

    def _tested(self, tested: Tested) -> Target:
        subject, test = tested.subject, tested.test
        if (
            subject.article is Article.IMPLIED
            and self.found.says("hai", "ho")
            and not self.found.says("~lo", "~la")
        ):
            raise self.found.refused()  # it is said of a player
        mention = self.known(subject)
        is_only_a_sort = not (test.filters or test.zone) and test.whose is Whose.ANY
        if mention is self.mentions.own and is_only_a_sort and subject.article is Article.IMPLIED:
            raise self.found.refused()  # a card does not ask what it is itself
        done = mention and mention.step and mention.step.effect.verb
        is_past = self.found.says("era", "erano", "was", "were")
        if is_past and any(LEFT_SO.get(str(done)) is each.trait for each in test.filters):
            raise self.found.refused("wording-beyond")  # the engine sees only how it is now
        target = (
            self.naming(mention, subject)
            if mention
            else replace(self.described(subject), scope=Scope.ALL)
        )
        if target.scope is Scope.ALL and subject.plural:
            raise self.found.refused()  # all of them, or any?
        if target.scope not in (*KNOWN, Scope.ALL):
            raise self.found.refused()
        said: dict[str, Any] = {
            "whose": self.whose(test.whose),
            "kind": test.kind,
            "zone": test.zone,
        }
        said = {name: value for name, value in said.items() if value not in (None, Whose.ANY)}
        piece = test.piece if mention or test.piece is not Piece.CARD else target.piece
        against_it = Filter(Trait.FACING, other=target)  # "in battles against it"
        filters = tuple(
            Filter(Trait.FIGHTING) if f == against_it else f for f in self.filters(test)
        )
        return replace(target, piece=piece, filters=target.filters + filters, **said)

    def conditions(self, conditions: tuple[Condition, ...]) -> tuple[Condition, ...]:
        return tuple(map(self._condition, conditions))

    def _condition(self, condition: Condition) -> Condition:
        mentions, said, counted = self.mentions, condition.amount, condition.amount.target
        if isinstance(counted, Cards) and counted.headless and mentions.has_lifi:
            said = Amount(Measure.LIFI, whose=counted.whose, face=mentions.face)
        is_controlled = self.found.says("controlli", "controlla", "control", "controls")
        if (
            isinstance(counted, Cards)
            and counted.zone is Zone.HAND
            and is_controlled
            and not self.found.says("mano", "hand")
        ):
            said = replace(said, target=(counted := replace(counted, zone=None)))
        those = mentions.those
        is_unplaced = (
            isinstance(counted, Cards) and not isinstance(counted, Tested) and not counted.zone
        )
        if (
            isinstance(counted, Cards)
            and is_unplaced
            and those
            and those.step
            and those.cards.plural
        ):
            is_of_those = counted.headless or (
                those is mentions.seen and counted.whose is Whose.ANY
            )
            if is_of_those and not self.found.says("hai", "ha", "ho", "have", "has"):
                said = replace(said, target=(counted := replace(counted, zone=Zone.THOSE)))
        amount = self.amount(said)
        if said.measure in (Measure.LIFI, Measure.THROWN):
            mentions.has_lifi, mentions.face = True, said.face
        elif isinstance(counted, Cards) and not (isinstance(counted, Tested) or counted.headless):
            mentions.noun, mentions.has_lifi = counted, False
            if (
                amount.target
                and condition.than == 1
                and condition.compare in (Compare.AT_LEAST, Compare.EQUAL)
            ):
                one = Block().add(Effect(CHOOSE, replace(amount.target, scope=Scope.CHOSEN)))
                words = replace(counted, whose=amount.target.whose, plural=False)
                mentions.tell(Mention(THOSE, words, one, elsewhere=True, is_described=True))
        later = condition.alternative and self._condition(condition.alternative)
        return Condition(amount, condition.compare, self.amount(condition.than), later)

    def trigger(self, trigger: Trigger) -> Trigger:
        fields = {name: value for name, value in asdict(trigger).items() if name != "doer"}
        for name in ("subject", "other"):
            fields[name] = fields[name] and self.any_of(fields[name], helps=True)
        return Trigger(**{**fields, "by": self.player(trigger.by)})
