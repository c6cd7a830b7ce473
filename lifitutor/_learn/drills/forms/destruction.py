"""To the grave and back."""

from lifitutor._game.cards import Card
from lifitutor._game.lifi import Face
from lifitutor._learn.drills import asks, facts
from lifitutor._learn.drills.choices import Ask
from lifitutor._learn.drills.draft import Draft
from lifitutor._learn.drills.table import DoesNotFitError


def single_or_mass(d: Draft) -> Ask:
    # As an answer, the card ends in the grave whether it is read as burned or as wasted.
    d.leave_open("single_on_special")
    d.suppose("answers")
    special = d.on_board(d.special(d.foe))
    d.has("field", special)
    d.open_turn(d.foe)
    whom = d.pick("1 enemy mercenary", "1 mercenary", "all enemy mercenaries", "all mercenaries")
    card = d.in_hand(d.prophecy(d.me, f"any time: destroy {whom}"))
    d.answer(card, special if whom.startswith("1") else None)
    return asks.fate(d, special)


def prophecy_or_power(d: Draft) -> Ask:
    special, normal = d.on_board(d.special(d.foe)), d.on_board(d.mercenary(d.foe))
    d.has("field", *d.shuffled([special, normal]))
    d.play(d.card_or_power(d.me, "destroy all enemy mercenaries"))
    return asks.fate(d, special)


def battle_or_trap(d: Draft) -> Ask:
    d.suppose("battle", "traps")
    square = d.plain_square()
    if d.coin():
        d.phase, defence = "battle", d.pick(3, 4)
        special = d.on_board(d.special(d.foe, defence=defence), square)
        d.has("field", special)
        d.attack(d.on_board(d.mercenary(d.me, attack=defence + 1), square), special)
        d.roll_for_battle()
    else:
        special = d.on_board(d.special(d.me), d.behind(d.me, square))
        trap = d.lay("traps", d.prophecy(d.foe, "trap: destroy this mercenary"), square)
        d.tell("trap-at", side=d.foe, card=trap, square=square)
        d.move(special, square)
    return asks.fate(d, special)


def caught_in_it_or_not(d: Draft) -> Ask:
    d.suppose("triggers")
    faces = {d.me: d.face(), d.foe: d.face()}
    for side, face in faces.items():
        d.has("field", d.on_board(d.mercenary(side, f"if destroyed: gain 1 {face} lifo")))
    d.play(d.in_hand(d.prophecy(d.me, f"destroy all {d.pick('', 'enemy ', 'own ')}mercenaries")))
    side = d.pick(d.me, d.foe)
    return asks.gains(d, side, faces[side])


def if_it_is_possible(d: Draft) -> Ask:
    d.suppose("triggers")
    cost, face = d.pick(1, 2, 3), d.face()
    victim = d.on_board(d.mercenary(d.foe, f"if destroyed, discard {cost}: gain 1 {face} lifo"))
    d.has("field", victim, d.on_board(d.mercenary(d.foe)))
    count = cost - d.pick(0, 1)
    d.put("hand", *(d.spare(d.foe) for _ in range(count)))
    d.tell("hand-size", side=d.foe, count=count)
    d.play(d.in_hand(d.prophecy(d.me, f"destroy all {d.pick('', 'enemy ')}mercenaries")))
    return asks.gains(d, d.foe, face)


def _offering(d: Draft, face: Face) -> Card:
    when = d.pick("destroyed", "sacrificed")
    return d.on_board(d.mercenary(d.me, f"if {when}: gain 1 {face} lifo"))


def _sacrifice(d: Draft, card: Card) -> None:
    d.play(d.in_hand(d.prophecy(d.me, f"sacrifice 1: gain 2 {d.face()} lifi")), pay=card)
    d.tell("pays-sacrificing", card=card)


def sacrificed_as_a_cost(d: Draft) -> Ask:
    face = d.face()
    _sacrifice(d, _offering(d, face))
    return asks.gains(d, d.me, face)


def made_to_sacrifice(d: Draft) -> Ask:
    d.turn, face = d.foe, d.face()
    d.tell("only-in-play", side=d.me, card=_offering(d, face))
    d.play(d.card_or_power(d.foe, "opponent sacrifices 1"))
    return asks.gains(d, d.me, face)


def sacrificing_whose(d: Draft) -> Ask:
    cards = [d.on_board(d.pick(d.mercenary, d.special)(side)) for side in (d.me, d.foe)]
    for card in cards:
        d.has("field", card)
    _sacrifice(d, d.pick(*cards))
    return asks.allowed(d)


def _one_of_two_protected(d: Draft) -> list[Card]:
    cards = [d.on_board(d.mercenary(d.foe)) for _ in range(2)]
    d.has("field", *cards)
    safe = d.pick(*cards)
    d.put("protected", safe)
    d.tell("protected", card=safe)
    return cards


def destroying_the_protected(d: Draft) -> Ask:
    cards = _one_of_two_protected(d)
    d.play(d.card_or_power(d.me, "destroy all enemy mercenaries"))
    return asks.fate(d, d.pick(*cards))


def forcing_a_sacrifice(d: Draft) -> Ask:
    d.suppose("partial_effect")
    cards = _one_of_two_protected(d)
    d.play(d.card_or_power(d.me, f"opponent sacrifices {d.pick(1, 2)}"))
    return asks.fate(d, d.pick(*cards))


def paying_with_the_protected(d: Draft) -> Ask:
    safe, face = d.on_board(d.mercenary(d.me)), d.face()
    card = d.on_board(d.mercenary(d.me, f"sacrifice 1: gain 1 {face} lifo"))
    d.suppose("sacrifice")
    d.put("protected", safe)
    d.has("field", card, safe)
    d.tell("protected", card=safe)
    d.play(card)
    return d.pick(asks.gains(d, d.me, face), asks.buried(d, safe), *[asks.survives(d, safe)] * 2)


def _bringing_back(d: Draft, wording: str) -> Card:
    card = d.in_grave(d.pick(d.special, d.special, d.special, d.mercenary)(d.me))
    d.has("grave", card)
    d.play(d.in_hand(d.prophecy(d.me, wording)), card)
    return card


def _stays_buried(d: Draft, card: Card) -> Ask:
    return d.ask("stays-buried", facts.among("grave", card), card=card)


def recovering_a_special(d: Draft) -> Ask:
    d.suppose("reviving")
    card = _bringing_back(d, d.pick("", "any time: ") + "recover 1 mercenary")
    return d.pick(asks.legal(d), asks.held(d, card), _stays_buried(d, card))


def reviving_a_special(d: Draft) -> Ask:
    d.suppose("reviving")
    card = _bringing_back(d, "revive 1 mercenary")
    return d.pick(asks.legal(d), asks.enters(d, card), _stays_buried(d, card))


def aggression_in_battle(d: Draft) -> Ask:
    if d.game.battle and "aggression" not in d.game.battle.attacker:
        raise DoesNotFitError
    d.suppose("battle", "aggression")
    d.phase, square, attack = "battle", d.plain_square(), d.pick(2, 3, 4)
    card = d.on_board(d.mercenary(d.me, attack=attack, aggression=d.pick(2, 3)), square)
    enemy = d.on_board(d.mercenary(d.foe, defence=attack + 1), square)
    if spent := d.coin():
        d.put("spent", card)
    d.tell("spent" if spent else "unspent", card=card, count=card.aggression)
    d.attack(card, enemy)
    d.then(aggression=card)
    d.tell("wants-aggression")
    d.roll_for_battle()
    return asks.buried(d, d.pick(card, enemy))


def aggression_after_the_grave(d: Draft) -> Ask:
    d.suppose("reviving")
    card = d.on_board(d.mercenary(d.me, aggression=d.pick(1, 2)))
    d.put("spent", card)
    d.tell("spent", card=card, count=card.aggression)
    if d.coin():
        _sacrifice(d, card)
    else:
        d.play(d.in_hand(d.prophecy(d.foe, "any time: destroy 1 enemy mercenary")), card)
    d.play(d.in_hand(d.prophecy(d.me, "revive 1 mercenary")), card)
    return d.ask("aggression-back", ~facts.among("spent", card), card=card)


FORMS: dict[int, tuple[asks.Form, ...]] = {
    2: (single_or_mass, prophecy_or_power, battle_or_trap),
    28: (caught_in_it_or_not, if_it_is_possible),
    33: (sacrificed_as_a_cost, made_to_sacrifice, sacrificing_whose),
    34: (destroying_the_protected, forcing_a_sacrifice, paying_with_the_protected),
    29: (recovering_a_special, reviving_a_special),
    23: (aggression_in_battle, aggression_after_the_grave),
}
