"""Which square?"""

from collections.abc import Iterable

from lifitutor._game.cards import Card
from lifitutor._game.lifi import Face
from lifitutor._learn.drills import facts
from lifitutor._learn.drills.asks import Form
from lifitutor._learn.drills.choices import LAST, Ask, Option, none_of_them
from lifitutor._learn.drills.draft import Draft
from lifitutor._learn.drills.facts import Fact
from lifitutor._learn.drills.quizzes import turns
from lifitutor._scenario import topics
from lifitutor._words import Message


def _option(square: int, fact: Fact) -> Option:
    return Option(Message("quiz-square", {"square": square}), fact, square, square)


def _where(card: Card, squares: Iterable[int], *, or_buried: bool = False) -> Ask:
    """The squares are where one misreading or another would leave it, and where it does end."""
    options = [_option(n, facts.on_square(card, n)) for n in dict.fromkeys(squares)]
    if or_buried:
        options.insert(0, Option(Message("quiz-in-grave"), facts.among("grave", card), LAST))
    words = Message("quiz-ask-square-ends", {"card": card})
    return Ask(words, tuple(options), "square", (topics.place_of(card),))


def _around(d: Draft, card: Card, square: int, *steps: int) -> list[int]:
    return [d.board.ahead(card.owner, square, step) for step in steps]


def _barred_in(turn: turns.Turn) -> Form:
    def form(d: Draft) -> Ask:
        options = [_option(n, fact) for n, fact in turns.blames(d, turn) if isinstance(n, int)]
        none = none_of_them(facts.fails(None), "f")
        return Ask(Message("quiz-ask-square-barred"), (*options, none), "square")

    return form


def reviving_on_a_tower_if_it_may(d: Draft) -> Ask:
    d.suppose("reviving")
    d.leave_open("summoning")  # the premise on reviving says as much
    card = d.in_grave(d.pick(d.mercenary, d.special)(d.me))
    d.in_grave(d.mercenary(d.me))  # or a special's one square would be taken unasked
    tower, first = d.tower(d.me), d.board.first_square(d.me)
    d.has("grave", card)
    d.play(d.in_hand(d.prophecy(d.me, "revive 1 mercenary")))
    for square in (tower, first):
        d.then(target=card, square=square)
    d.tell("quiz-tower-if-it-may", card=card, square=tower, first=first)
    return _where(card, [tower, first, *_around(d, card, tower, -1)], or_buried=True)


def storming_a_tower(d: Draft) -> Ask:
    d.suppose("battle", "towers")
    d.phase, defence, tower = "battle", d.pick(2, 3), d.tower(d.foe)
    card = d.on_board(d.mercenary(d.me, attack=defence + d.pick(-1, 1, 1)), tower)
    enemy = d.on_board(d.mercenary(d.foe, defence=defence), tower)
    d.tell("together", card=d.owned(card), enemy=d.owned(enemy), place=d.place(tower))
    d.give(d.me, Face.ATTACK, 2)
    d.attack(card, enemy)
    d.tell("wants-lifi", count=2, face=Face.ATTACK)
    for _ in range(2):
        d.then(use=Face.ATTACK)
    d.roll_for_battle()
    d.then(occupy=(stay := d.coin()))
    d.tell("would-stay" if stay else "would-leave")
    return _where(card, _around(d, card, tower, 0, 1, -1), or_buried=True)


def moving_into_a_crowd(d: Draft) -> Ask:
    square = d.plain_square()
    crowd = [d.on_board(d.mercenary(d.pick(d.me, d.foe)), square) for _ in range(d.pick(1, 2, 3))]
    origin = d.behind(d.me, square, range(3, 7))
    card = d.on_board(d.mercenary(d.me), origin)
    d.tell("crowd", cards=[d.owned(each) for each in crowd], square=square)
    d.move(card, square, "quiz-rolls")
    return _where(
        card, [*_around(d, card, square, 0, -1, 1), origin, *_around(d, card, square, 2, -2)]
    )


def landing_on_or_passing_a_trap(d: Draft) -> Ask:
    d.suppose("traps")
    square, push = d.plain_square(), d.pick(1, 2, 3)
    card = d.on_board(d.mercenary(d.me), d.behind(d.me, square, range(2, 5)))
    end = d.pick(square, square, d.ahead(d.me, square, range(1, 4)))
    trap = d.prophecy(d.foe, f"trap: push this mercenary back by {push}")
    d.tell("trap-at", side=d.foe, card=d.lay("traps", trap, square), square=square)
    d.move(card, end, "quiz-rolls")
    return _where(card, [end, *_around(d, card, square, -push, 0, push, -push - 1, -push - 2)])


def pushing_back(d: Draft) -> Ask:
    d.suppose("kept_lifi")
    side, count = d.pick(d.foe, d.foe, d.me), d.pick(1, 2)
    origin = d.board.ahead(side, d.square_for(side), count)
    card = d.on_board(d.mercenary(side), origin)
    d.give(d.me, Face.BACK, count)
    d.tell("crowd", cards=[d.owned(card)], square=origin)
    for _ in range(count):
        d.step(use=Face.BACK, target=card)
    d.tell("quiz-spends-on", side=d.me, count=count, face=Face.BACK, card=card)
    return _where(card, _around(d, card, origin, -count, count, 0, -1, -2, 1, -3, -4))


FORMS: dict[int, tuple[Form, ...]] = {
    1: (reviving_on_a_tower_if_it_may,),
    7: (storming_a_tower,),
    8: (moving_into_a_crowd,),
    13: (_barred_in(turns.laying_traps), landing_on_or_passing_a_trap),
    22: (_barred_in(turns.laying_traps_in_a_crowd),),
    41: (pushing_back,),
}
