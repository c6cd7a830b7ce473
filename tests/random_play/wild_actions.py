"""Attempts made with no regard for what is legal."""

from lifitutor import Face, Side, Suit, actions
from lifitutor._game.tasks import Prompt


def wild_action(state, chance):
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

    def nearly_right():
        """A player's own card, with only some of its details left to chance."""
        own = [*state.army(by).hand, *state.mercenaries(by)] or cards
        on_table = [placed.card for placed in state.field + state.traps + state.lasting] or cards
        details = {
            "targets": some(lambda: chance.choice(on_table)),
            "square": chance.choice([square(), state.square_of(chance.choice(on_table))]),
            "pay": some(lambda: chance.choice(own)),
            "against": chance.choice(
                [None, *(deed.serial for deed in state.announced), *on_table[-2:]]
            ),
            "face": chance.choice([face(), *state.so_far.faces]),
        }
        given = {name: value for name, value in details.items() if chance.random() < 0.35}
        used = chance.choice(own)
        return (actions.Play if used.is_prophecy else actions.UsePower)(by, used, **given)

    if isinstance(state.question, Prompt) and chance.random() < 0.3:
        return chance.choice(
            [
                actions.ChooseOption(by, chance.choice(["yes", "no", "1", "2", "red", ""])),
                actions.Shuffle(by, tuple(chance.sample(range(4), chance.randrange(4)))),
            ]
        )
    return chance.choice(
        [
            *[nearly_right] * 8,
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
            lambda: actions.DeclareWinner(by, chance.choice([by, *[None] * 9])),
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
