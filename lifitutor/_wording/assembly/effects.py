"""From one clause to its effects."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec.structs import asdict

from lifitutor._effects.bonus import BONUS_VERBS
from lifitutor._effects.branch import EITHER
from lifitutor._effects.chance import ROLL
from lifitutor._effects.choose import CHOOSE
from lifitutor._effects.forms import FORMS, Aim
from lifitutor._effects.lifi import STEAL_LIFI
from lifitutor._effects.recover import RECOVER
from lifitutor._effects.revive import REVIVE
from lifitutor._effects.send import SEND
from lifitutor._effects.steal import STEAL
from lifitutor._effects.summon import SUMMON
from lifitutor._engine.queries import KNOWN
from lifitutor._game.abilities import (
    Amount,
    Annullable,
    Confined,
    Duration,
    Effect,
    Filter,
    Piece,
    Place,
    Scope,
    Suit,
    Target,
    Whose,
    parts_of,
)
from lifitutor._game.terms import Change, Measure, Occasion, Pile, Player, Span, Spot, Trait, Zone
from lifitutor._game.values import replace
from lifitutor._wording.assembly.blocks import Block, Step
from lifitutor._wording.assembly.mentions import THOSE, Mention, Mentions
from lifitutor._wording.assembly.resolving import WHOSE, Resolver
from lifitutor._wording.phrases import (
    A_DIE,
    EVERY,
    HE,
    IMPLIED,
    IT,
    NOT_ITSELF,
    Article,
    Cards,
    Said,
)

MOVING = ("send", "summon", "revive", "discard", "recover", "steal")
_TAKING_AWAY = (*MOVING[:1], "destroy", "sacrifice", "discard", "recover", "steal", "draw")
_ON_THE_BOARD = (
    "sacrifice",
    "destroy",
    "advance",
    "push_back",
    "restore",
    "unblock",
    "swap_places",
)
_DEALING = ("draw", "discard", "annul")
_SORTS = {
    Occasion.PLAYED: Annullable.PROPHECY,
    Occasion.USES_POWER: Annullable.POWER,
    Occasion.SUMMONED: Annullable.SUMMON,
    Occasion.MOVES: Annullable.MOVE,
    Occasion.ATTACKS: Annullable.BATTLE,
    Occasion.ATTACKED: Annullable.BATTLE,
    Occasion.SPRINGS: Annullable.TRAP,
    Occasion.ACTIVATES: Annullable.SQUARE,
    Occasion.SPENDS: Annullable.LIFO,
    Occasion.THROWS: Annullable.LIFO,
}
_ONE_DECK = re.compile(
    r"mazzo (a (\w+ )?scelta|che (vuoi|preferisci))|"
    r"deck of your choice|(stesso|whichever) (mazzo|deck)",
    re.IGNORECASE,
)
_SUITS = {
    Piece.MERCENARY: Suit.MERCENARY,
    **dict.fromkeys((Piece.PROPHECY, Piece.TRAP, Piece.LASTING), Suit.PROPHECY),
}
_OTHER = Filter(Trait.OTHER)
_INTO_A_DECK = (Pile.DECK, Pile.TOP, Pile.BOTTOM)


def helps(effect: Effect) -> bool | None:
    amount = effect.amount if isinstance(effect.amount, int) else effect.amount.times
    if effect.verb in BONUS_VERBS or effect.change is Change.ADD:
        return amount > 0
    if effect.change or effect.ban:
        return effect.change is Change.MULTIPLY or bool(effect.ban and effect.ban.startswith("be_"))
    return True if effect.verb.helps else None if effect.verb in ("send", "place") else False


def _is_on_the_board(effect: Effect) -> bool | None:
    """Its target, where the verb tells."""
    if effect.verb in _ON_THE_BOARD or effect.verb.holds:
        return True
    return False if effect.verb == "summon" else None


def _with_whose_lead(said: Effect) -> Effect:
    """ "Until they have as many" is by the lead of whoever acts."""
    whose, cards = WHOSE.get(said.by, Whose.THEIR), said.target
    if said.amount == Amount(Measure.LIFI_LEAD):
        return replace(said, amount=Amount(Measure.LIFI_LEAD, whose=whose))
    lead = cards.count if cards else None
    if not (cards and isinstance(lead, Amount) and lead.measure is Measure.LEAD and lead.target):
        return said
    counted = replace(
        lead.target, whose=whose if lead.target.whose is Whose.ANY else lead.target.whose
    )
    return replace(said, target=replace(cards, count=replace(lead, target=counted)))


def _was_of_a_deck(mention: Mention) -> bool:
    is_put_there = mention.step is not None and mention.step.effect.pile in _INTO_A_DECK
    return is_put_there or mention.cards.zone in (Zone.DECK, Zone.THOSE)


def _is_the_rest(cards: Cards) -> bool:
    return (
        cards.headless
        and cards.article is Article.THE
        and cards.filters == (_OTHER,)
        and not cards.kind
    )


def _chain(cards: Cards, link: str) -> Iterator[Cards]:
    yield replace(cards, **{link: None})  # type: ignore[arg-type]
    if (more := getattr(cards, link)) is not None:
        yield from _chain(more, link)


def _sharing(parts: list[Cards]) -> list[Cards]:
    """In "a trap or a lasting card of the opponent's" the last words go for both."""
    last = parts[-1]
    shared = {"zone": last.zone, "whose": last.whose}
    is_new = [
        p.article in (Article.NONE, Article.THE) and not (p.zone or p.whose is not Whose.ANY)
        for p in parts
    ]
    if (
        last.headless
        or not all(is_new[:-1])
        or any(part.piece is last.piece and not last.zone for part in parts[:-1])
    ):
        return parts
    return [replace(part, **shared) for part in parts]  # type: ignore[arg-type]


class EffectMaker:
    """Adds a clause's effects to a block, and tells the mentions whom they bring up."""

    def __init__(self, resolver: Resolver, subject: Mention | None, is_old: bool) -> None:
        self.resolver, self.subject, self.is_old = resolver, subject, is_old
        self.mentions: Mentions = resolver.mentions
        self.found = resolver.found
        self.steps: list[Step] = []
        self.first: Mention | None = None

    def add(self, block: Block, effects: tuple[Effect, ...]) -> None:
        first, cards = effects[0], effects[0].target
        if isinstance(cards, Cards) and self._is_one_players_pile(cards):
            own, theirs = (replace(cards, whose=side, anyones=False) for side in WHOSE.values())
            cards = replace(own, either=theirs)
        if isinstance(cards, Cards) and first.verb == "draw" and self._is_one_deck(cards):
            cards = replace(
                cards, piece=Piece.MERCENARY, either=replace(cards, piece=Piece.PROPHECY)
            )
        if not isinstance(cards, Cards) or not (
            cards.also or cards.either or cards.each_suit or cards.article is Article.BOTH
        ):
            for effect in effects:
                self._add(block, effect)
            return
        if cards.either:
            parts = list(_chain(cards, "either"))
            if len(parts) > 2 and not parts[0].zone and parts[1].zone:
                raise self.found.refused("wording-beyond")  # "A or B in the deck or the grave"
            if cards.scope in (Scope.UP_TO, Scope.ANY_NUMBER):
                raise self.found.refused("wording-beyond")  # some may be of each sort
            step = block.add(Effect(EITHER, amount=1, by=self.resolver.actor))
            said, those = list(self.mentions.said), self.mentions.those
            for part in _sharing(list(_chain(cards, "either"))):
                self.first, self.mentions.said, self.mentions.those = None, said, those
                self.add(step.branch(), (replace(first, target=part), *effects[1:]))
            self.mentions.said[-1].step = None
            self.mentions.said[-1].cards = replace(
                self.mentions.said[-1].cards, piece=Piece.CARD, feminine=None
            )
            return
        parts = self._both(cards)
        if (
            len(parts) == 2
            and first.verb in ("swap_places", "swap_control", "fight")
            and not first.other
        ):
            self._add(block, replace(first, target=parts[0], other=parts[1]))
            return
        for part in parts:
            self.first = None
            self.add(block, (replace(first, target=part), *effects[1:]))
        # "Them" would be all of these, and the engine remembers only the last.
        self.mentions.tell(
            Mention(THOSE, Cards(plural=True, also=replace(parts[0], also=parts[-1])), is_away=True)
        )

    def _is_one_players_pile(self, cards: Cards) -> bool:
        """As in "all the cards in target player's grave"."""
        is_whole = cards.scope is Scope.ALL and cards.anyones and cards.whose is Whose.ANY
        return is_whole and self.found.says("bersaglio", "target", "scelta")

    def _is_one_deck(self, cards: Cards) -> bool:
        """As in "2 cards from a deck of your choice"."""
        is_open = cards.piece is Piece.CARD and cards.zone is Zone.DECK and cards.count != 1
        return is_open and _ONE_DECK.search(self.found.text) is not None

    def _both(self, cards: Cards) -> list[Cards]:
        if cards.article is Article.BOTH:
            mentions = self.mentions
            last = mentions.said[-1].cards if mentions.said else None
            if last and last.plural:
                return [replace(IT, plural=True)]
            if mentions.trigger and mentions.said:
                return [Cards(Scope.OPPOSING), Cards(mentions.said[0].target.scope)]
            if mentions.noun is None or mentions.is_prophecy or not mentions.noun.filters:
                raise self.found.refused()
            return [Cards(article=Article.SELF), replace(mentions.noun, piece=Piece.MERCENARY)]
        if cards.also:
            return _sharing(list(_chain(cards, "also")))
        pieces = (Piece.MERCENARY, Piece.PROPHECY) if cards.piece is Piece.CARD else (cards.piece,)
        return [replace(cards, each_suit=False, piece=piece) for piece in pieces]

    def _add(self, block: Block, said: Effect) -> None:
        resolver = self.resolver
        if isinstance(said.amount, Amount) and replace(said.amount, times=1) == A_DIE:
            block.add(Effect(ROLL, amount=1))
            resolver.has_rolled = True
        mentions = self.mentions
        if (
            said.stat
            and said.by is HE
            and mentions.usual
            and not mentions.player
            and resolver.actor is Player.YOU
        ):
            said, self.subject = (
                replace(said, by=Player.YOU, target=IMPLIED),
                mentions.usual,
            )  # "its dice"
        is_one_seen = isinstance(said.target, Cards) and said.target.headless and mentions.seen
        if (
            said.verb == "draw"
            and is_one_seen
            and is_one_seen.cards.zone is Zone.DECK
            and mentions.seen in mentions.said[-2:]
        ):
            said = Said(SEND, said.target, pile=Pile.HAND)  # "look at 2 cards, and draw one"
        said = _with_whose_lead(self._with_its_player(said))
        cards, mention = said.target, None
        if isinstance(cards, Cards) and _is_the_rest(cards) and self.mentions.seen:
            said = replace(said, target=(cards := Cards(Scope.REST)))
        if isinstance(cards, Cards):
            said = replace(said, target=(cards := mentions.some_of_those(cards)))
            is_subject = cards.article is Article.IMPLIED and self.subject
            is_again = cards == IT and self.first
            walks = FORMS[said.verb].aim is Aim.MERCENARY or said.verb in (SUMMON, REVIVE)
            if cards.article is Article.IT and walks:
                cards = replace(cards, piece=Piece.MERCENARY)
            mention = (
                self.subject
                if is_subject
                else self.first
                if is_again
                else resolver.known(cards, helps(said), _is_on_the_board(said))
            )
            if mention and (paired := self._paired(block, said, mention)):
                return self._add(block, paired)
        is_sent = mention and mention.is_away and mention.step and mention.step.effect.verb is SEND
        if is_sent and said.verb in _ON_THE_BOARD:
            raise self.found.refused()
        if mention and self._completes(block, said, mention):
            return None
        effect, mention = self._resolved(block, said, mention)
        step = block.add(effect)
        self.steps.append(step)
        self._tell(said, step, mention)
        if (
            isinstance(said, Said)
            and said.provisional
            and effect.target
            and not (mention or effect.ban)
        ):
            self.mentions.taken = [each for each in self.mentions.taken if block.is_of(EITHER)] + [
                step
            ]
        elif not mention and effect.target:
            self.mentions.taken = []
        return None

    def _paired(self, block: Block, said: Effect, mention: Mention) -> Effect | None:
        """ "Choose this and that; swap them"."""
        pair, steps = mention.cards.also, block.steps[-2:]
        if pair is None or said.other or [step.effect.verb for step in steps] != [CHOOSE, CHOOSE]:
            return None
        del block.steps[-2:]
        del self.mentions.said[-3:]
        if said.verb in ("swap_places", "swap_control", "fight"):
            return replace(said, target=replace(pair, also=None), other=pair.also)
        self._add(block, replace(said, target=replace(pair, also=None)))
        return replace(said, target=pair.also)

    def _completes(self, block: Block, said: Effect, mention: Mention) -> bool:
        """After "search for a card", "and summon it" says where it goes."""
        taken = self.mentions.taken
        if not taken or mention is not self.mentions.those or said.verb not in MOVING:
            return False
        self.mentions.taken = []
        if said.pile is Pile.HAND and taken[0].effect.verb is RECOVER:
            return True
        for step in taken:
            effect, chosen = step.effect, step.effect.target
            if effect.verb is RECOVER and chosen and not chosen.zone:
                chosen = replace(chosen, zone=Zone.GRAVE, whose=Whose.OWN)
            step.effect = Effect(CHOOSE, chosen, by=effect.by, chooser=effect.chooser)
        return False

    def _with_its_player(self, said: Effect) -> Effect:
        """`by` and `chooser` as the engine takes them."""
        resolver, actor = self.resolver, self.resolver.actor
        cards = said.target if isinstance(said.target, Cards) else None
        by, chooser = said.by, said.chooser or (cards.chooser if cards else None)
        if said.verb == "draw" and chooser is Player.BOTH:
            if actor is not Player.BOTH:
                raise self.found.refused()
            chooser = None
        if said.verb == "take_control" and cards and cards.article is not Article.NONE:
            chooser = None
        if (
            said.verb == "gain"
            and isinstance(said, Said)
            and said.to
            and self.found.says("dalla", "from")
        ):
            if said.to is WHOSE.get(actor) or (said.to is Whose.THEIR and actor is not Player.YOU):
                raise self.found.refused()
            said = replace(said, verb=STEAL_LIFI, to=None)
        if (
            said.verb == "steal_lifi"
            and actor is Player.OPPONENT
            and self.found.says("all")
            and self.found.says("avversario")
        ):
            raise self.found.refused()  # the opponent does not steal from the opponent
        if said.verb == "steal_lifi" and by is Player.ACTIVE:
            return replace(said, by=Player.YOU, chooser=chooser and resolver.player(chooser))
        if (
            said.verb == "steal_lifi"
            and by is Player.YOU
            and isinstance(said, Said)
            and said.to
            and said.to is WHOSE.get(actor)
        ):
            raise self.found.refused()
        if said.verb == "steal" and by is Player.ACTIVE:  # "hands over"
            return replace(
                said,
                by=Player.YOU,
                chooser=None if cards and cards.at_random else resolver.player(chooser or actor),
            )
        if by is not Player.YOU:
            by = resolver.player(by)
            resolver.actor = actor if (said.ban and cards) or said.chooser else by
        elif (
            said.verb == "erase"
            and isinstance(said, Said)
            and said.to is Whose.OWN
            and actor is not Player.YOU
        ):
            chooser = chooser or actor
        elif said.verb == "erase" and actor is Player.YOU and self._is_theirs(said):
            by = resolver.player(HE)
            chooser = chooser or (None if said.face or said.amount == EVERY else Player.YOU)
        elif not (said.ban and cards):
            by = actor
        if isinstance(said, Said) and said.of_dice and by is Player.YOU and not cards:
            by = self._whose_dice(said)
            chooser = chooser or (
                None if said.verb.holds or said.verb == "end_turn" else Player.YOU
            )
        chooser = chooser and resolver.player(chooser)
        return replace(said, by=by, chooser=None if chooser is by else chooser)

    def _is_theirs(self, said: Effect) -> bool:
        is_his = isinstance(said, Said) and said.to is Whose.THEIR
        return is_his and not self.resolver.is_about_you()

    def _whose_dice(self, said: Effect) -> Player:
        trigger = self.mentions.trigger
        if self.resolver.has_rolled and said.verb not in ("reroll_lifi", "turn_face"):
            raise self.found.refused()
        if trigger is None:
            return Player.YOU
        if trigger.subject is None:
            return Player.ACTIVE if trigger.by is Player.BOTH else trigger.by
        if trigger.occasion is Occasion.MOVES and trigger.subject.scope is Scope.ALL:
            return {Whose.OWN: Player.YOU, Whose.ENEMY: Player.OPPONENT}.get(
                trigger.subject.whose, Player.ACTIVE
            )
        return Player.ACTIVE if said.verb == "end_turn" else Player.YOU

    def _resolved(
        self, block: Block, said: Effect, mention: Mention | None
    ) -> tuple[Effect, Mention | None]:
        resolver, cards = self.resolver, said.target
        fields: dict[str, Any] = {
            name: value for name, value in asdict(said).items() if name in Effect.__struct_fields__
        }
        if isinstance(cards, Cards):
            fields["target"] = (
                self._known(said, mention, cards) if mention else self._picked(said, cards)
            )
            if mention is None and self._speaks_of_its_target(said):
                mention = self._chosen_first(block, said, fields["target"])
                fields["target"] = THOSE
        resolver.about = (
            mention if mention and not mention.is_itself and self.subject is None else None
        )
        amount = self._of_one_chosen(block, said, mention)
        fields["amount"], resolver.about = amount or resolver.amount(said.amount), None
        if (
            said.until
            and isinstance(level := fields["amount"], Amount)
            and level.target
            and level.target.whose is Whose.ANY
        ):
            if said.by not in WHOSE:
                raise self.found.refused()
            rival = Whose.ENEMY if said.by is Player.YOU else Whose.OWN
            fields["amount"] = replace(level, target=replace(level.target, whose=rival))
        if isinstance(said.other, Cards):
            other = (
                replace(
                    said.other, filters=tuple(each for each in said.other.filters if each != _OTHER)
                )
                if self.mentions.is_prophecy
                else said.other
            )
            self.mentions.noun = (
                self.mentions.noun if mention or not isinstance(cards, Cards) else cards
            )
            fields["other"] = (
                resolver.any_of(other, False)
                if said.ban
                else resolver.cards(other, bool(said.place))
            )
        if said.place:
            fields["place"] = replace(said.place, whose=resolver.whose(said.place.whose))
        if said.verb == "annul":
            fields["only"] = self._confined(said)
        effect = Effect(**fields)
        effect = self._placed(effect, mention) if mention else effect
        return (
            self._with_words(said, effect, mention) if isinstance(said, Said) else effect
        ), mention

    def _of_one_chosen(self, block: Block, said: Effect, mention: Mention | None) -> Amount | None:
        """ "The attack of an enemy mercenary" is of one that is chosen first."""
        amount = said.amount
        cards = amount.target if isinstance(amount, Amount) else None
        if not (isinstance(amount, Amount) and isinstance(cards, Cards)):
            return None
        is_one = cards.scope is Scope.CHOSEN and cards.article is Article.NONE
        if not is_one or amount.measure not in (Measure.ATTACK, Measure.DEFENCE):
            return None
        if self.steps or (mention and mention.target.scope is Scope.THOSE):
            raise self.found.refused("wording-beyond")  # the engine remembers one choice
        block.add(Effect(CHOOSE, self.resolver.described(cards)))
        return replace(amount, target=THOSE)

    def _placed(self, effect: Effect, mention: Mention) -> Effect:
        """Whose square is meant, and how a card that is off the board gets there."""
        mentions, found, place = self.mentions, self.found, effect.place
        others = [each for each in mentions.said if each is not mention]
        is_its_own = place and (place.spot is Spot.FORMER or effect.other == effect.target)
        if is_its_own and mention.is_itself and not mention.is_away and effect.verb != "place":
            if not others:
                raise found.refused()
            other = mentions.named(others[-1], found)
            effect = replace(effect, place=Place(Spot.WITH), other=other)
        elif effect.verb == "place" and effect.other == effect.target and not mention.is_away:
            # "Put it on its square" is said of this card's square.
            if mention.is_itself or mentions.is_prophecy:
                raise found.refused()
            effect = replace(effect, other=mentions.tell(mentions.own).target)
        if effect.verb == "place" and mention.is_away:
            is_drawn = mention.step is not None and mention.step.effect.verb == "draw"
            is_unplayed = is_drawn or mention.cards.zone in (Zone.HAND, Zone.DECK, Zone.THOSE)
            effect = replace(effect, verb=SUMMON if is_unplayed else REVIVE)
        if effect.verb == "take_control" and mention.target.scope is Scope.BEARER:
            return replace(effect, lasts=effect.lasts or Duration(Span.IN_PLAY))
        is_yours = mention is mentions.own or mention.cards.whose is Whose.OWN
        only_returns = not found.says(
            "tuo", "tua", "mio", "mia", "your", "vita", "revive", "revives"
        )
        if effect.verb is REVIVE and effect.by is Player.YOU and only_returns and not is_yours:
            return replace(effect, by=Player.OWNER)
        return effect

    def _known(self, said: Effect, mention: Mention, cards: Cards) -> Target:
        picked = mention.step and mention.step.effect
        if (
            picked
            and picked.target
            and picked.target.scope is Scope.ALL
            and picked.verb.holds
            and said.verb.holds
        ):
            by_stat = any(f.trait.endswith(("attack", "defence")) for f in picked.target.filters)
            if not by_stat or picked.verb in ("forbid", "block", "protect", "grant"):
                return picked.target  # the first effect has not changed which cards fit
        return self.resolver.naming(mention, cards)

    def _picked(self, said: Effect, cards: Cards) -> Target:
        mentions = self.mentions
        if said.verb in ("choose", "send", "discard", "summon", "reveal", "steal") and not (
            cards.whose is Whose.OWN and not cards.headless
        ):
            zone = cards.zone if cards.scope in (Scope.TOP, Scope.BOTTOM) else mentions.among(cards)
            if said.verb == "discard" and said.by is Player.YOU and not cards.headless:
                zone = mentions.forks.pick(self.found, zone, cards.zone)
            cards = replace(cards, zone=zone)
        is_one = cards.piece is Piece.CARD and self.found.tokens[-1].key == "one"
        if (
            said.verb in _DEALING
            and (cards.headless or is_one)
            and not cards.zone
            and mentions.noun
        ):
            noun = mentions.noun
            is_dealt = noun.zone or self._follows_a_deal() or self.found.says("uno")
            piece = noun.piece if is_dealt or noun.piece is not Piece.MERCENARY else Piece.CARD
            cards = replace(cards, piece=piece, headless=False)
        those = mentions.those and mentions.those.step and mentions.those.step.effect
        if (
            said.verb in ("summon", "send", "reveal")
            and cards.headless
            and not cards.zone
            and those
            and those.verb == "draw"
        ):
            cards = replace(cards, zone=Zone.THOSE)  # "draw 2 and summon one"
        if (
            said.verb == "sacrifice"
            and cards.headless
            and not mentions.noun
            and not self.found.says("~ne")
        ):
            cards = replace(cards, piece=Piece.MERCENARY)
        cards = self._among_the_last(said, cards)
        if cards.zone is Zone.THOSE:
            cards = replace(cards, whose=Whose.ANY)
        if (
            said.verb == "look"
            and cards.zone is Zone.HAND
            and cards.whose is Whose.ANY
            and not cards.anyones
        ):
            raise self.found.refused()
        if (
            said.verb in ("look", "reveal")
            and cards.piece is Piece.PROPHECY
            and not cards.zone
            and cards.plural
            and cards.whose is Whose.ENEMY
            and not mentions.seen
        ):
            cards = replace(cards, zone=Zone.HAND)
        if cards.aimed and mentions.trigger and self.found.says("scelto"):
            raise self.found.refused()  # once, or each time?
        if self._is_unplaced(said, cards):
            raise self.found.refused()
        if (
            said.verb == "destroy"
            and cards.headless
            and not (mentions.noun or cards.filters or cards.kind)
            and cards.whose is Whose.ANY
        ):
            raise self.found.refused()
        target = self.resolver.described(cards)
        is_another = _OTHER in target.filters and NOT_ITSELF not in cards.filters
        return self._apart(said, target) if is_another else target

    def _among_the_last(self, said: Effect, cards: Cards) -> Cards:
        """Just after cards off the board, "one" or "2 cards" are not those on the board."""
        those = self.mentions.those
        is_vague = cards.headless or cards.piece is Piece.CARD
        if not (those and those.step and is_vague) or cards.zone or cards.whose is not Whose.ANY:
            return cards
        if those.cards.zone in (None, Zone.PLAY) or said.verb not in ("send", "destroy", "choose"):
            return cards
        if said.verb == "destroy":
            raise self.found.refused()
        return replace(cards, zone=Zone.THOSE)

    def _is_unplaced(self, said: Effect, cards: Cards) -> bool:
        """As in "choose a card", which does not say where it is."""
        is_vague = cards.piece in (Piece.CARD, Piece.PROPHECY) and not (
            cards.zone or cards.headless or cards.filters
        )
        if not is_vague or said.verb not in ("send", "choose", "look"):
            return False
        is_controlled = any(token.key.startswith("control") for token in self.found.tokens)
        return cards.whose is Whose.ANY or not (said.verb == "choose" or is_controlled)

    def _follows_a_deal(self) -> bool:
        those = self.mentions.those
        return bool(those and those.step and those.step.effect.verb in _DEALING)

    def _apart(self, said: Effect, target: Target) -> Target:
        """ "Another" than this card, or than the last one spoken of."""
        mentions = self.mentions
        rest = tuple(each for each in target.filters if each != _OTHER)
        earlier = [
            each
            for each in mentions.said
            if not each.elsewhere and each.answers_to(Cards(whose=target.whose, piece=target.piece))
        ]
        earlier = [
            each
            for each in earlier
            if target.scope is not Scope.ALL or not (each.step and each.step.effect.verb.holds)
        ]
        last = earlier[-1] if earlier else mentions.usual
        if said.verb in _DEALING or (last is None and target.piece is Piece.MERCENARY):
            return replace(target, filters=rest)
        if last is None or last is mentions.own or (last.is_away and last.step and not target.zone):
            return (
                replace(target, filters=rest)
                if mentions.is_prophecy and target.piece is Piece.MERCENARY
                else target
            )
        if last.is_away and not target.zone:
            return replace(target, filters=rest) if mentions.is_prophecy else target
        apart = Filter(Trait.OTHER, other=mentions.named(last, self.found))
        return replace(
            target, filters=tuple(apart if each == _OTHER else each for each in target.filters)
        )

    def _speaks_of_its_target(self, said: Effect) -> bool:
        """As in "a mercenary gains attack equal to its defence"."""
        own = [
            part
            for part in parts_of(said.amount)
            if isinstance(part, Cards) and part.article in (Article.IMPLIED, Article.IT)
        ]
        mentions = self.mentions
        if not own or any(not each.is_itself for each in mentions.said):
            return False
        return mentions.is_prophecy or mentions.forks.pick(self.found, True, False)

    def _chosen_first(self, block: Block, said: Effect, target: Target) -> Mention:
        if target.scope is not Scope.CHOSEN or target.count != 1:
            raise self.found.refused("wording-beyond")
        choosing = Effect(CHOOSE, target, by=said.by, chooser=said.chooser)
        self._tell(replace(said, verb=CHOOSE), block.add(choosing), None)
        return self.mentions.said[-1]

    def _confined(self, said: Effect) -> Confined | None:
        only, trigger = said.only, self.mentions.trigger
        if isinstance(said, Said) and said.provisional:
            if trigger and trigger.occasion is Occasion.CHOSEN:
                return None
            if trigger is None or trigger.occasion not in _SORTS:
                raise self.found.refused()
            return Confined(_SORTS[trigger.occasion], face=trigger.face)
        if only is None:
            return None
        cards = {
            name: self.resolver.any_of(each, True)
            for name in ("card", "aimed_at")
            if (each := getattr(only, name))
        }
        return replace(only, **cards)  # type: ignore[arg-type]

    def _with_words(self, said: Said, effect: Effect, mention: Mention | None) -> Effect:
        mentions, target = self.mentions, effect.target
        if said.of_lifi:
            trigger = mentions.trigger
            is_thrown = trigger is not None and trigger.occasion is Occasion.THROWS
            is_of_cards = not mentions.has_lifi and said.verb == "erase" and self.found.says("~ne")
            if (
                is_of_cards
                or not (mentions.has_lifi or is_thrown)
                or (self.found.says("~lo", "~li", "it", "them") and not is_thrown)
            ):
                raise self.found.refused()
            face = trigger.face if trigger and not mentions.has_lifi else mentions.face
            is_alike = said.verb == "gain" or self.found.says("~ne", "~lo", "it", "ones")
            is_alike = is_alike and not self.found.says("scelta", "qualsiasi", "choice", "any")
            effect = replace(effect, face=effect.face or (face if is_alike else None))
        if said.until and said.provisional:
            if mentions.noun is None or mentions.noun.kind or mentions.noun.zone is not Zone.HAND:
                raise self.found.refused()
            return replace(effect, suit=effect.suit or _SUITS.get(mentions.noun.piece))
        if said.verb == "reroll_lifi" and mentions.trigger and self.found.says("quel", "that"):
            effect = replace(effect, face=effect.face or mentions.trigger.face)
        if said.verb == "shuffle" and said.provisional:
            searched = [each.cards for each in mentions.said if _was_of_a_deck(each)]
            if not searched and not mentions.is_prophecy and self.found.says("~lo", "it"):
                raise self.found.refused()
            if searched and not self.found.says("mazzi", "decks"):
                suit = effect.suit or _SUITS.get(searched[-1].piece)
                is_theirs = searched[-1].whose is Whose.ENEMY and not self.found.says("tuo", "your")
                by = Player.OPPONENT if is_theirs else effect.by
                return replace(effect, suit=suit, by=by)
        if said.verb is not SEND or target is None:
            return effect
        cards = mention.cards if mention else target
        if said.provisional or (
            said.to is None and self.found.says("propria", "own") and effect.by in WHOSE
        ):
            said = replace(said, to=WHOSE.get(effect.by))
        whose = (
            cards.whose
            if cards.zone is not Zone.THOSE or not mentions.seen
            else mentions.seen.cards.whose
        )
        if said.to is Whose.OWN and effect.by is Player.YOU:
            if whose is Whose.ENEMY:
                if effect.pile is not Pile.HAND:
                    raise self.found.refused("wording-not-its-pile")
                if said.provisional and not cards.zone and target.piece is Piece.MERCENARY:
                    raise self.found.refused()
                return replace(effect, verb=STEAL, pile=None)
            if whose is Whose.ANY and mention is None and target.zone is not Zone.THOSE:
                if target.zone and effect.pile is Pile.HAND:
                    return replace(effect, verb=STEAL, pile=None)
                return replace(effect, target=replace(target, whose=Whose.OWN))
        elif said.to and whose in (Whose.OWN, Whose.ENEMY) and whose is not said.to:
            if effect.pile is not Pile.HAND:
                raise self.found.refused("wording-not-its-pile")
            taker = Player.YOU if said.to is Whose.OWN else Player.OPPONENT
            return replace(
                effect,
                verb=STEAL,
                pile=None,
                by=taker,
                chooser=None if effect.by is taker else effect.by,
            )
        if (
            mention
            and mention.is_itself
            and mention.is_away
            and effect.pile is Pile.HAND
            and not mentions.is_prophecy
        ):
            says_so = (
                self.is_old
                and self.found.says(
                    "rimanda", "rimando", "rimandi", "rimandare", "return", "returns"
                )
                and self.found.says("mercenario", "mercenary")
                and not self.found.says("tomba", "grave", "graveyard")
            )
            return effect if says_so else replace(effect, verb=RECOVER, pile=None)
        if (
            mention
            and isinstance(said.target, Cards)
            and said.target.zone is Zone.GRAVE
            and effect.pile is Pile.HAND
        ):
            return replace(effect, verb=RECOVER, pile=None)
        return effect

    def _tell(self, said: Effect, step: Step, mention: Mention | None) -> None:
        mentions, effect, cards = self.mentions, step.effect, said.target
        target = effect.target
        if effect.verb in ("gain", "erase", "steal_lifi", "convert", "reroll_lifi"):
            mentions.has_lifi, mentions.face = True, effect.face
        elif target:
            mentions.has_lifi = False
        if target is None or not isinstance(cards, Cards):
            if effect.verb in _DEALING:
                piece = (
                    Piece.PROPHECY
                    if effect.only and effect.only.sort is Annullable.PROPHECY
                    else Piece.CARD
                )
                whose = Whose.ANY if effect.verb == "annul" else WHOSE.get(effect.by, Whose.THEIR)
                mentions.those = Mention(THOSE, Cards(whose=whose, piece=piece), step, is_away=True)
                mentions.those.printed_at = self.found.excerpt.start
                if effect.verb != "annul" or not mentions.said:
                    mentions.tell(mentions.those)
            return
        if mention is None or (mention.elsewhere and target.scope not in KNOWN):
            one = target.count == 1 and target.scope not in (Scope.ALL, Scope.ANY_NUMBER)
            whose = (
                WHOSE.get(effect.by, Whose.THEIR)
                if effect.verb in _DEALING and target.whose is Whose.ANY
                else target.whose
            )
            if target.zone is Zone.THOSE and mentions.seen:
                whose = mentions.seen.cards.whose
            words = Cards(
                whose=whose,
                kind=target.kind,
                piece=target.piece,
                zone=target.zone,
                plural=not one,
                feminine=cards.feminine,
            )
            if target.zone in (Zone.HAND, Zone.DECK, Zone.THOSE):
                words = replace(
                    words,
                    feminine=None,
                    plural=None if cards.plural is None and not one else words.plural,
                )
            mention = Mention(THOSE, words, step, is_away=target.zone not in (None, Zone.PLAY))
            mention.printed_at = self.found.excerpt.start
            mentions.noun = replace(words, zone=Zone.HAND) if effect.verb in _DEALING else words
            if (
                effect.verb in ("look", "reveal", "choose")
                and not one
                and (effect.verb != "choose" or target.zone)
            ):
                mentions.seen = mention
        if effect.verb in _TAKING_AWAY or effect.verb in ("revive", "summon"):
            mention.was_away, mention.is_away = mention.is_away, effect.verb in _TAKING_AWAY
        else:
            mention.was_away = mention.is_away
        mentions.those = mentions.tell(mention)
        if effect.verb is CHOOSE and mention.target.scope is Scope.OPPOSING:
            mention.step = step
        self.first = self.first or mention
        if effect.verb == "attach":
            mention.target, mentions.usual = Target(Scope.BEARER), mention
