"""Between a written position and the engine's state."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from lifitutor._effects.block import BLOCK
from lifitutor._effects.protect import PROTECT
from lifitutor._engine.control import hand_over
from lifitutor._engine.holding import from_the_piles, standing_marks
from lifitutor._engine.lengths import lasts_with_card
from lifitutor._engine.queries import as_it_is
from lifitutor._engine.targets import is_chosen
from lifitutor._files.changing import changed
from lifitutor._game.abilities import PLAIN, Effect, Target, Timing
from lifitutor._game.cards import Card, Design
from lifitutor._game.phases import Phase
from lifitutor._game.setup import Setup
from lifitutor._game.sides import Side
from lifitutor._game.state import Army, Mark, Placed, State, TurnSoFar
from lifitutor._game.values import replace, without
from lifitutor._game.verbs import Keyword, Verb
from lifitutor._scenario.position_faults import bearer_named
from lifitutor._scenario.schema import PositionSpec, SideSpec

# The parts of a side that are written only when there is something in them.
SELDOM: dict[str, Any] = {"controls": [], "attached": {}, "arrived": 0, "fallen": 0}
_NO_ARMY = SideSpec.model_construct()
EMPTY_TABLE = PositionSpec.model_construct(red=_NO_ARMY, blue=_NO_ARMY)


def state_of(position: PositionSpec, setup: Setup, designs: Mapping[str, Design]) -> State:
    """The state for a position whose cards are all known. `position_faults` says if it can be."""
    zones: dict[str, list[Placed]] = {"field": [], "traps": [], "lasting": []}
    arrival = 0
    for side in Side:
        for zone, placed in zones.items():
            for card_id, number in getattr(position.side(side), zone).items():
                arrival += 1
                square, chips = (0, number or None) if zone == "lasting" else (number, None)
                placed.append(Placed(designs[card_id].owned_by(side), square, chips, arrival))
    state = State(
        setup,
        red=_army(position.red, Side.RED, designs),
        blue=_army(position.blue, Side.BLUE, designs),
        field=tuple(zones["field"]),
        traps=tuple(zones["traps"]),
        lasting=tuple(zones["lasting"]),
        turn=position.turn,
        phase=position.phase,
        turn_number=position.turn_number,
        so_far=TurnSoFar(thrown=position.phase is not Phase.THROW),
        serial=arrival,
        over=position.winner is not None,
        winner=position.winner,
    )
    for side in Side:
        for card_id in position.side(side).controls:
            state = _taken(state, designs[card_id].owned_by(side.other))
    for side in Side:
        for card_id, name in position.side(side).attached.items():
            card = as_it_is(state, designs[card_id].owned_by(side))
            owner, bearer_id = bearer_named(position, side, name)
            bearer = as_it_is(state, designs[bearer_id].owned_by(owner))
            lasting = [replace(p, bearer=bearer) if p.card == card else p for p in state.lasting]
            state = replace(state, lasting=tuple(lasting))
    return _with_marks(replace(state, agenda=()).attuned(), position, designs)


def _taken(state: State, card: Card) -> State:
    owner, taker = card.owner, card.owner.other
    if card not in (hand := state.army(owner).hand):
        return hand_over(state, card, taker)
    state = state.with_army(owner, hand=without(hand, card))
    return state.with_army(taker, hand=(*state.army(taker).hand, card.under(taker)))


def _army(spec: SideSpec, side: Side, designs: Mapping[str, Design]) -> Army:
    def cards(ids: tuple[str, ...]) -> tuple[Card, ...]:
        return tuple(designs[card_id].owned_by(side) for card_id in ids)

    spent = frozenset(cards(spec.spent))
    return Army(
        hand=cards(spec.hand),
        deck=cards(spec.deck),
        grave=cards(spec.grave),
        removed=cards(spec.removed),
        lifi=tuple(sorted(Counter(spec.lifi).elements())),
        spent=spent,
        destroyed=spent.intersection(cards(spec.grave)),
        arrived=spec.arrived,
        fallen=spec.fallen,
    )


def _with_marks(state: State, position: PositionSpec, designs: Mapping[str, Design]) -> State:
    marks = [
        mark
        for placed in state.field + state.lasting
        for ability in placed.card.abilities
        if not ability.zone
        and (
            ability.timing is Timing.ALWAYS or (ability.timing is PLAIN and placed.card.is_prophecy)
        )
        for mark in standing_marks(state, placed.card, ability)
    ]
    state = from_the_piles(replace(state, marks=tuple(marks)))
    for side in Side:
        spec = position.side(side)
        for verb, ids in ((PROTECT, spec.protected), (BLOCK, spec.blocked)):
            for card in [as_it_is(state, designs[card_id].owned_by(side)) for card_id in ids]:
                if not state.mark_on(card, Keyword(verb)):
                    state = replace(state, marks=(*state.marks, _mark(state, card, verb)))
    return state


def _mark(state: State, card: Card, verb: Verb) -> Mark:
    """A position does not say why a card is marked: a card in play that could be the cause is."""
    for placed in state.lasting + state.field:
        source = placed.card
        for ability in source.abilities:
            for effect in ability.effects:
                if effect.verb is not verb or not is_chosen(effect) or effect.target is None:
                    continue
                given = sum(m.source == source and m.effect == effect for m in state.marks)
                room = isinstance(effect.target.count, int) and given < effect.target.count
                fits = room and Mark(effect, source.owner).covers(card)
                if fits and lasts_with_card(source, ability, effect):
                    return Mark(effect, source.owner, source, card)
    coming_turn = verb is BLOCK and card.owner is not state.turn
    return Mark(Effect(verb, Target()), card.owner, None, card, state.turn_number + coming_turn)


def position_of(state: State) -> dict[str, Any]:
    """The state in the form of a scenario's `position`, as plain data."""
    position = position_spec(state).model_dump(mode="json", exclude={"turn_number"})
    for side in Side:
        written = position[side.value].items()
        position[side.value] = {part: v for part, v in written if v or part not in SELDOM}
    return position


def position_spec(state: State) -> PositionSpec:
    """Not validated, since a game can hold more lifi than a file may."""
    red, blue = (_side_of(state, side) for side in Side)
    return changed(
        EMPTY_TABLE, turn=state.turn, phase=state.phase, winner=state.winner, red=red, blue=blue
    )


def _side_of(state: State, side: Side) -> SideSpec:
    army, other = state.army(side), state.army(side.other)
    field, traps, lasting = (
        [placed for placed in zone if placed.card.home.owner is side]
        for zone in (state.field, state.traps, state.lasting)
    )
    in_play = [placed.card for placed in field + traps + lasting]
    spent = [card for card in army.spent | other.spent if card.home.owner is side]
    return changed(
        _NO_ARMY,
        hand=tuple(card.id for card in army.hand + other.hand if card.home.owner is side),
        deck=tuple(card.id for card in army.deck),
        grave=tuple(card.id for card in army.grave),
        field={placed.card.id: placed.square for placed in field},
        traps={placed.card.id: placed.square for placed in traps},
        lasting={placed.card.id: placed.chips for placed in lasting},
        lifi=dict(Counter(army.lifi)),
        spent=tuple(sorted({card.id for card in spent})),
        protected=tuple(card.id for card in in_play if state.mark_on(card, Keyword.PROTECT)),
        blocked=tuple(p.card.id for p in field if state.mark_on(p.card, Keyword.BLOCK)),
        removed=tuple(card.id for card in army.removed),
        arrived=army.arrived,
        fallen=army.fallen,
        controls=tuple(c.id for c in state.cards_of(side) if c.taken and c not in army.playing),
        attached={
            placed.card.id: bearer.id if bearer.home.owner is side else f"{side.other}.{bearer.id}"
            for placed in lasting
            if (bearer := placed.bearer) and state.has_in_play(bearer)
        },
    )
