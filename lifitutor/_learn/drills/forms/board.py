"""Mercenaries on the board."""

from lifitutor._game.abilities import Suit
from lifitutor._game.cards import Card
from lifitutor._game.events import Verdict
from lifitutor._game.lifi import Face
from lifitutor._learn.drills import asks, facts
from lifitutor._learn.drills.choices import Ask
from lifitutor._learn.drills.draft import Draft
from lifitutor._scenario import topics
from lifitutor.actions import Occupy

# On the starter board. A club's board is searched for squares that say the same.
DRAWING_SQUARES, DISCARDING_SQUARES = (4, 29), (9, 24)


def summoning_many(d: Draft) -> Ask:
    d.suppose("summon_cost", "summoning")
    count = d.pick(2, 3, 4)
    *earlier, last = [d.in_hand(d.pick(d.mercenary, d.special)(d.me)) for _ in range(count)]
    if limit := d.pick(0, count - 1, count - 1, count):
        wording = f"always: opponent summons at most {limit}"
        d.has("field", d.on_board(d.mercenary(d.foe, wording)))
    for card in earlier:
        d.step(summon=card)
    d.tell("has-summoned", side=d.me, cards=earlier)
    d.summon(last)
    return asks.allowed(d)


def joining_a_crowd(d: Draft) -> Ask:
    square = d.plain_square()
    crowd = [d.on_board(d.mercenary(d.pick(d.me, d.foe)), square) for _ in range(d.pick(1, 2, 3))]
    card = d.on_board(d.mercenary(d.me), d.behind(d.me, square))
    owned = [d.owned(each) for each in crowd]
    d.tell("crowd", cards=owned, square=square)
    d.try_to_move(card, square)
    other = d.pick(*crowd)
    return d.pick(
        asks.legal(d),
        asks.ends_on(d, card, square),
        d.ask("stops-short", ~facts.on_square(card, square), card=card),
        d.ask("makes-room", ~facts.on_square(other, square), card=other),
        d.ask("may-share", facts.on_square(other, square), card=other),
    )


def _face_to_face(d: Draft, square: int, card: Card, enemy: Card) -> None:
    d.on_board(card, square)
    d.on_board(enemy, square)
    d.tell("together", card=d.owned(card), enemy=d.owned(enemy), place=d.place(square))


def walking_away(d: Draft) -> Ask:
    printed = [square for square, _ in d.board.special]
    special = [d.pick(*printed[1:-1] or printed)] if printed else []
    plain = d.plain_square()
    towers = [d.tower(side) for side in (d.me, d.foe) if d.board.towers_on_route(d.me, side)]
    square = d.pick(plain, *special, *towers)
    card = d.mercenary(d.me)
    _face_to_face(d, square, card, d.mercenary(d.foe))
    d.try_to_move(card, d.ahead(d.me, square))
    return d.ask("without-fighting", facts.verdict(Verdict.ALLOWED))


def slipping_off_a_tower(d: Draft) -> Ask:
    card, tower = d.mercenary(d.me), d.tower(d.foe)
    _face_to_face(d, tower, card, d.mercenary(d.foe))
    if d.coin():
        d.try_to_move(card, d.ahead(d.me, tower))
    else:
        d.give(d.me, Face.FORWARD)
        d.use(d.me, Face.FORWARD, card)
    return d.pick(asks.allowed(d), asks.stays_on(d, card, tower))


def storming_with_lifi(d: Draft) -> Ask:
    d.suppose("battle")
    d.phase, defence = "battle", d.pick(2, 3, 4)
    card = d.mercenary(d.me, attack=defence + d.pick(-1, 1))
    enemy = d.mercenary(d.foe, defence=defence)
    _face_to_face(d, d.tower(d.foe), card, enemy)
    count = d.pick(2, 3)
    d.give(d.me, Face.ATTACK, count)
    d.attack(card, enemy)
    d.tell("wants-lifi", count=count, face=Face.ATTACK)
    for _ in range(count):
        d.then(use=Face.ATTACK)
    d.roll_for_battle()
    d.then(occupy=True)
    return asks.buried(d, d.pick(card, enemy))


def leaving_a_cleared_tower(d: Draft) -> Ask:
    d.suppose("battle", "towers")
    d.phase, defence, tower = "battle", d.pick(1, 2, 3), d.tower(d.foe)
    card = d.mercenary(d.me, attack=defence + d.pick(1, 2))
    enemy = d.mercenary(d.foe, defence=defence)
    _face_to_face(d, tower, card, enemy)
    d.attack(card, enemy)
    d.roll_for_battle()
    stay = d.coin()
    d.then(occupy=stay)
    d.tell("would-stay" if stay else "would-leave")
    on_tower = facts.on_square(card, tower).standing_for(topics.choice(Occupy))
    if stay:
        return d.pick(d.ask("may", on_tower), d.ask("must-leave", ~on_tower, card=card))
    return d.pick(d.ask("may", ~on_tower), d.ask("must-stay", on_tower, card=card))


def summoning_on_a_tower(d: Draft) -> Ask:
    card, tower = d.in_hand(d.special(d.me)), d.tower(d.me)
    d.step(summon=card, square=tower)
    d.tell("summons-on-tower", side=d.me, card=card, square=tower)
    return d.pick(asks.allowed(d), asks.kept_in_hand(d, card))


def reviving_on_a_tower(d: Draft) -> Ask:
    d.suppose("reviving")
    d.leave_open("summoning")  # the premise on reviving says as much
    tower = d.tower(d.me)
    asked = d.pick(d.mercenary, d.special)(d.me)
    choices = [d.in_grave(card) for card in (d.special(d.me), asked, d.mercenary(d.me))]
    d.play(d.in_hand(d.prophecy(d.me, "revive 1 mercenary")))
    for card in choices:
        d.then(target=card, square=tower)
    d.tell("first-that-may", cards=choices, square=tower)
    return asks.ends_on(d, asked, tower)


def _landing_to_draw(d: Draft) -> tuple[Card, int, list[Card]]:
    square = d.square_like(*DRAWING_SQUARES)
    card = d.on_board(d.mercenary(d.me), d.behind(d.me, square))
    deck = d.spares(d.me, Suit.PROPHECY, 3)
    d.put("deck", *deck)
    d.tell("special-square", square=square, wording=d.wording_at(square))
    d.move(card, square)
    return card, square, deck


def _draws_in_all(d: Draft, square: int, deck: list[Card]) -> Ask:
    second = facts.among("hand", deck[1]).standing_for(topics.draws_at(d.me, square))
    return d.pick(d.ask("draws-twice", second, side=d.me), d.ask("draws-once", ~second, side=d.me))


def stepping_off_and_on(d: Draft) -> Ask:
    d.suppose("kept_lifi")
    card, square, deck = _landing_to_draw(d)
    first, second = d.shuffled([Face.FORWARD, Face.BACK])
    for face in (first, second):
        d.give(d.me, face)
        d.step(use=face, target=card)
    d.tell("there-and-back", side=d.me, card=card, first=first, second=second)
    return _draws_in_all(d, square, deck)


def sending_a_second_mercenary(d: Draft) -> Ask:
    _, square, deck = _landing_to_draw(d)
    origin = d.behind(d.me, square, range(1, 5))
    card = d.on_board(d.mercenary(d.me), origin)
    wording = f"advance 1 own mercenary by {d.board.lead(d.me, square, origin)}"
    d.play(d.in_hand(d.prophecy(d.me, wording + d.pick("", ", then draw 1 prophecy"))), card)
    d.tell("lands-too", card=card, square=square)
    return _draws_in_all(d, square, deck)


FORMS: dict[int, tuple[asks.Form, ...]] = {
    18: (summoning_many,),
    8: (joining_a_crowd,),
    6: (walking_away,),
    7: (slipping_off_a_tower, storming_with_lifi, leaving_a_cleared_tower),
    1: (summoning_on_a_tower, reviving_on_a_tower),
    3: (stepping_off_and_on, sending_a_second_mercenary),
}
