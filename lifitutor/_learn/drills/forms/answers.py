"""Annulling and protecting."""

from lifitutor._game.abilities import Suit
from lifitutor._game.events import Verdict
from lifitutor._learn.drills import asks, facts
from lifitutor._learn.drills.choices import Ask
from lifitutor._learn.drills.draft import Draft
from lifitutor._learn.drills.forms.board import DISCARDING_SQUARES, DRAWING_SQUARES
from lifitutor._scenario import topics

# "Any time" is spelt out, since it is a reading that these two words imply it.
ANNUL, PROTECT = "any time: annul", "any time: protect 1 own mercenary"


def annulling_or_protecting(d: Draft) -> Ask:
    victim, face = d.on_board(d.mercenary(d.foe)), d.face()
    card = d.card_or_power(d.me, f"destroy 1 enemy mercenary, then gain 1 {face} lifo")
    d.play(card, victim)
    wording = d.pick(ANNUL, PROTECT)
    d.answer(d.in_hand(d.prophecy(d.foe, wording)), victim if wording == PROTECT else None)
    annulled = d.ask("annulled", facts.verdict(Verdict.ANNULLED), card=card)
    return d.pick(asks.gains(d, d.me, face), asks.gains(d, d.me, face), annulled)


def answering_a_mass_destruction(d: Draft) -> Ask:
    victims = [d.on_board(d.mercenary(d.foe)) for _ in range(2)]
    d.has("field", *victims)
    d.play(d.in_hand(d.prophecy(d.me, "destroy all enemy mercenaries")))
    wording = d.pick(ANNUL, PROTECT, PROTECT)
    d.answer(d.in_hand(d.prophecy(d.foe, wording)), victims[0] if wording == PROTECT else None)
    return asks.fate(d, d.pick(victims[0], victims[1], victims[1]))


def annulling_the_attack_or_the_defence(d: Draft) -> Ask:
    victim = d.on_board(d.mercenary(d.foe))
    d.play(d.on_board(d.mercenary(d.me, "destroy 1 enemy mercenary")), victim)
    if d.coin():
        d.answer(d.on_board(d.mercenary(d.foe, ANNUL)))
    else:
        d.answer(d.on_board(d.mercenary(d.foe, PROTECT)), victim)
        d.answer(d.on_board(d.mercenary(d.me, ANNUL)))
    return asks.fate(d, victim)


def annulling_one_of_two_powers(d: Draft) -> Ask:
    d.suppose("answers")
    faces = {d.me: d.face(), d.foe: d.face()}
    first, second = (
        d.on_board(d.mercenary(side, f"any time: gain 1 {face} lifo"))
        for side, face in faces.items()
    )
    d.play(first)
    d.answer(second)
    loser = d.pick(first, second)
    card = d.on_board(d.mercenary(loser.owner.other, ANNUL))
    d.quietly_answer(card, against=loser)
    d.tell("power-against", side=card.owner, card=card, target=loser)
    side = d.pick(d.me, d.foe)
    return asks.gains(d, side, faces[side])


def _answering_a_square(d: Draft, square: int, wordings: list[str], by_mover: bool) -> None:
    card = d.on_board(d.mercenary(d.me), d.behind(d.me, square))
    d.tell("special-square", square=square, wording=d.wording_at(square))
    d.move(card, square)
    answer = d.card_or_power(d.me if by_mover else d.foe, d.pick(*wordings))
    d.quietly_answer(answer, against="square")
    d.tell("against-square", side=answer.owner, card=answer, suit=answer.suit)


def denying_a_reward(d: Draft) -> Ask:
    d.suppose("answers")
    prize = d.spare(d.me, Suit.PROPHECY)
    d.put("deck", prize)
    other = d.pick("protect all enemy mercenaries", f"gain 1 {d.face()} lifo")
    square = d.square_like(*DRAWING_SQUARES)
    _answering_a_square(d, square, [ANNUL, f"any time: {other}"], by_mover=False)
    draws = facts.among("hand", prize).standing_for(topics.effect_of(square))
    return d.ask("draws", draws, side=d.me)


def dodging_a_penalty(d: Draft) -> Ask:
    card = d.in_hand(d.spare(d.me))
    wordings = [ANNUL, "any time: protect all own mercenaries"]
    _answering_a_square(d, d.square_like(*DISCARDING_SQUARES), wordings, by_mover=True)
    return d.ask("discards", facts.among("grave", card), side=d.me, card=card)


FORMS: dict[int, tuple[asks.Form, ...]] = {
    14: (annulling_or_protecting, answering_a_mass_destruction),
    21: (annulling_the_attack_or_the_defence, annulling_one_of_two_powers),
    11: (denying_a_reward, dodging_a_penalty),
}
