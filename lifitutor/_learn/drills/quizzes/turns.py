"""Three numbered moves, of which at most one is meant to fail. The others look as like it as the
rule allows. Each takes which one that is; whether it does fail is for the engine to say."""

from collections.abc import Callable, Sequence

from lifitutor._game.abilities import Suit
from lifitutor._game.lifi import Face
from lifitutor._learn.drills import facts
from lifitutor._learn.drills.choices import Spot
from lifitutor._learn.drills.draft import Draft
from lifitutor._learn.drills.facts import Fact
from lifitutor._learn.drills.table import DoesNotFitError

Turn = Callable[[Draft, Sequence[bool]], None]


def blames(d: Draft, turn: Turn) -> list[tuple[Spot | None, Fact]]:
    """Drafts the turn. Gives for each move its card or square, and that it is the one to fail."""
    wrong = d.pick(0, 1, 2, None)
    turn(d, [n == wrong for n in range(3)])
    return [(spot, facts.fails(step)) for step, spot in d.numbered.items()]


def _lay_traps(d: Draft, squares: Sequence[int]) -> None:
    d.suppose("misplaced_trap")
    for square in squares:
        d.number_next_step(square)
        d.step(play=d.in_hand(d.prophecy(d.me, "trap: block this mercenary")), square=square)
        d.tell("quiz-lays", side=d.me, place=d.place(square))


def _beside(d: Draft, squares: Sequence[int]) -> int:
    near = {square + step for square in squares for step in (-2, -1, 1, 2)}
    try:
        return d.plain_square(sorted(near.intersection(d.half(d.me))))
    except DoesNotFitError:
        return d.plain_square(d.half(d.me))


def laying_traps(d: Draft, wrong: Sequence[bool]) -> None:
    printed = [*d.board.towers, *(square for square, _ in d.board.special)]
    own = [square for square in printed if square in d.half(d.me)]
    fair = [_beside(d, own), _beside(d, own), d.board.first_square(d.me)]
    pairs = zip(wrong, d.shuffled(fair), strict=True)
    _lay_traps(d, [d.pick(*own) if is_wrong else square for is_wrong, square in pairs])


def laying_traps_in_a_crowd(d: Draft, wrong: Sequence[bool]) -> None:
    taken = [d.plain_square(d.half(d.me)) for _ in range(2)]
    for side, square in zip(d.shuffled([d.me, d.foe]), taken, strict=True):
        d.tell("crowd", cards=[d.owned(d.on_board(d.mercenary(side), square))], square=square)
    _lay_traps(d, [d.pick(*taken) if is_wrong else _beside(d, taken) for is_wrong in wrong])


def playing_in_and_out_of_turn(d: Draft, wrong: Sequence[bool]) -> None:
    d.suppose("wrong_moment")
    d.phase = d.pick("throw", "battle", "end")
    d.tell("phase", side=d.me, phase=d.phase)
    fair = d.shuffled(
        [(d.me, ""), (d.foe, "any time: "), d.pick((d.me, ""), (d.foe, "any time: "))]
    )
    for is_wrong, each in zip(wrong, fair, strict=True):
        side, when = (d.foe, "") if is_wrong else each
        card = d.in_hand(d.prophecy(side, f"{when}gain 1 {d.face()} lifo"))
        d.number_next_step(card)
        d.play(card)


def playing_to_some_purpose(d: Draft, wrong: Sequence[bool]) -> None:
    d.suppose("reviving")
    needs = d.shuffled(
        [
            ("recover 1 mercenary", d.me, d.in_grave, "quiz-grave-size"),
            ("opponent discards 1", d.foe, d.in_hand, "hand-size"),
            ("destroy all enemy mercenaries", d.foe, d.on_board, "quiz-field-size"),
        ]
    )
    for is_wrong, (_, side, put, told) in d.shuffled(zip(wrong, needs, strict=True)):
        if not is_wrong:
            put(d.mercenary(side))
        d.tell(told, side=side, count=int(not is_wrong))
    for wording, *_ in needs:
        card = d.in_hand(d.prophecy(d.me, wording))
        d.number_next_step(card)
        d.play(card)


def showing_lasting_cards(d: Draft, wrong: Sequence[bool]) -> None:
    d.leave_open("hidden_card")  # which only says where a hidden card ends
    for hidden, way in zip(wrong, d.shuffled([1, 2, 3]), strict=True):
        wording = f"for {d.pick(2, 3, 4)} turns, each turn: gain 1 {d.face()} lifo"
        card = d.in_hand(d.prophecy(d.me, wording))
        d.number_next_step(card)
        d.step(play=card, hidden=hidden or None)
        d.tell("does-card", side=d.me, card=card)
        d.tell("keeps-hidden" if hidden else "keeps-shown", way=way, other=d.foe)


def paying_for_powers(d: Draft, wrong: Sequence[bool]) -> None:
    costs = [0 if is_wrong else d.pick(1, 1, 2) for is_wrong in wrong]
    left = max(1, sum(costs) + d.pick(0, 0, 1))
    d.put("hand", *(d.spare(d.me) for _ in range(left)))
    d.tell("hand-size", side=d.me, count=left)
    for cost in costs:
        card = d.on_board(d.mercenary(d.me, f"discard {cost or left + 1}: gain 1 {d.face()} lifo"))
        d.number_next_step(card)
        d.play(card)
        left -= cost


def sacrificing_thrice(d: Draft, wrong: Sequence[bool]) -> None:
    sides = [d.foe if is_wrong else d.me for is_wrong in wrong]
    victims = [d.on_board(d.pick(d.mercenary, d.special)(side)) for side in sides]
    idle = d.on_board(d.mercenary(d.me if any(wrong) else d.foe))
    for side in (d.me, d.foe):
        d.has("field", *d.shuffled(card for card in (*victims, idle) if card.owner is side))
    for victim in victims:
        card = d.in_hand(d.prophecy(d.me, f"sacrifice 1: gain 1 {d.face()} lifo"))
        d.number_next_step(victim)
        d.play(card, pay=victim)
        d.tell("pays-sacrificing", card=victim)


def stepping_away(d: Draft, wrong: Sequence[bool]) -> None:
    d.suppose("kept_lifi")
    d.give(d.me, Face.FORWARD, len(wrong))
    # Where each lands, nothing must happen that the question does not tell.
    quiet = [n for n in d.meeting_places() if not d.board.special_at(d.board.ahead(d.me, n, 1))]
    special = [square for square in quiet if d.board.special_at(square)]
    for is_wrong, on_special in zip(wrong, d.shuffled([True, False, False]), strict=True):
        free = d.pick(*special) if on_special and special else d.plain_square(quiet)
        square = d.tower(d.foe) if is_wrong else free
        card = d.on_board(d.mercenary(d.me), square)
        enemy = d.on_board(d.mercenary(d.foe), square)
        d.number_next_step(card)
        d.step(use=Face.FORWARD, target=card)
        d.tell("quiz-steps-away", side=d.me, card=card, enemy=d.owned(enemy), place=d.place(square))


# The phase to begin in and the moves, by which of them is out of order.
_SEQUENCES = {
    0: [("throw", "summon throw move"), ("throw", "move throw summon")],
    1: [("play", "move summon play"), ("play", "summon throw move")],
    2: [("throw", "throw move summon"), ("play", "summon move summon")],
    None: [
        ("throw", "throw summon move"),
        ("throw", "throw move play"),
        ("play", "summon move play"),
    ],
}


def keeping_to_the_phases(d: Draft, wrong: Sequence[bool]) -> None:
    d.suppose("summon_cost", "summoning")
    d.phase, moves = d.pick(*_SEQUENCES[wrong.index(True) if any(wrong) else None])
    d.tell("before-throw" if d.phase == "throw" else "quiz-after-throw", side=d.me)
    for move in moves.split():
        d.number_next_step()
        if move == "throw":
            d.throw(d.me, told="would-throw")
        elif move == "summon":
            d.summon(d.in_hand(d.mercenary(d.me)))
        elif move == "play":
            d.play(d.in_hand(d.prophecy(d.me, "gain 1 block attack lifo")))
        else:
            card = d.on_board(d.mercenary(d.me))
            d.try_to_move(card, d.ahead(d.me, d.squares[card]))


def placing_specials(d: Draft, wrong: Sequence[bool]) -> None:
    d.suppose("summon_cost", "summoning", "reviving")
    for is_wrong, how in zip(wrong, d.shuffled(["summon", "special", "normal"]), strict=True):
        card = d.mercenary(d.me) if how == "normal" and not is_wrong else d.special(d.me)
        on_tower = is_wrong or how == "normal"
        square = d.tower(d.me) if on_tower else d.board.first_square(d.me)
        d.number_next_step()
        if how == "summon":
            d.step(summon=d.in_hand(card), square=square)
            d.tell("quiz-summons-at", side=d.me, card=card, place=d.place(square))
        else:
            prophecy = d.in_hand(d.prophecy(d.me, "revive 1 mercenary"))
            d.step(play=prophecy, target=d.in_grave(card), square=square)
            d.tell("quiz-revives-at", side=d.me, card=card, place=d.place(square))


def showing_deck_lists(d: Draft, wrong: Sequence[bool]) -> None:
    """The same card in two lists is no duplicate."""
    cards = d.spares(d.me, d.pick(*Suit), 6)
    d.put("deck", *cards)
    for is_wrong in wrong:
        listed = d.rng.sample(cards, 5)
        if is_wrong:
            listed[d.pick(3, 4)] = d.pick(*listed[:2])
        d.number_next_step()
        d.step(register=listed)
        d.tell("quiz-lists", side=d.me, cards=listed)
