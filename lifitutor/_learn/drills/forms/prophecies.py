"""Prophecies and traps."""

from lifitutor._game.abilities import Suit
from lifitutor._game.cards import Card
from lifitutor._learn.drills import asks, facts
from lifitutor._learn.drills.choices import Ask
from lifitutor._learn.drills.draft import Draft
from lifitutor._scenario import topics

_TRAPS = ("destroy this mercenary", "push this mercenary back by 4", "block this mercenary")


def _harmless_effect(d: Draft) -> str:
    suit = d.pick(*Suit)
    if d.coin():
        return f"gain {d.pick(1, 2)} {d.face()} lifi"
    d.put("deck", d.spare(d.me, suit))
    return f"draw 1 {suit}"


def playing_in_either_turn(d: Draft) -> Ask:
    d.suppose("wrong_moment")
    d.turn, d.phase = d.pick(d.me, d.foe, d.foe, d.foe), d.pick("throw", "battle", "end")
    card = d.in_hand(d.prophecy(d.me, d.pick("", "", "any time: ") + _harmless_effect(d)))
    d.tell("phase", side=d.turn, phase=d.phase)
    d.play(card)
    return asks.works(d, card)


def answering_a_move(d: Draft) -> Ask:
    d.suppose("answers")
    d.leave_open("wrong_moment")
    d.turn, face = d.foe, d.face()
    mover = d.on_board(d.mercenary(d.foe))
    d.move(mover, d.ahead(d.foe, d.squares[mover]))
    d.answer(d.in_hand(d.prophecy(d.me, d.pick("", "any time: ") + f"gain 1 {face} lifo")))
    return asks.gains(d, d.me, face)


def playing_with_nothing_to_act_on(d: Draft) -> Ask:
    effect, lack, side = d.pick(
        ("destroy all enemy mercenaries", "no-mercenaries", d.foe),
        ("block 1 enemy mercenary", "no-mercenaries", d.foe),
        ("protect 1 own mercenary", "no-mercenaries", d.me),
        ("revive 1 mercenary", "no-buried", d.me),
        ("opponent discards 1", "no-hand", d.foe),
        ("annul", "nothing-pending", d.foe),
    )
    d.on_board(d.mercenary(side.other))
    card = d.in_hand(d.prophecy(d.me, effect))
    d.tell(lack, side=side)
    d.play(card)
    back = d.ask("taken-back", facts.among("hand", card), side=d.me, card=card)
    return d.pick(asks.buried(d, card), asks.burned(d, card), back, back)


def one_of_two_is_pointless(d: Draft) -> Ask:
    d.suppose("answers", "reviving")
    own, where = d.mercenary(d.me), d.pick("field", "grave")
    (d.on_board if where == "field" else d.in_grave)(own)
    d.tell(f"only-in-{where}", side=d.me, card=own)
    d.open_turn(d.foe)
    traces = {"recover 1 mercenary": "hand", "protect 1 own mercenary": "protected"}
    cards = {d.in_hand(d.prophecy(d.me, f"any time: {each}")): each for each in d.shuffled(traces)}
    for card in cards:
        d.quietly_answer(card)
    d.tell("answers-cards", side=d.me, cards=list(cards))
    card = d.pick(*cards)
    burned = ~facts.among(traces[cards[card]], own)
    return d.ask("burned", burned.standing_for(topics.play_of(card)), card=card)


def who_draws_first(d: Draft) -> Ask:
    suit, count = d.pick(*Suit), d.pick(1, 2)
    d.put("deck", *d.spares(d.me, suit, count), *d.spares(d.foe, suit, count))
    d.turn = d.pick(d.me, d.foe)
    d.tell("turn", side=d.turn)
    d.play(d.card_or_power(d.me, f"any time: both draw {count} {suit}"))
    side = d.pick(d.me, d.foe)
    return d.ask("draws-first", facts.draws_first(side), side=side)


def _trap(d: Draft) -> Card:
    return d.in_hand(d.prophecy(d.me, f"trap: {d.pick(*_TRAPS)}"))


def _occupied(d: Draft) -> int:
    card = d.on_board(d.mercenary(d.pick(d.me, d.foe)), d.plain_square(d.half(d.me)))
    d.tell("crowd", cards=[d.owned(card)], square=d.squares[card])
    return d.squares[card]


def _lay(d: Draft, card: Card, square: int) -> None:
    d.step(play=card, square=square)
    d.tell("lays", side=d.me, card=card, place=d.place(square))


def laying_a_trap(d: Draft) -> Ask:
    d.suppose("misplaced_trap")
    own = d.half(d.me)
    printed = [square for square, _ in d.board.special if square in own]
    special = [d.pick(*printed)] if printed else []
    free = d.plain_square(own)
    taken = _occupied(d)
    card = _trap(d)
    tower = [d.tower(d.me)] if set(own) & set(d.board.towers) else []
    _lay(d, card, d.pick(free, free, free, taken, *special, *tower))
    return asks.allowed(d)


def landing_or_passing(d: Draft) -> Ask:
    d.suppose("traps")
    square = d.plain_square()
    card = d.on_board(d.mercenary(d.me), d.behind(d.me, square, range(2, 7)))
    end = d.pick(square, d.ahead(d.me, square, range(1, 5)))
    trap = d.lay("traps", d.prophecy(d.foe, f"trap: {_TRAPS[0]}"), square)
    d.tell("trap-at", side=d.foe, card=trap, square=square)
    d.move(card, end)
    return asks.fate(d, card)


def laying_underfoot(d: Draft) -> Ask:
    d.suppose("misplaced_trap")
    card = _trap(d)
    _lay(d, card, _occupied(d))
    return d.pick(asks.allowed(d), asks.kept_in_hand(d, card))


def trying_squares_in_order(d: Draft) -> Ask:
    d.suppose("misplaced_trap")
    card, first = _trap(d), _occupied(d)
    second = _occupied(d) if d.coin() else d.plain_square(d.half(d.me))
    squares = [first, second, d.plain_square(d.half(d.me))]
    d.play(card)
    for square in squares:
        d.then(square=square)
    d.tell("first-square-that-may", squares=squares)
    return d.ask("ends-on", facts.on_square(card, second, "traps"), card=card, square=second)


FORMS: dict[int, tuple[asks.Form, ...]] = {
    4: (playing_in_either_turn, answering_a_move),
    10: (playing_with_nothing_to_act_on, one_of_two_is_pointless),
    31: (who_draws_first,),
    13: (laying_a_trap, landing_or_passing),
    22: (laying_underfoot, trying_squares_in_order),
}
