"""How many? A form lists the numbers that one reading of the rule or another would give."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from lifitutor._game.abilities import Suit
from lifitutor._game.cards import Card
from lifitutor._game.game import HAND_LIMIT
from lifitutor._game.lifi import Face
from lifitutor._game.sides import Side
from lifitutor._learn.drills import facts
from lifitutor._learn.drills.asks import Form
from lifitutor._learn.drills.choices import Ask, Option
from lifitutor._learn.drills.draft import Draft
from lifitutor._learn.drills.facts import Fact
from lifitutor._learn.drills.forms.answers import ANNUL, PROTECT
from lifitutor._learn.drills.forms.board import DISCARDING_SQUARES, DRAWING_SQUARES
from lifitutor._learn.drills.quizzes import scenes
from lifitutor._scenario import topics
from lifitutor._scenario.topics import THE_STEP, Topic
from lifitutor._words import Message
from lifitutor.actions import ChooseDraw, CopyFace

_MOST_LIFI = 9


def _options(
    numbers: Sequence[int], most: int, unit: str, fact: Callable[[int], Fact]
) -> tuple[Option, ...]:
    """A range is every number that could be. Any others are followed by their neighbours, for
    when they are too few or all on one side."""
    near = [number + step for step in (1, -1, 2, -2) for number in numbers[:2]]
    near = [] if isinstance(numbers, range) else near
    return tuple(
        Option(Message(f"quiz-{unit}", {"count": number}), fact(number), rank=number)
        for number in dict.fromkeys([*numbers, *near])
        if 0 <= number <= most
    )


def _lifi(key: str, side: Side, face: Face, numbers: Sequence[int], *about: Topic) -> Ask:
    options = _options(numbers, _MOST_LIFI, "lifi", partial(facts.has_lifi, side, face))
    words = Message(f"quiz-ask-count-{key}", {"side": side, "face": face})
    return Ask(words, options, "count", about)


def _cards(
    key: str, part: str, cards: Sequence[Card], numbers: Sequence[int], *about: Topic, **args: Any
) -> Ask:
    """How many of these cards end in that part of their side."""
    unit = "mercenaries" if key in ("buried", "protected") else "cards"
    options = _options(numbers, len(cards), unit, lambda n: facts.counts(n, part, cards))
    words = Message(f"quiz-ask-count-{key}", {"side": cards[0].owner, **args})
    return Ask(words, options, "count", about or (THE_STEP,))


def _each_step(d: Draft) -> list[Topic]:
    return [topics.move_at(step) for step in range(len(d.steps))]


def _firing_in(scene: scenes.Firing) -> Form:
    """One card is worth 1 and the other 2, so each number says which of them fire."""

    def form(d: Draft) -> Ask:
        face = d.face()
        cards = scene(d, [(f"gain {n} {face} lifi", d.coin()) for n in d.shuffled([1, 2])])
        return _lifi("gains", d.me, face, range(4), *map(topics.play_of, cards))

    return form


def destroying_specials_in_mass(d: Draft) -> Ask:
    specials, normals = d.pick((1, 2), (2, 1), (3, 0), (1, 2), (2, 1))
    cards = d.shuffled(make(d.foe) for make in [d.special] * specials + [d.mercenary] * normals)
    d.has("field", *map(d.on_board, cards))
    d.play(d.card_or_power(d.me, "destroy all enemy mercenaries"))
    return _cards("buried", "grave", cards, range(4), *map(topics.place_of, cards))


def destroying_the_protected(d: Draft) -> Ask:
    protected = d.pick(1, 2, 3, 4)
    cards = scenes.some_protected(d, 4, protected)
    d.play(d.card_or_power(d.me, "destroy all enemy mercenaries"))
    return _cards("buried", "grave", cards, [4, 4 - protected, 0, protected, 1, 2, 3])


def answering_a_mass_destruction(d: Draft) -> Ask:
    victims = [d.on_board(d.mercenary(d.foe)) for _ in range(3)]
    d.has("field", *victims)
    d.play(d.in_hand(d.prophecy(d.me, "destroy all enemy mercenaries")))
    shielded = d.rng.sample(victims, d.pick(0, 1, 2))
    for victim in shielded:
        d.answer(d.in_hand(d.prophecy(d.foe, PROTECT)), victim)
    if not shielded:
        d.answer(d.in_hand(d.prophecy(d.foe, ANNUL)))
    return _cards("buried", "grave", victims, range(4))


def annulling_in_a_clash(d: Draft) -> Ask:
    d.suppose("answers")
    face = d.face()
    powers = [d.on_board(d.mercenary(d.me, f"any time: gain {n} {face} lifi")) for n in (1, 2)]
    first, second = d.shuffled(powers)
    d.play(first)
    d.quietly_answer(second)
    d.tell("quiz-and-at-once", card=second)
    for target in d.rng.sample(powers, d.pick(1, 1, 2)):
        card = d.on_board(d.mercenary(d.foe, ANNUL))
        d.quietly_answer(card, against=target)
        d.tell("power-against", side=d.foe, card=card, target=target)
    return _lifi("gains", d.me, face, range(4), *map(topics.play_of, (first, second)))


def _land_on(d: Draft, square: int) -> Card:
    card = d.on_board(d.mercenary(d.me), d.behind(d.me, square))
    d.tell("special-square", square=square, wording=d.wording_at(square))
    d.move(card, square)
    return card


def landing_again(d: Draft) -> Ask:
    d.suppose("kept_lifi")
    square, extra = d.square_like(*DRAWING_SQUARES), d.pick(0, 1, 2)
    deck = scenes.stocked_deck(d, Suit.PROPHECY, 5)
    card = _land_on(d, square)
    first, second = d.shuffled([Face.FORWARD, Face.BACK])
    for face in (first, second):
        d.give(d.me, face)
        d.step(use=face, target=card)
    d.tell("there-and-back", side=d.me, card=card, first=first, second=second)
    if extra:
        d.play(d.in_hand(d.prophecy(d.me, f"draw {extra} prophecies")))
    return _cards("drawn", "hand", deck, [extra + 2, extra + 1], topics.draws_at(d.me, square))


def answering_a_square(d: Draft) -> Ask:
    d.suppose("answers")
    hand = d.spares(d.me, Suit.PROPHECY, held := d.pick(2, 3))
    d.put("hand", *hand)
    deck = scenes.stocked_deck(d, Suit.PROPHECY, 3)
    d.tell("hand-size", side=d.me, count=held)
    draws = d.coin()
    square = d.square_like(*(DRAWING_SQUARES if draws else DISCARDING_SQUARES))
    _land_on(d, square)
    shield = f"any time: protect all {'enemy' if draws else 'own'} mercenaries"
    card = d.on_board(d.mercenary(d.foe if draws else d.me, d.pick(ANNUL, shield)))
    d.quietly_answer(card, against="square")
    d.tell("against-square", side=card.owner, card=card, suit=card.suit)
    numbers = [held, held + (1 if draws else -1)]
    return _cards("held", "hand", hand + deck, numbers, topics.effect_of(square))


def _mixing(pile: str) -> Form:
    def form(d: Draft) -> Ask:
        suit, (own, other) = d.pick(*Suit), d.rng.sample(range(1, 6), 2)
        cards = d.spares(d.me, suit, own) + d.spares(d.foe, suit, other)
        d.put(pile, *cards)
        d.tell(f"quiz-{pile}s", suit=suit, side=d.me, count=own, other=d.foe, theirs=other)
        d.step(mix=f"{pile}s")
        d.tell(f"mixes-{pile}s", side=d.me, other=d.foe, suit=suit)
        return _cards(f"in-{pile}", pile, cards, [own + other, own, (own + other) // 2, other, 0])

    return form


def summoning_a_handful(d: Draft) -> Ask:
    d.suppose("summon_cost", "summoning")
    cards = [d.in_hand(d.pick(d.mercenary, d.mercenary, d.special)(d.me)) for _ in range(3)]
    if limit := d.pick(0, 0, 1, 2):
        d.has("field", d.on_board(d.mercenary(d.foe, f"always: opponent summons at most {limit}")))
    for card in cards:
        d.step(summon=card)
    d.tell("quiz-summons-all", side=d.me, cards=cards)
    options = _options(range(4), 3, "mercenaries", lambda n: facts.counts(3 - n, "hand", cards))
    return Ask(Message("quiz-ask-count-enter"), options, "count", tuple(_each_step(d)))


def protecting_before_and_after_the_throw(d: Draft) -> Ask:
    d.suppose("wrong_moment")
    d.phase, in_time = "end", d.pick(0, 1, 2, 3)
    cards = [d.on_board(d.mercenary(d.me)) for _ in range(3)]
    wording = "this turn: protect 1 own mercenary"
    prophecies = [d.in_hand(d.prophecy(d.me, wording)) for _ in cards]
    d.tell("quiz-three-alike", side=d.me, wording=d.wording_of(prophecies[0]))
    d.end_turn(d.me)
    plays = list(zip(prophecies, cards, strict=True))
    for batch in (plays[:in_time], plays[in_time:]):
        for prophecy, card in batch:
            d.step(by=d.me, play=prophecy, target=card)
        if batch:
            d.tell("quiz-plays-them", side=d.me, cards=[card for _, card in batch])
        if len(d.steps) == in_time + 1:
            d.throw(d.foe)
    return _cards("protected", "protected", cards, range(4), *map(topics.play_of, prophecies))


def _hands(d: Draft, side: Side, counts: Sequence[int]) -> tuple[list[Card], list[int]]:
    """The hand, and what would be discarded by each way of counting it."""
    limit = d.game.hand_limit
    counts = [max(1, count + limit - HAND_LIMIT) for count in counts]
    hand = [card for suit, n in zip(Suit, counts, strict=True) for card in d.spares(side, suit, n)]
    d.put("hand", *hand)
    d.tell("hands", side=side, mercenaries=counts[0], prophecies=counts[1])
    apart = sum(max(0, count - limit) for count in counts)
    return hand, [apart, len(hand) - limit, max(0, len(hand) - 2 * limit), 0]


def cutting_down_two_hands(d: Draft) -> Ask:
    hand, numbers = _hands(d, d.me, d.shuffled([d.pick(4, 5, 6, 7), d.pick(2, 3, 4, 5, 6)]))
    d.end_turn(d.me)
    return _cards("discards", "grave", hand, numbers)


def cutting_down_in_whose_turn(d: Draft) -> Ask:
    side = d.pick(d.me, d.me, d.foe)
    hand, (apart, together, *_) = _hands(d, side, d.shuffled([d.pick(5, 6, 7), d.pick(1, 2, 5)]))
    d.end_turn(d.me)
    return _cards("discards", "grave", hand, [0, apart, together])


def drawing_twice(d: Draft) -> Ask:
    d.phase, suit = "throw", d.pick(*Suit)
    decks = {each: scenes.stocked_deck(d, each, 3) for each in Suit}
    hands = {each: d.spares(d.me, each, d.pick(1, 2)) for each in Suit}
    d.put("hand", *hands[Suit.MERCENARY], *hands[Suit.PROPHECY])
    sizes = {"mercenaries": len(hands[Suit.MERCENARY]), "prophecies": len(hands[Suit.PROPHECY])}
    d.tell("hands", side=d.me, **sizes)
    suits = d.pick(list(Suit), [d.pick(*Suit)] * 2)
    d.throw(d.me, Face.DRAW, Face.DRAW)
    d.then(draw=suits)
    d.tell("draws-from-each" if len(set(suits)) > 1 else "draws-from-one", suit=suits[0])
    numbers = [len(hands[suit]) + drawn for drawn in (1, 2, 0)]
    cards = hands[suit] + decks[suit]
    return _cards("held-of", "hand", cards, numbers, topics.choice(ChooseDraw), suit=suit)


def bringing_specials_back(d: Draft) -> Ask:
    d.suppose("reviving")
    # Now and then only two, since a club may limit the prophecies in a turn.
    kinds = [d.special, d.mercenary, d.special][: d.pick(2, 3, 3)]
    grave = [d.in_grave(make(d.me)) for make in d.shuffled(kinds)]
    d.has("grave", *grave)
    for card in grave:
        d.play(d.in_hand(d.prophecy(d.me, f"{d.pick('recover', 'revive')} 1 mercenary")), card)
    return _cards("recovered", "hand", grave, range(4), *_each_step(d))


def drawing_from_a_short_deck(d: Draft) -> Ask:
    left = d.pick(0, 1, 2, 3)
    wanted = left + d.pick(1, 2)
    decks = scenes.stocked_deck(d, Suit.MERCENARY, left) + scenes.stocked_deck(d, Suit.PROPHECY, 3)
    d.tell("deck-left", side=d.me, count=left)
    face = d.face()
    d.play(d.in_hand(d.prophecy(d.me, f"draw {wanted} mercenaries, then gain 1 {face} lifo")))
    return _cards("drawn", "hand", decks, [wanted, left, 0])


def erasing_lifi(d: Draft) -> Ask:
    held = {face: d.pick(2, 3, 4) for face in (Face.ATTACK, Face.DEFENCE)}
    block, spent = d.pick(Face.BLOCK_ATTACK, Face.BLOCK_DEFENCE), d.pick(1, 2)
    d.tell("turn", side=d.me)
    for face, count in held.items():
        d.give(d.foe, face, count)
        d.tell("has-lifi", side=d.foe, face=face, count=count)
    d.give(d.me, block, spent)
    for _ in range(spent):
        d.step(use=block)
    d.tell("quiz-spends", side=d.me, count=spent, face=block)
    face = d.pick(*held)
    return _lifi("left", d.foe, face, [held[face], held[face] - spent, 0], THE_STEP)


def copying_a_face(d: Draft) -> Ask:
    d.phase = "throw"
    faces = d.throw(d.me, Face.COPY)
    face = d.pick(Face.ATTACK, Face.DEFENCE, Face.FORWARD, Face.BACK)
    # Whether a lifo that is only in the table can be copied is an open reading.
    if held := d.pick(0, 1, 2) * (face in faces):
        d.give(d.me, face, held)
        d.tell("quiz-had-lifi", face=face, count=held)
    else:
        d.tell("quiz-had-none")
    thrown = held + faces.count(face)
    d.then(copy=face)
    d.tell("copies", face=face)
    about = (topics.choice(CopyFace), topics.lifi_of(d.me, face))
    return _lifi("left", d.me, face, [thrown, thrown + 1, 2 * thrown, held], *about)


def gaining_turn_after_turn(d: Draft) -> Ask:
    face, amounts = d.face(), d.shuffled([1, 2])
    cards = scenes.two_lasting_cards(d, [f"gain {n} {face} lifi" for n in amounts])
    turns = d.pick(0, 1, 1, 2, 2)
    scenes.pass_turns(d, turns)
    numbers: Sequence[int] = [range(4), [3, 1, 2, 0, 4], [6, 4, 5, 3, 7]][turns]
    about = (*map(topics.play_of, cards), topics.lifi_of(d.me, face))
    return _lifi("gains", d.me, face, numbers, *about)


FORMS: dict[int, tuple[Form, ...]] = {
    **{rule: (_firing_in(scene),) for rule, scene in scenes.FIRINGS.items()},
    2: (destroying_specials_in_mass,),
    3: (landing_again,),
    11: (answering_a_square,),
    14: (answering_a_mass_destruction,),
    15: (_mixing("grave"),),
    16: (_mixing("deck"),),
    18: (summoning_a_handful,),
    19: (protecting_before_and_after_the_throw,),
    21: (annulling_in_a_clash,),
    24: (cutting_down_two_hands,),
    27: (drawing_twice,),
    29: (bringing_specials_back,),
    30: (drawing_from_a_short_deck,),
    32: (erasing_lifi,),
    34: (destroying_the_protected,),
    35: (copying_a_face,),
    36: (gaining_turn_after_turn,),
    37: (gaining_turn_after_turn,),
    38: (cutting_down_in_whose_turn,),
}
