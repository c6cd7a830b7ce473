"""In what order?"""

from collections.abc import Sequence
from itertools import permutations
from typing import Any

from msgspec import Struct

from lifitutor._game.abilities import Suit
from lifitutor._game.lifi import Face
from lifitutor._learn.drills import facts
from lifitutor._learn.drills.asks import Form
from lifitutor._learn.drills.choices import Ask, Option
from lifitutor._learn.drills.draft import Draft
from lifitutor._learn.drills.quizzes import scenes
from lifitutor._scenario import topics
from lifitutor._scenario.topics import Topic
from lifitutor._words import Message


class _Thing(Struct, frozen=True):
    """Something that happens: its words, and the engine's event."""

    say: Message
    event: dict[str, str]


def _thing(key: str, event: dict[str, str], /, **args: Any) -> _Thing:
    return _Thing(Message(f"quiz-then-{key}", args), event)


def _in_what_order(
    d: Draft, things: Sequence[_Thing], about: Sequence[Topic], *, of_steps: bool = False
) -> Ask:
    """Any order is some misreading's. They are drawn at random, so the right one is not the one
    that the others have most in common with. With `of_steps`, the things are the draft's steps."""
    options = []
    orders = d.shuffled(permutations(range(len(things))))
    for rank, order in d.shuffled(enumerate(orders)):
        first, second, third = (things[n].say for n in order)
        say = Message("quiz-order", {"first": first, "second": second, "third": third})
        fact = facts.happen(*(things[n].event for n in order))
        options.append(Option(say, fact, rank, reordered=order if of_steps else ()))
    words = Message("quiz-ask-order-moves" if of_steps else "quiz-ask-order")
    return Ask(words, tuple(options), "order", tuple(about))


def planning_a_turn(d: Draft) -> Ask:
    d.suppose("summon_cost", "summoning")
    held, mover = d.in_hand(d.mercenary(d.me)), d.on_board(d.mercenary(d.me))
    things = [
        _thing("summon", {"key": "summon-on-first-square"}, card=held),
        _thing("move", {"key": "move-made"}, card=mover),
    ]
    if throws := d.coin():
        d.phase = "throw"
        d.throw(d.me)
        things.insert(0, _thing("throw", {"key": "throw-made"}))
    d.summon(held)
    d.move(mover, d.ahead(d.me, d.squares[mover]))
    if not throws:
        d.suppose("battle")
        square = d.plain_square()
        fighter = d.on_board(d.mercenary(d.me, attack=4), square)
        d.attack(fighter, d.on_board(d.mercenary(d.foe, defence=1), square))
        d.roll_for_battle()
        things.append(_thing("attack", {"key": "battle-announced"}, card=fighter))
    d.scene.clear()  # told as they were drafted, the moves would give their order away
    d.tell("quiz-plans", side=d.me, moves=[each.say for each in d.shuffled(things)])
    return _in_what_order(
        d, things, [topics.THE_PHASE, *map(topics.move_at, range(3))], of_steps=True
    )


def both_drawing(d: Draft) -> Ask:
    suit, face = d.pick(*Suit), d.face()
    d.put("deck", d.spare(d.me, suit), d.spare(d.foe, suit))
    d.turn = d.pick(d.me, d.foe)
    d.tell("turn", side=d.turn)
    effects = d.shuffled([f"both draw 1 {suit}", f"gain 1 {face} lifo"])
    card = d.card_or_power(d.me, f"any time: {', then '.join(effects)}")
    d.play(card)
    things = [
        _thing("draws", {"key": "pile-drawn", "side": s.value}, side=s) for s in (d.me, d.foe)
    ]
    things.append(_thing("gain", {"key": "effect-gain"}))
    return _in_what_order(d, things, [topics.THE_STEP])


def first_firings(d: Draft) -> Ask:
    faces = [d.face(), d.face()]
    cards = scenes.two_lasting_cards(d, [f"gain 1 {face} lifo" for face in faces])
    scenes.pass_turns(d, 2)
    things = [
        _thing("fires", {"key": "effect-gain", "face": face.value}, card=card)
        for card, face in zip(cards, faces, strict=True)
    ]
    gains = [topics.lifi_of(d.me, face) for face in faces]
    things.append(_thing("ends", {"key": "turn-declared-over", "side": d.foe.value}, side=d.foe))
    return _in_what_order(d, things, [*map(topics.play_of, cards), *gains])


def drawing_swapping_and_summoning(d: Draft) -> Ask:
    d.suppose("summoning")
    d.phase = "throw"
    d.put("deck", *(d.mercenary(d.me) for _ in range(3)))
    d.tell("no-hand", side=d.me)
    d.throw(d.me, Face.DRAW, Face.SWAP, Face.SUMMON)
    d.then(draw=[Suit.MERCENARY])
    d.tell("quiz-draws-a-mercenary")
    events = {
        Face.DRAW: "pile-drawn",
        Face.SWAP: "hand-swapped",
        Face.SUMMON: "summon-on-first-square",
    }
    things = [_thing("face", {"key": key}, face=face) for face, key in events.items()]
    return _in_what_order(d, things, [topics.THE_STEP])


FORMS: dict[int, tuple[Form, ...]] = {
    9: (planning_a_turn,),
    31: (both_drawing,),
    36: (first_firings,),
    37: (first_firings,),
    39: (drawing_swapping_and_summoning,),
    40: (drawing_swapping_and_summoning,),
}
