"""Writes a change to a number other than attack and defence: "moves 2 more squares"."""

import re

from lifitutor._game.abilities import Effect, Piece, Suit
from lifitutor._game.terms import Change, Stat
from lifitutor._wording.conjugation import Voice, form
from lifitutor._wording.phrases import EVERY
from lifitutor._wording.writing import counts
from lifitutor._wording.writing.cards import noun
from lifitutor._wording.writing.pen import Pen
from lifitutor._words import Text

PIECES = {Suit.MERCENARY: Piece.MERCENARY, Suit.PROPHECY: Piece.PROPHECY, None: Piece.CARD}
# [verb] agrees with the subject, and (one/several) with the number.
CHANGES = {
    (Stat.MOVE, Change.ADD): Text(
        "{si} [muovere] di {n} casell(a/e) {more}", "[move] {n} {more} square(/s)"
    ),
    (Stat.MOVE, Change.SET): Text(
        "{si} [muovere] di esattamente {n} casell(a/e) con i dadi",
        "[move] exactly {n} square(/s) with the dice",
    ),
    (Stat.MOVE, Change.AT_MOST): Text(
        "{si} [muovere] al massimo di {n} casell(a/e)", "[move] at most {n} square(/s)"
    ),
    (Stat.MOVE, Change.MULTIPLY): Text("{si} [muovere] del {times}", "[move] {times} as far"),
    (Stat.MOVE, Change.HALVE): Text("{si} [muovere] della metà", "[move] half as far"),
    (Stat.DICE, Change.ADD): Text(
        "[tirare] {n} dad(o/i) numerat(o/i) {more}", "[roll] {n} {more} numbered (die/dice)"
    ),
    (Stat.DICE, Change.SET): Text(
        "{si} [muovere] con {n} dad(o/i) numerat(o/i)", "[move] with {n} numbered (die/dice)"
    ),
    (Stat.REACH, Change.SET): Text(
        "[potere] attaccare fino a {n} casell(a/e) di distanza",
        "can attack up to {n} square(/s) away",
    ),
    (Stat.BATTLES, Change.SET): Text(
        "[potere] ingaggiare {n} battagli(a/e) per turno", "can fight {n} battle(/s) a turn"
    ),
    (Stat.BATTLES, Change.ADD): Text(
        "[potere] ingaggiare {n} battagli(a/e) {more}", "can fight {n} {more} battle(/s)"
    ),
    (Stat.MOVES, Change.SET): Text(
        "[potere] fare {n} moss(a/e) per turno", "can make {n} move(/s) a turn"
    ),
    (Stat.MOVES, Change.ADD): Text(
        "[potere] fare {n} moss(a/e) {more}", "can make {n} {more} move(/s)"
    ),
    (Stat.LIFI, Change.ADD): Text("[lanciare] {n} lif(o/i) {more}", "[throw] {n} {more} lif(o/i)"),
    (Stat.LIFI, Change.SET): Text("[lanciare] solo {n} lif(o/i)", "[throw] only {n} lif(o/i)"),
    (Stat.HAND_LIMIT, Change.SET): Text(
        "[potere] tenere in mano fino a {n} {cards}", "can hold up to {n} {cards}"
    ),
    (Stat.HAND_LIMIT, Change.ADD): Text(
        "[potere] tenere in mano {n} {cards} {more}", "can hold {n} {more} {cards}"
    ),
    (Stat.SUMMONS, Change.AT_MOST): Text(
        "[potere] evocare al massimo {n} mercenari(o/) per turno",
        "can summon at most {n} mercenar(y/ies) a turn",
    ),
    (Stat.PROPHECIES, Change.AT_MOST): Text(
        "[potere] giocare al massimo {n} profezi(a/e) per turno",
        "can play at most {n} prophec(y/ies) a turn",
    ),
}
_NO_LIMIT = Text("non [avere] limite di {cards} in mano", "[have] no {suit}hand limit")


def changed(pen: Pen, effect: Effect, voice: Voice) -> str:
    assert effect.stat is not None and effect.change is not None
    amount = effect.amount
    is_one = counts.is_for_one(amount) or amount == -1
    words = (_NO_LIMIT if amount == EVERY else CHANGES[effect.stat, effect.change])[pen.lang]
    words = re.sub(r"\[(\w+)]", lambda verb: form(verb[1], voice, pen.lang), words)
    words = re.sub(r"\((\w*)/(\w*)\)", lambda endings: endings[1 if is_one else 2], words)
    return words.format(
        si="ti" if voice is Voice.SECOND else "si",
        n=counts.count(pen, amount),
        more=pen("in meno", "fewer") if counts.is_a_loss(amount) else pen("in più", "more"),
        times=pen("doppio", "twice") if amount == 2 else pen("triplo", "three times"),
        cards=noun(pen, PIECES[effect.suit], not is_one).words,
        suit=f"{effect.suit} " if effect.suit else "",
    )
