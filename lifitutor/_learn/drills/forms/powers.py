"""Powers, costs and timing."""

from lifitutor._game.cards import Card
from lifitutor._game.lifi import Face
from lifitutor._learn.drills import asks, facts
from lifitutor._learn.drills.choices import Ask
from lifitutor._learn.drills.draft import Draft
from lifitutor._scenario import topics


def _hand(d: Draft, count: int) -> list[Card]:
    hand = [d.in_hand(d.spare(d.me)) for _ in range(count)]
    d.tell("hand-size", side=d.me, count=count)
    return hand


def paying_too_little(d: Draft) -> Ask:
    count, face = d.pick(0, 1, 2), d.face()
    if d.coin():
        cost = f"discard {count + 1}"
        means = _hand(d, count)
    else:
        cost = f"sacrifice {count + 2}"
        means = [d.on_board(d.mercenary(d.me)) for _ in range(count)]
        d.tell("field-size", side=d.me, count=count + 1)
    d.play(d.on_board(d.mercenary(d.me, f"{cost}: gain 1 {face} lifo")))
    paid = [facts.among("grave", *means).standing_for(topics.THE_STEP)] if means else []
    pays = [d.ask("pays-anyway", fact, side=d.me) for fact in paid]
    return d.pick(asks.allowed(d), asks.forbidden(d), asks.forbidden(d), *pays)


def affording_one_of_two(d: Draft) -> Ask:
    d.suppose("answers")
    hand = _hand(d, d.pick(1, 2, 3))
    costs = d.shuffled([len(hand) + 1, d.rng.randint(1, len(hand))])
    faces = [d.face(), d.face()]
    d.open_turn(d.foe)
    cards = [
        d.on_board(d.mercenary(d.me, f"any time, discard {cost}: gain 1 {face} lifo"))
        for cost, face in zip(costs, faces, strict=True)
    ]
    for card, cost in zip(cards, costs, strict=True):
        d.quietly_answer(card, pay=hand[:cost])
    d.tell("answers-powers", side=d.me, cards=cards)
    return asks.gains(d, d.me, d.pick(*faces))


def _made_to_discard(d: Draft, card: Card) -> None:
    d.tell("only-card", side=d.me, card=d.in_hand(card))
    d.turn = d.foe
    d.play(d.card_or_power(d.foe, "opponent discards 1"))


def _prophecy_to_discard(d: Draft, face: Face) -> Card:
    when = d.pick("if discarded: ", "if discarded: ", "any time: ", "")
    return d.prophecy(d.me, f"{when}gain 1 {face} lifo")


def discarded_by_a_card(d: Draft) -> Ask:
    face = d.face()
    _made_to_discard(d, _prophecy_to_discard(d, face))
    return asks.gains(d, d.me, face)


def discarded_by_a_lifo(d: Draft) -> Ask:
    d.suppose("lifi")
    d.phase, face = "throw", d.face()
    d.tell("only-card", side=d.me, card=d.in_hand(_prophecy_to_discard(d, face)))
    d.throw(d.me, Face.DISCARD)
    return asks.gains(d, d.me, face)


def _mercenary_to_discard(d: Draft, face: Face) -> Card:
    return d.mercenary(d.me, f"if {d.pick('destroyed', 'discarded')}: gain 1 {face} lifo")


def mercenary_discarded_by_a_card(d: Draft) -> Ask:
    face = d.face()
    _made_to_discard(d, _mercenary_to_discard(d, face))
    return asks.gains(d, d.me, face)


def mercenary_discarded_as_a_cost(d: Draft) -> Ask:
    face = d.face()
    card = d.in_hand(_mercenary_to_discard(d, face))
    d.play(d.card_or_power(d.me, f"discard 1: gain 2 {d.face()} lifi"), pay=card)
    d.tell("pays-discarding", card=card)
    return asks.gains(d, d.me, face)


def showing_or_hiding(d: Draft) -> Ask:
    # A hidden card burns under either reading, which only says where it ends.
    d.leave_open("hidden_card")
    when = d.pick("each of your turns", "each turn")
    wording = f"for {d.pick(2, 3, 4)} turns, {when}: gain 1 {d.face()} lifo"
    card, hidden = d.in_hand(d.prophecy(d.me, wording)), d.coin()
    d.step(play=card, hidden=hidden or None)
    d.tell("does-card", side=d.me, card=card)
    d.tell("keeps-hidden" if hidden else "keeps-shown", way=d.pick(1, 2, 3), other=d.foe)
    return asks.works(d, card)


def _first_firing(d: Draft, when: str, turns: int) -> Ask:
    d.phase, face = "battle", d.face()
    d.play(d.in_hand(d.prophecy(d.me, f"for {d.pick(2, 3, 4)} turns, {when}: gain 1 {face} lifo")))
    for side in (d.me, d.foe)[:turns]:
        d.end_turn(side)
        d.throw(side.other)
    return d.ask("has-gained", facts.has_lifi(d.me, face), side=d.me, face=face)


def first_firing_in_own_turn(d: Draft) -> Ask:
    d.suppose("lasting")
    return _first_firing(d, "each of your turns", d.pick(0, 2))


def first_firing_in_any_turn(d: Draft) -> Ask:
    return _first_firing(d, "each turn", d.pick(0, 1))


def whose_turn_it_is(d: Draft) -> Ask:
    faces = {side: d.face() for side in d.shuffled([d.me, d.foe])}
    for side, face in faces.items():
        d.has("field", d.on_board(d.mercenary(side, f"each of your turns: gain 1 {face} lifo")))
    d.open_turn(d.me)
    side = d.pick(d.me, d.foe)
    return asks.gains(d, side, faces[side])


def each_turn_or_each_own_turn(d: Draft) -> Ask:
    faces = {when: d.face() for when in d.shuffled(["each turn", "each of your turns"])}
    cards = [d.mercenary(d.me, f"{when}: gain 1 {face} lifo") for when, face in faces.items()]
    d.has("field", *map(d.on_board, cards))
    d.open_turn(d.foe)
    return asks.gains(d, d.me, d.pick(*faces.values()))


def _for_this_turn(d: Draft) -> tuple[Card, Card]:
    own = d.on_board(d.mercenary(d.me))
    effect = d.pick("protect {}", "give {} +2 defence", "give {} +1 defence")
    return d.in_hand(d.prophecy(d.me, "this turn: " + effect.format("1 own mercenary"))), own


def before_or_after_the_throw(d: Draft) -> Ask:
    d.suppose("wrong_moment")
    d.phase = "end"
    card, own = _for_this_turn(d)
    d.end_turn(d.me)
    if d.coin():
        d.throw(d.foe)
    else:
        d.tell("picks-up-lifi", side=d.foe)
    d.play(card, own)
    return asks.works(d, card)


def early_or_late_in_the_turn(d: Draft) -> Ask:
    d.suppose("wrong_moment")
    d.turn = d.foe
    card, own = _for_this_turn(d)
    mover = d.on_board(d.mercenary(d.foe))
    if d.coin():
        d.move(mover, d.ahead(d.foe, d.squares[mover]))
    else:
        d.phase = "throw"
        d.tell("before-throw", side=d.foe)
    d.play(card, own)
    return asks.works(d, card)


FORMS: dict[int, tuple[asks.Form, ...]] = {
    17: (paying_too_little, affording_one_of_two),
    5: (discarded_by_a_card, discarded_by_a_lifo),
    20: (mercenary_discarded_by_a_card, mercenary_discarded_as_a_cost),
    12: (showing_or_hiding,),
    36: (first_firing_in_own_turn, whose_turn_it_is),
    37: (first_firing_in_any_turn, each_turn_or_each_own_turn),
    19: (before_or_after_the_throw, early_or_late_in_the_turn),
}
