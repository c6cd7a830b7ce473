"""Random games on random cards, boards and readings, with wild attempts mixed in."""

from hypothesis import strategies as st

from lifitutor import Face, Side, Suit, actions
from lifitutor.files.game_set import starter_set
from lifitutor.game.abilities import Ability, Kind
from lifitutor.game.board import Board
from lifitutor.game.cards import Design
from lifitutor.game.customs import CUSTOMS, Customs
from lifitutor.game.readings import READINGS, Readings
from lifitutor.game.setup import GameSet
from lifitutor.game.values import replace
from lifitutor.words import Text
from tests.strategies import effects, wordings


@st.composite
def boards(draw):
    squares = draw(st.integers(2, 16))
    inner = st.sets(st.integers(2, squares - 1), max_size=4) if squares > 2 else st.just(set())
    towers = draw(inner)
    marked = sorted(draw(st.sets(st.integers(1, squares), max_size=4)) - towers)
    special = tuple((square, Ability((draw(effects(largest=3)),))) for square in marked)
    return Board(squares, tuple(sorted(towers)), special)


@st.composite
def game_sets(draw):
    designs = {}
    for number, kind in enumerate([Kind.NORMAL] * 5 + [Kind.SPECIAL] * 2 + [Kind.PROPHECY] * 7):
        id, stats = f"card{number}", st.integers(0, 0 if kind is Kind.PROPHECY else 3)
        designs[id] = Design(
            id=id,
            name=Text(id, id),
            kind=kind,
            attack=draw(stats),
            defence=draw(stats),
            aggression=draw(stats),
            abilities=draw(wordings(kind, largest=2)),
        )
    readings = Readings(**{r.id: draw(st.sampled_from(r.options)) for r in READINGS.values()})
    customs = Customs(**{c.id: draw(st.sampled_from(c.options)) for c in CUSTOMS.values()})
    setup = replace(starter_set().setup, board=draw(boards()), turn_limit=12)
    setup = replace(setup, readings=readings, customs=customs)
    return GameSet(setup, designs, (tuple(designs), tuple(designs)))


def wild_action(state, chance):
    """Any action at all, with no regard for what is legal."""
    cards = state.cards_of(Side.RED) + state.cards_of(Side.BLUE)
    at_hand = [*state.red.hand, *state.blue.hand, *(placed.card for placed in state.field)]
    by = chance.choice(
        [state.turn, state.turn.other, state.question.by if state.question else state.turn]
    )

    def card():
        return chance.choice(at_hand if at_hand and chance.random() < 0.8 else cards)

    def some(make):
        return tuple(make() for _ in range(chance.randrange(3)))

    def face():
        return chance.choice(list(Face))

    def square():
        return chance.randint(-1, state.setup.board.squares + 1)

    def maybe(value):
        return chance.choice([None, value])

    def activation():
        against = maybe(chance.randint(state.serial - 2, state.serial))
        return by, card(), some(card), maybe(square()), maybe(some(card)), against, maybe(face())

    return chance.choice(
        [
            lambda: actions.Play(*activation(), chance.random() < 0.2),
            lambda: actions.Play(by, card()),
            lambda: actions.UsePower(*activation(), maybe(chance.randrange(4))),
            lambda: actions.UsePower(by, card()),
            lambda: actions.Throw(by, some(face) + some(face)),
            lambda: actions.Summon(by, card(), maybe(square()), maybe(some(card))),
            lambda: actions.RollDice(by, some(lambda: chance.randrange(8))),
            lambda: actions.Move(by, card(), some(lambda: chance.randrange(8))),
            lambda: actions.UseLifo(by, face(), maybe(card())),
            lambda: actions.Attack(by, card(), card()),
            lambda: actions.UseAggression(by, card()),
            lambda: actions.EndTurn(by),
            lambda: actions.DeclareWinner(by, None),
            lambda: actions.Mix(by, chance.choice(["graves", "decks"])),
            lambda: actions.Register(by, some(card)),
            lambda: actions.Pass(by),
            lambda: actions.Reroll(by, face(), face()),
            lambda: actions.Toss(by, False),
            lambda: actions.CopyFace(by, face()),
            lambda: actions.MultiplyFace(by, face()),
            lambda: actions.ChooseDraw(by, some(lambda: chance.choice(list(Suit)))),
            lambda: actions.ChooseSwap(by, card()),
            lambda: actions.ChooseDiscard(by, some(card)),
            lambda: actions.ChooseSacrifice(by, some(card)),
            lambda: actions.ChooseTarget(by, some(card), maybe(square())),
            lambda: actions.ChooseFace(by, face()),
            lambda: actions.ChooseSquare(by, square()),
            lambda: actions.Occupy(by, chance.random() < 0.5),
        ]
    )()
