"""Tables built by hand, with more on them than any lesson has."""

from lifitutor._effects.block import BLOCK
from lifitutor._effects.protect import PROTECT
from lifitutor._files.game_set import starter_set
from lifitutor._game.abilities import Effect, Kind
from lifitutor._game.cards import Card, Design
from lifitutor._game.lifi import Face
from lifitutor._game.phases import Phase
from lifitutor._game.sides import BLUE, RED, Side
from lifitutor._game.state import Army, Battle, Mark, Placed, State, TurnSoFar
from lifitutor._game.values import replace
from lifitutor._words import Text


def mercenary(id: str, side: Side = RED, name: str | None = None, **printed) -> Card:
    text = Text(name or id.title(), name or id.title())
    return Design(id=id, name=text, kind=Kind.NORMAL, attack=3, defence=2, **printed).owned_by(side)


def empty_table(**changes) -> State:
    return replace(State(starter_set().setup), **changes)


def crowded_table() -> State:
    box = starter_set()
    red, blue = (
        [box.designs[id].owned_by(side) for id in deck]
        for side, deck in zip(Side, box.decks, strict=True)
    )
    squares = [(0, 1), (1, 6), (2, 14), (3, 14), (10, 14), (11, 21)]
    field = [Placed(red[index], square) for index, square in squares]
    field += [Placed(blue[0], 21), Placed(blue[1], 29), Placed(blue[11], 18)]
    return empty_table(
        red=Army(
            hand=(*red[4:8], *red[12:16]),
            deck=tuple(red[18:23]),
            grave=(red[8], red[23]),
            removed=(red[9],),
            lifi=(Face.ATTACK, Face.ATTACK, Face.BACK),
            spent=frozenset([red[1]]),
        ),
        blue=Army(hand=(blue[2], *blue[12:14]), deck=tuple(blue[3:9]), lifi=(Face.DEFENCE,)),
        field=tuple(field),
        traps=(Placed(red[16], 10), Placed(blue[15], 25)),
        lasting=(Placed(red[17], chips=2), Placed(blue[16], chips=3)),
        marks=(
            Mark(Effect(PROTECT), BLUE, subject=blue[1]),
            Mark(Effect(BLOCK), RED, subject=blue[11]),
        ),
        phase=Phase.BATTLE,
        so_far=TurnSoFar(dice=(3, 5)),
        battle=Battle(red[11], blue[0], 21, defence_lifi=1),
    )
