"""The lifi."""

from lifitutor._game.abilities import Suit
from lifitutor._game.cards import Card
from lifitutor._game.lifi import Face
from lifitutor._learn.drills import asks, facts
from lifitutor._learn.drills.choices import Ask
from lifitutor._learn.drills.draft import Draft
from lifitutor._scenario import topics
from lifitutor.actions import ChooseDiscard, ChooseDraw, CopyFace, Reroll

_IN_BATTLE = (Face.ATTACK, Face.DEFENCE)


def pushing_back(d: Draft) -> Ask:
    d.suppose("kept_lifi")
    side = d.pick(d.foe, d.foe, d.foe, d.me)
    behind = d.square_for(side)
    origin = d.board.ahead(side, behind, 1)
    card = d.on_board(d.mercenary(side), origin)
    d.give(d.me, Face.BACK, d.pick(1, 2))
    d.tell("crowd", cards=[d.owned(card)], square=origin)
    d.use(d.me, Face.BACK, card)
    return d.pick(
        asks.legal(d),
        asks.ends_on(d, card, origin + d.pick(-1, 1)),
        asks.stays_on(d, card, origin),
        d.ask("goes-back", facts.on_square(card, behind), card=card),
    )


def erasing_with_no_battle(d: Draft) -> Ask:
    block, count = d.pick(Face.BLOCK_ATTACK, Face.BLOCK_DEFENCE), d.pick(1, 2, 3)
    theirs = d.pick(*_IN_BATTLE)
    d.turn, d.phase = d.pick(d.me, d.me, d.foe), d.pick("play", "battle")
    d.give(d.me, block, d.pick(1, 2))
    d.give(d.foe, theirs, count)
    d.tell("turn", side=d.turn)
    d.tell("has-lifi", side=d.foe, face=theirs, count=count)
    d.step(by=d.me, use=block)
    d.tell("erases", side=d.me, face=block, erased=theirs)
    return asks.allowed(d)


def _throw_two_draws(d: Draft, suits: list[Suit]) -> None:
    d.phase = "throw"
    d.throw(d.me, Face.DRAW, Face.DRAW)
    d.then(draw=suits)
    d.tell("draws-from-each" if len(set(suits)) > 1 else "draws-from-one", suit=suits[0])


def drawing_as_one_likes(d: Draft) -> Ask:
    decks = {suit: d.spares(d.me, suit, 2) for suit in Suit}
    d.put("deck", *decks[Suit.MERCENARY], *decks[Suit.PROPHECY])
    suits = d.pick(d.shuffled(Suit), [d.pick(*Suit)] * 2)
    _throw_two_draws(d, suits)
    wanted = [card for suit in Suit for card in decks[suit][: suits.count(suit)]]
    gets = facts.among("hand", *wanted).standing_for(topics.choice(ChooseDraw))
    instead = "one-deck-only" if len(set(suits)) > 1 else "one-from-each"
    return d.pick(d.ask("allowed", gets), d.ask(instead, ~gets))


def which_cards_are_drawn(d: Draft) -> Ask:
    decks = [d.spares(d.me, suit, 2) for suit in Suit]
    for deck in decks:
        d.stack(*deck)
    _throw_two_draws(d, d.shuffled(Suit))
    return asks.held(d, d.pick(*d.pick(*decks)))


def copying_a_face(d: Draft) -> Ask:
    d.phase = "throw"
    thrown = d.throw(d.me, Face.COPY)
    face = d.pick(*_IN_BATTLE, Face.FORWARD, Face.BACK, Face.BLOCK_DEFENCE)
    d.then(copy=face)
    d.tell("copies", face=face)
    copied = facts.has_lifi(d.me, face, thrown.count(face) + 1)
    return d.ask("allowed", copied.standing_for(topics.choice(CopyFace)))


def discarding_twice(d: Draft) -> Ask:
    d.suppose("multiplier")
    d.phase = "throw"
    # Both readings agree on a hand of two cards: "two cards" is then "the whole hand".
    small, large = (d.spares(d.me, suit, 2) for suit in d.shuffled(Suit))
    large += d.spares(d.me, large[0].suit, d.pick(0, 1, 2))
    d.put("hand", *small, *large)
    mercenaries, prophecies = sorted((small, large), key=lambda hand: hand[0].suit)
    d.tell("hands-named", side=d.me, mercenaries=mercenaries, prophecies=prophecies)
    d.throw(d.me, Face.DISCARD, Face.MULTIPLIER)
    wanted = d.shuffled(d.pick(small, [d.pick(*small), d.pick(*large)]))
    d.then(discard=wanted)
    d.then(discard=small)
    d.tell("wants-to-discard", cards=wanted)
    discarded = facts.among("grave", *wanted)
    return d.ask("allowed", discarded.standing_for(topics.choice(ChooseDiscard)))


def tossing_the_coin(d: Draft) -> Ask:
    d.phase = "throw"
    d.throw(d.me, Face.SKIP_TURN)
    d.then(toss="won")
    d.tell("guesses")
    plays = facts.has_the_turn(d.me)
    return d.pick(d.ask("keeps-turn", plays, side=d.me), d.ask("skips-turn", ~plays, side=d.me))


def rerolling_skip_turn(d: Draft) -> Ask:
    d.phase, result = "throw", d.face((Face.ATTACK, Face.DEFENCE, Face.FORWARD))
    where = d.pick("table", "throw", "opponent", "nowhere")
    if where in ("table", "opponent"):
        side = d.me if where == "table" else d.foe
        d.give(side, Face.REROLL)
        d.tell("has-lifi", side=side, face=Face.REROLL, count=1)
    else:
        d.tell("no-lifi", side=d.me)
    d.throw(d.me, Face.SKIP_TURN, *([Face.REROLL] if where == "throw" else []))
    d.then(reroll=Face.SKIP_TURN, result=result)
    d.then(toss="won")
    d.tell("rerolls")
    return d.ask("allowed", facts.has_lifi(d.me, result).standing_for(topics.choice(Reroll)))


def answering_skip_turn(d: Draft) -> Ask:
    d.suppose("lifi", "answers")
    d.phase = "throw"
    d.put("deck", d.spare(d.me, Suit.PROPHECY))
    wording = d.pick("annul", "annul", "draw 1 prophecy", "gain 1 block defence lifo")
    card = d.in_hand(d.prophecy(d.me, d.pick("", "any time: ") + wording))
    d.throw(d.me, Face.SKIP_TURN)
    d.then(play=card, target=Face.SKIP_TURN if wording == "annul" else None)
    d.then(toss="won")
    d.tell("against-skip", card=card)
    annulled = facts.cites(14)
    return d.pick(d.ask("spared-coin", annulled, side=d.me), d.ask("coin", ~annulled, side=d.me))


def draw_and_swap_with_no_hand(d: Draft) -> list[Card]:
    """Gives the deck, from the top."""
    d.phase = "throw"
    deck = d.spares(d.me, d.pick(*Suit), 3)
    d.tell("no-hand", side=d.me)
    d.stack(*deck)
    d.throw(d.me, Face.DRAW, Face.SWAP)
    d.then(draw=[deck[0].suit])
    d.tell("draws-there")
    return deck


def drawing_then_swapping(d: Draft) -> Ask:
    deck = draw_and_swap_with_no_hand(d)
    card = d.pick(*deck[:2])
    return d.pick(asks.held, asks.in_deck)(d, card)


def swapping_then_summoning(d: Draft) -> Ask:
    d.suppose("summoning")
    d.phase = "throw"
    held, *deck = (d.mercenary(d.me) for _ in range(3))
    d.tell("only-card", side=d.me, card=d.in_hand(held))
    d.stack(*deck)
    d.throw(d.me, Face.SWAP, Face.SUMMON)
    card = d.pick(held, deck[0])
    return d.pick(asks.enters, asks.enters, asks.in_deck)(d, card)


FORMS: dict[int, tuple[asks.Form, ...]] = {
    41: (pushing_back,),
    32: (erasing_with_no_battle,),
    27: (drawing_as_one_likes, which_cards_are_drawn),
    35: (copying_a_face,),
    26: (discarding_twice,),
    25: (tossing_the_coin, rerolling_skip_turn, answering_skip_turn),
    40: (drawing_then_swapping,),
    39: (swapping_then_summoning,),
}
