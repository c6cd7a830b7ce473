"""Which card?"""

from collections.abc import Mapping
from typing import Any

from lifitutor._game.abilities import Suit
from lifitutor._game.cards import Card
from lifitutor._game.lifi import Face
from lifitutor._game.values import replace
from lifitutor._learn.drills import facts
from lifitutor._learn.drills.asks import Form
from lifitutor._learn.drills.choices import Ask, Option, none_of_them
from lifitutor._learn.drills.draft import Draft
from lifitutor._learn.drills.facts import Fact
from lifitutor._learn.drills.forms.lifi import draw_and_swap_with_no_hand
from lifitutor._learn.drills.quizzes import scenes, turns
from lifitutor._scenario import topics
from lifitutor._words import Message

# The Italian of these asks for a mercenary; that of the others, for a card.
_OF_A_MERCENARY = ("held-back", "unpaid", "buried", "aggression", "enters")


def _which(key: str, cards: Mapping[Card, Fact], none: Fact | None = None, /, **args: Any) -> Ask:
    """The cards are listed in the order given, and then "none", by default that no fact holds."""
    options = [
        Option(Message("quiz-card", {"card": card}), fact, rank, card)
        for rank, (card, fact) in enumerate(cards.items())
    ]
    none = none or facts.none_of(*cards.values())
    last = none_of_them(none, "m" if key in _OF_A_MERCENARY else "f")
    return Ask(Message(f"quiz-ask-card-{key}", args), (*options, last), "card")


def _failing_in(turn: turns.Turn, key: str) -> Form:
    def form(d: Draft) -> Ask:
        cards = {spot: fact for spot, fact in turns.blames(d, turn) if isinstance(spot, Card)}
        return _which(key, cards, facts.fails(None))

    return form


def _firing_in(scene: scenes.Firing) -> Form:
    def form(d: Draft) -> Ask:
        faces, firing = [d.face() for _ in range(3)], d.pick(0, 1, 2, None)
        cards = scene(d, [(f"gain 1 {face} lifo", n == firing) for n, face in enumerate(faces)])
        gains = [facts.has_lifi(d.me, face) for face in faces]
        return _which("fires", dict(zip(cards, gains, strict=True)), side=d.me)

    return form


def _buried(cards: list[Card]) -> Ask:
    return _which("buried", {card: facts.among("grave", card) for card in cards})


def a_power_among_specials(d: Draft) -> Ask:
    kinds = d.shuffled([d.special, d.special, d.pick(d.mercenary, d.mercenary, d.special)])
    cards = [d.on_board(make(d.foe)) for make in kinds]
    d.has("field", *cards)
    d.play(d.on_board(d.mercenary(d.me, "destroy all enemy mercenaries")))
    return _buried(cards)


def a_sacrifice_among_the_protected(d: Draft) -> Ask:
    cards = scenes.some_protected(d, 3, d.pick(2, 2, 2, 3))
    wordings = ("opponent sacrifices 1", "destroy all enemy mercenaries")
    d.play(d.card_or_power(d.me, d.pick(*wordings)))
    return _buried(cards)


def aggression_regained(d: Draft) -> Ask:
    d.suppose("reviving")
    cards = [d.on_board(d.mercenary(d.me, aggression=d.pick(1, 2))) for _ in range(3)]
    d.put("spent", *cards)
    d.tell("quiz-all-spent", side=d.me, cards=cards)
    fallen = d.rng.sample(cards, 2)
    for card, is_destroyed in zip(
        fallen, d.shuffled([False, d.pick(True, True, False)]), strict=True
    ):
        if is_destroyed:
            d.play(d.in_hand(d.prophecy(d.foe, "any time: destroy 1 enemy mercenary")), card)
        else:
            d.play(d.card_or_power(d.me, f"sacrifice 1: gain 1 {d.face()} lifo"), pay=card)
            d.tell("pays-sacrificing", card=card)
    for card in fallen:
        d.step(play=d.in_hand(d.prophecy(d.me, "revive 1 mercenary")), target=card)
    d.tell("quiz-revives-both", side=d.me)
    return _which("aggression", {card: ~facts.among("spent", card) for card in cards})


def answering_skip_turn(d: Draft) -> Ask:
    d.suppose("lifi", "answers")
    d.phase = "throw"
    d.on_board(d.mercenary(d.me))
    d.put("deck", d.spare(d.me, Suit.PROPHECY))
    last = d.pick("annul", "annul", "annul", "gain 1 block defence lifo")
    wordings = d.shuffled(["protect 1 own mercenary", "draw 1 prophecy", last])
    cards = [d.in_hand(d.prophecy(d.me, f"any time: {each}")) for each in wordings]
    d.throw(d.me, Face.SKIP_TURN)
    for card in cards:
        d.then(play=card, target=Face.SKIP_TURN if card.annuls else None, against="throw")
    d.then(toss="won")
    d.tell("against-skip", card=cards)
    annuls = {
        card: facts.happen({"key": "annul-face", "source": card.id}, topic=topics.play_of(card))
        for card in cards
    }
    ask = _which("spares-coin", annuls, facts.happen({"key": "throw-skip-stands"}), side=d.me)
    # What the other cards do is beside the point: it is the throw that stands.
    return ask if last == "annul" else replace(ask, topics=(topics.THE_STEP,))


def the_second_discard(d: Draft) -> Ask:
    d.suppose("multiplier")
    d.phase = "throw"
    # Both readings agree on a hand of two cards.
    mercenaries, prophecies = (d.spares(d.me, suit, 2) for suit in Suit)
    hand = mercenaries + prophecies
    d.put("hand", *hand)
    d.tell("hands-named", side=d.me, mercenaries=mercenaries, prophecies=prophecies)
    d.throw(d.me, Face.DISCARD, Face.MULTIPLIER)
    first = d.pick(*hand)
    others = d.shuffled(card for card in hand if card != first)
    for card in sorted(others, key=lambda card: card.suit is first.suit):
        d.then(discard=[first, card])
    d.tell("quiz-discards-first", card=first)
    return _which("discards", {card: facts.among("grave", card) for card in others})


def _off_the_table(ask: Ask) -> Ask:
    """A card in a deck cannot be tapped, and the others must not stand out from it."""
    return replace(ask, options=tuple(replace(option, spot=None) for option in ask.options))


def swapping_and_summoning(d: Draft) -> Ask:
    d.suppose("summoning")
    d.phase = "throw"
    held, *deck = cards = [d.mercenary(d.me) for _ in range(3)]
    d.tell("only-card", side=d.me, card=d.in_hand(held))
    d.stack(*deck)
    d.throw(d.me, Face.SWAP, Face.SUMMON)
    first = d.board.first_square(d.me)
    entering = {card: facts.on_square(card, first) for card in d.shuffled(cards)}
    return _off_the_table(_which("enters", entering))


def drawing_and_swapping(d: Draft) -> Ask:
    deck = draw_and_swap_with_no_hand(d)
    held = {card: facts.among("hand", card) for card in d.shuffled(deck)}
    return _off_the_table(_which("held", held, side=d.me))


FORMS: dict[int, tuple[Form, ...]] = {
    **{rule: (_firing_in(scene),) for rule, scene in scenes.FIRINGS.items()},
    2: (a_power_among_specials,),
    6: (_failing_in(turns.stepping_away, "held-back"),),
    7: (_failing_in(turns.stepping_away, "held-back"),),
    10: (_failing_in(turns.playing_to_some_purpose, "burned"),),
    12: (_failing_in(turns.showing_lasting_cards, "burned"),),
    17: (_failing_in(turns.paying_for_powers, "unpaid"),),
    23: (aggression_regained,),
    25: (answering_skip_turn,),
    26: (the_second_discard,),
    34: (a_sacrifice_among_the_protected,),
    39: (swapping_and_summoning,),
    40: (drawing_and_swapping,),
}
