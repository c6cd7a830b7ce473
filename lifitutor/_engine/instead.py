"""Abilities that step in for a destruction that is about to happen."""

from collections.abc import Iterator

from lifitutor._engine import (
    asking,
    costs,
    destruction,
    handlers,
    occasions,
    pertinence,
    prophecies,
    queries,
    reporting,
    targets,
    triggers,
    zones,
)
from lifitutor._engine.log import Log
from lifitutor._game.abilities import Effect, Timing
from lifitutor._game.events import assumed
from lifitutor._game.grounds import by_assumption
from lifitutor._game.memory import Happening
from lifitutor._game.state import State
from lifitutor._game.tasks import PROPHECY, Deed, Doom, Perform
from lifitutor._game.terms import Occasion, Zone
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword, Verb
from lifitutor.actions import Play

# No card says this: it is put into an ability at the point from which there is no going back.
_STEP_IN = Effect(Verb("step_in"))
FROM_HAND = "step_in"  # the topic of the question


def next_try(state: State, doom: Doom) -> State | None:
    """With the next ability that could save a victim under way; None if there is no other."""
    for victim in doom.victims:
        for deed in _savers(state, doom, destruction.happening(doom, victim)):
            assert deed.ability is not None and deed.card is not None
            if (tried := (victim, deed.card, deed.ability)) not in doom.tried:
                state = zones.next_serial(state)
                deed = replace(deed, serial=state.serial, script=_committing(deed.effects))
                return state.push(Perform(deed, 0), replace(doom, tried=(*doom.tried, tried)))
    return None


def _savers(state: State, doom: Doom, happening: Happening) -> Iterator[Deed]:
    # Two that would be destroyed in place of each other would otherwise never be done.
    busy = [task.tried[-1][1] for task in state.agenda if isinstance(task, Doom) and task.tried]
    assert happening.card is not None
    for side in (happening.card.owner, happening.card.owner.other):
        for card in state.cards_of(side):
            if Timing.INSTEAD not in card.timings or card in busy:
                continue
            for ability in card.abilities_timed(Timing.INSTEAD):
                deed = occasions.own_deed(card, ability, occasions.recalling(happening))
                if (
                    queries.zone_of(state, card) is (ability.zone or Zone.PLAY)
                    and ability.trigger is not None
                    and queries.matches(state, deed, ability.trigger, happening)
                    and triggers.may_fire(state, deed)
                    and not (_is_played(deed) and prophecies.ban(state, Play(side, card)))
                    and _can_be_done(state, deed)
                ):
                    yield deed


def _is_played(deed: Deed) -> bool:
    assert deed.card is not None and deed.ability is not None
    return deed.card.is_prophecy and deed.ability.zone is Zone.HAND


def _is_optional(effect: Effect) -> bool:
    return len(effect.branches) == 1 and effect.trigger is None


def _committing(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """What opens with "you may" or a bare "if", perhaps after a die or a look at some cards,
    saves only if that branch is taken."""
    for index, effect in enumerate(effects):
        if _is_optional(effect):
            taken = replace(effect, branches=(_committing(effect.branches[0]),))
            return (*effects[:index], taken, *effects[index + 1 :])
        only_shows = handlers.PICKS_AS.get(effect.verb) == "cards"
        if effect.branches or not (only_shows or effect.verb in handlers.ASIDES):
            break
    return (_STEP_IN, *effects)


def _can_be_done(state: State, deed: Deed) -> bool:
    effects = deed.effects
    while len(effects) == 1 and _is_optional(effects[0]):
        effects = effects[0].branches[0]
    if not effects or effects[0].branches:
        return True
    assert deed.ability is not None
    first, deed = effects[0], replace(deed, ability=replace(deed.ability, effects=effects))
    if pertinence.nothing_to_act_on(state, deed):
        return False
    if first.verb.keyword is not Keyword.DESTROY:
        return True
    cards = targets.candidates(state, deed, first)
    return any(not destruction.survives(state, deed, first, card, Log()) for card in cards)


def _step_in(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    assert deed.card is not None and deed.ability is not None
    # Nobody has to show a card that is in the hand.
    unasked = deed.ability.zone is Zone.HAND and not deed.memory.done
    if unasked and not asking.agrees(log, deed, deed.by, FROM_HAND):
        return reporting.go_on_with(state, deed, script=deed.effects[: deed.step + 1])
    if _is_played(deed):
        state = reporting.go_on_with(
            zones.announce_from_hand(state, deed.card), deed, sort=PROPHECY
        )
        told = {"side": deed.by, "card": deed.card, "targets": ()}
        log.note(state, by_assumption("instead"), "card-played", **told)
        state = occasions.happened(state, Occasion.PLAYED, deed.card, side=deed.by)
    index, doom = next((i, task) for i, task in enumerate(state.agenda) if isinstance(task, Doom))
    saved = doom.tried[-1][0]
    doom = replace(doom, victims=tuple([card for card in doom.victims if card != saved]))
    state = replace(state, agenda=(*state.agenda[:index], doom, *state.agenda[index + 1 :]))
    told = {"source": deed.card, "card": saved, "own": int(deed.card == saved)}
    log.cite(state, assumed("instead", "fight-instead", **told))
    return triggers.use_up(state, deed).push(*costs.payment(state, replace(deed, script=None)))


handlers.aside(_STEP_IN.verb, _step_in)
