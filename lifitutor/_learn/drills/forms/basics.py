"""The turn, decks and hands."""

from lifitutor._game.abilities import Suit
from lifitutor._game.cards import Card
from lifitutor._game.game import HAND_LIMIT
from lifitutor._game.sides import Side
from lifitutor._learn.drills import asks, facts
from lifitutor._learn.drills.choices import Ask
from lifitutor._learn.drills.draft import Draft


def summoning_out_of_order(d: Draft) -> Ask:
    card = d.in_hand(d.mercenary(d.me))
    if d.coin():
        d.phase = "throw"
        d.tell("before-throw", side=d.me)
    else:
        mover = d.on_board(d.mercenary(d.me))
        d.move(mover, d.ahead(d.me, d.squares[mover]))
    d.summon(card)
    return d.pick(asks.allowed(d), asks.kept_in_hand(d, card))


def moving_out_of_order(d: Draft) -> Ask:
    card = d.on_board(d.mercenary(d.me))
    origin = d.squares[card]
    d.phase, told = d.pick(("throw", "before-throw"), ("end", "after-battle"))
    d.tell(told, side=d.me)
    d.try_to_move(card, d.ahead(d.me, origin))
    return d.pick(asks.allowed(d), asks.stays_on(d, card, origin))


def throwing_in_or_out_of_order(d: Draft) -> Ask:
    card = d.on_board(d.mercenary(d.me))
    d.put("blocked", card)
    d.phase = d.pick("throw", "throw", "play", "end")
    d.tell("phase", side=d.me, phase=d.phase)
    d.tell("blocked", card=card)
    d.throw(d.me, told="would-throw")
    return asks.allowed(d)


def _hands(d: Draft, side: Side, counts: list[int]) -> list[Card]:
    """The counts are those for a limit of 4, and stand to the club's as they do to that."""
    counts = [max(1, count + d.game.hand_limit - HAND_LIMIT) for count in counts]
    hand = [card for suit, n in zip(Suit, counts, strict=True) for card in d.spares(side, suit, n)]
    d.put("hand", *hand)
    d.tell("hands", side=side, mercenaries=counts[0], prophecies=counts[1])
    return hand


def _must_discard(d: Draft, hand: list[Card]) -> Ask:
    return d.ask("must-discard", ~facts.buries(0, hand), side=hand[0].owner)


def any_discard_at_the_limit(d: Draft) -> Ask:
    counts = d.pick([4, 4], [4, 3], [4, 2], [3, 3], [5, 3], [5, 1], [5, 2], [6, 1])
    hand = _hands(d, d.me, d.shuffled(counts))
    d.end_turn(d.me)
    return _must_discard(d, hand)


def how_many_discards(d: Draft) -> Ask:
    hand = _hands(d, d.me, d.shuffled([d.pick(5, 6), d.pick(1, 2, 3, 4, 5)]))
    d.end_turn(d.me)
    count = d.pick(1, 2, min(len(hand) - d.game.hand_limit, 4))
    return d.ask("discards-count", facts.buries(count, hand), side=d.me, count=count)


def excess_at_whose_turn_end(d: Draft) -> Ask:
    hand = _hands(d, d.pick(d.me, d.foe), d.shuffled([d.pick(5, 6), d.pick(1, 2, 3)]))
    d.end_turn(d.me)
    return _must_discard(d, hand)


def excess_after_drawing(d: Draft) -> Ask:
    suit, count = d.pick(*Suit), d.pick(1, 2)
    card = d.on_board(d.mercenary(d.me, f"any time: draw {count} {suit}"))
    d.phase = "battle"
    hand = _hands(d, d.me, [4 if each is suit else d.pick(1, 2) for each in Suit])
    d.put("deck", *d.spares(d.me, suit, count))
    d.play(card)
    if d.coin():
        d.end_turn(d.me)
    return _must_discard(d, hand)


def _mixing(d: Draft, pile: str) -> Ask:
    suit = d.pick(*Suit)
    mine, theirs = d.spares(d.me, suit, d.pick(1, 2, 3)), d.spares(d.foe, suit, d.pick(2, 3))
    d.put(pile, *mine, *theirs)
    d.step(mix=f"{pile}s")
    d.tell(f"mixes-{pile}s", side=d.me, other=d.foe, suit=suit)
    card = d.pick(*mine, *theirs)
    told = {"card": card, "side": card.owner, "other": card.owner.other}
    return d.pick(
        asks.legal(d),
        d.ask(f"stays-in-{pile}", facts.among(pile, card), **told),
        d.ask(f"changes-{pile}", facts.among(pile, card, of=card.owner.other), **told),
    )


def mixing_graves(d: Draft) -> Ask:
    return _mixing(d, "grave")


def mixing_decks(d: Draft) -> Ask:
    return _mixing(d, "deck")


def showing_a_deck_list(d: Draft) -> Ask:
    listed = [card for suit in Suit for card in d.spares(d.me, suit, d.pick(3, 4))]
    if d.coin():
        listed.remove(d.pick(*listed))
        listed.append(d.pick(*listed))
    listed = d.shuffled(listed)
    d.put("deck", *dict.fromkeys(listed))
    d.step(register=listed)
    d.tell("registers", side=d.me, cards=listed)
    return asks.allowed(d)


def _game_goes_on(d: Draft) -> list[Ask]:
    lost = facts.wins(d.foe)
    return [d.ask("loses", lost, side=d.me), d.ask("plays-on", ~lost, side=d.me)]


def drawing_past_the_last_mercenary(d: Draft) -> Ask:
    left, face = d.pick(0, 1, 2), d.face()
    d.put("deck", *d.spares(d.me, Suit.MERCENARY, left))
    d.tell("deck-left", side=d.me, count=left)
    wording = f"draw {left + 1} mercenaries" + d.pick("", f", then gain 1 {face} lifo")
    d.play(d.in_hand(d.prophecy(d.me, wording)))
    return d.pick(*_game_goes_on(d))


def recovering_with_no_deck(d: Draft) -> Ask:
    d.suppose("reviving")
    buried = d.in_grave(d.mercenary(d.me))
    d.tell("deck-left", side=d.me, count=0)
    d.has("grave", buried)
    d.play(d.in_hand(d.prophecy(d.me, "recover 1 mercenary, then draw 1 mercenary")), buried)
    return d.pick(asks.held(d, buried), _game_goes_on(d)[0])


FORMS: dict[int, tuple[asks.Form, ...]] = {
    9: (summoning_out_of_order, moving_out_of_order, throwing_in_or_out_of_order),
    24: (any_discard_at_the_limit, how_many_discards),
    38: (excess_at_whose_turn_end, excess_after_drawing),
    16: (mixing_decks,),
    15: (mixing_graves,),
    42: (showing_a_deck_list,),
    30: (drawing_past_the_last_mercenary, recovering_with_no_deck),
}
