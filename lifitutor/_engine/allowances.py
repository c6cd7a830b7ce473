"""How many moves, battles, dice and lifi a turn has, where cards change that (rule 9)."""

from lifitutor._engine import standing
from lifitutor._engine.log import Grounds
from lifitutor._game.cards import Card
from lifitutor._game.events import Ruling, assumed
from lifitutor._game.phases import BATTLE, END
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.terms import Ban, Stat

MOST_DICE = 20  # or lifi or coins, that a card can make anyone throw at once


def _so_many(state: State, stat: Stat, who: Card | Side, usual: int) -> int:
    return min(standing.altered(state, stat, who, usual), max(usual, MOST_DICE))


def dice_of(state: State, card: Card) -> int:
    return _so_many(state, Stat.DICE, card, len(state.setup.dice.numbered))


def dice_due(state: State) -> int:
    """The dice are rolled before anyone is picked, so there are enough for any mercenary."""
    usual = len(state.setup.dice.numbered)
    if not state.is_attentive:
        return usual
    return max([dice_of(state, card) for card in state.mercenaries(state.turn)], default=usual)


def steps(state: State, card: Card, dice: tuple[int, ...]) -> int:
    """How far these dice take that mercenary. One that has fewer takes the first."""
    if not state.is_attentive:
        return sum(dice)
    if dice_are_counted(state):
        dice = dice[: dice_of(state, card)]
    return standing.altered(state, Stat.MOVE, card, sum(dice))


def dice_are_counted(state: State) -> bool:
    """Unless a card speaks of them, a scenario may roll as many as it likes."""
    return any(standing.alterations(state, Stat.DICE, c) for c in state.mercenaries(state.turn))


def lifi_due(state: State) -> int:
    usual = len(state.setup.dice.lifi)
    if not state.is_attentive:
        return usual
    if standing.forbidden(state, Ban.THROW, state.turn):
        return 0
    return _so_many(state, Stat.LIFI, state.turn, usual)


def _made(state: State, stat: Stat) -> int:
    """A phase that is past counts as used."""
    if stat is Stat.BATTLES:
        return max(state.so_far.battles, state.phase is END)
    made = state.so_far.moves
    return made if state.phase not in (BATTLE, END) else max(made, 1)


def grants_another(state: State, stat: Stat, card: Card) -> Grounds:
    """If a card gives this mercenary a further move or battle now, the reading that decides it."""
    if not state.is_attentive or not (made := _made(state, stat)):
        return ()
    if made >= standing.altered(state, stat, card, 1):
        return ()
    marks = standing.alterations(state, stat, card)
    # Two moves a turn still come before the battle, unless the second is given only afterwards.
    if stat is Stat.MOVES and state.phase is END and all(m.goes_with_source for m in marks):
        return ()
    return (standing.exception(state, 9, standing.source_name(marks[-1])),)


def has_another(state: State, stat: Stat, card: Card) -> bool:
    return bool(grants_another(state, stat, card)) and standing.cards_make_exceptions(state)


def may_move_again(state: State) -> bool:
    """Whether the dice may be rolled anew, the move phase being past."""
    if not state.is_attentive or state.phase not in (BATTLE, END):
        return False
    return any(has_another(state, Stat.MOVES, card) for card in state.mercenaries(state.turn))


def no_other(state: State, stat: Stat, card: Card) -> Ruling | None:
    """For where "one a turn" would be untrue, since a card gives somebody more."""
    if any(standing.altered(state, stat, each, 1) > 1 for each in state.mercenaries(card.owner)):
        return assumed("card_battles", f"board-no-more-{stat}", card=card)
    return None


def used_up(state: State, stat: Stat, card: Card) -> Grounds:
    """Why this mercenary has no move or battle left, though its player might have."""
    made = _made(state, stat)
    if not state.is_attentive or (made and has_another(state, stat, card)):
        return ()
    if made:
        return (assumed("card_battles", f"board-no-more-{stat}", card=card),)
    if standing.altered(state, stat, card, 1):
        return ()
    sources = standing.altered_by(state, stat, card)
    return (assumed("card_battles", f"board-no-{stat}", card=card, sources=sources),)
