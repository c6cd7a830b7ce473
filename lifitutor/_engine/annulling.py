"""Annul works on everything (rules 11, 14 and 25), and wins a clash of powers (rule 21)."""

from lifitutor._engine import (
    asking,
    comparing,
    occasions,
    queries,
    reporting,
    standing,
    traps,
    zones,
)
from lifitutor._engine.log import Grounds, Log, name_of, source_of
from lifitutor._game.abilities import Annullable, Confined, Effect, Whose, joined
from lifitutor._game.assumptions import Assumption
from lifitutor._game.cards import Card
from lifitutor._game.clauses import Clause
from lifitutor._game.events import Ruling, assumed, reading, written
from lifitutor._game.grounds import by_assumption
from lifitutor._game.lifi import Face
from lifitutor._game.state import State
from lifitutor._game.tasks import NAMED_BY_CARD, Deed, DeedSort, Window
from lifitutor._game.terms import Ban, Occasion
from lifitutor._game.values import replace, without
from lifitutor._game.verbs import Keyword
from lifitutor._words import Message

_USED_UP = (DeedSort.MOVE, DeedSort.BATTLE, DeedSort.SUMMON, DeedSort.TRAP, DeedSort.LIFO)
# A trap is also a prophecy, and a lifo may also be a move.
_HARD_TO_CLASS = (DeedSort.PROPHECY, DeedSort.TRAP, DeedSort.LIFO)


def annuls(deed: Deed) -> bool:
    return deed.ability is not None and deed.ability.says(Keyword.ANNUL)


def leaves_the_face_open(deed: Deed) -> bool:
    """Whether it is sure to annul, and its player is to say which face if it meets a throw."""
    annulling = [effect for effect in deed.effects if effect.verb.keyword is Keyword.ANNUL]
    return any(effect.only is None or effect.only.face is None for effect in annulling)


def window_answered(state: State, deed: Deed) -> Window | None:
    """A moment has nothing to annul, so an answer to one is for what is pending beneath it."""
    reached = False
    for task in state.agenda:
        if type(task) is Window:
            reached = reached or task.deed.serial == deed.against
            if reached and not task.deed.happenings:
                return task
    return None


def _is_of_the_sort(deed: Deed, only: Confined, victim: Deed) -> bool:
    sort = Annullable.LIFO if victim.sort is DeedSort.THROW else victim.sort
    return sort in (only.sort, *only.also) and comparing.is_whose(deed, only.whose, victim.by)


def _is_as_described(state: State, deed: Deed, only: Confined, victim: Deed) -> bool:
    card = victim.subject if victim.sort is DeedSort.SQUARE else victim.card
    if only.card and not (card and queries.fits(state, deed, only.card, card)):
        return False
    landed = victim.sort in (DeedSort.TRAP, DeedSort.SQUARE) and victim.subject
    aims = (*victim.targets, *([landed] if landed else []))
    if only.aimed_at and not any(queries.fits(state, deed, only.aimed_at, aim) for aim in aims):
        return False
    if only.that_destroys and not (victim.ability and victim.ability.says(Keyword.DESTROY)):
        return False
    return victim.sort is not DeedSort.LIFO or only.face in (None, victim.face)


def _out_of_reach(state: State, deed: Deed, only: Confined | None, victim: Deed) -> Grounds:
    card = victim.card if victim.sort in NAMED_BY_CARD else None
    if card and card.rule:
        return (assumed("added_rules", "game-rule-stands", source=source_of(deed), rule=card.rule),)
    if card and (ban := standing.forbidden(state, Ban.BE_ANNULLED, card, deed)):
        return (ban,)
    if only is None:
        return ()
    of_the_sort = _is_of_the_sort(deed, only, victim)
    if of_the_sort and _is_as_described(state, deed, only, victim):
        return ()
    if of_the_sort or only.also or only.sort is Annullable.LIFO or only.whose is Whose.OWN:
        return (_not_that(deed, name_of(victim)),)
    told = {
        "source": source_of(deed),
        "what": name_of(victim),
        "sort": only.sort.value,
        "whose": only.whose.value,
    }
    if deed.sort is DeedSort.PROPHECY and victim.sort not in _HARD_TO_CLASS:
        return (written("10a", "annul-other-sort", **told),)
    about: Assumption = "prophecies" if deed.sort is DeedSort.PROPHECY else "powers"
    return (assumed(about, "annul-other-sort", **told),)


def _not_that(deed: Deed, what: Card | Message | Face) -> Ruling:
    about: Assumption = "prophecies" if deed.sort is DeedSort.PROPHECY else "powers"
    return assumed(about, "pick-not-annullable", source=source_of(deed), what=what)


def _nothing_pending(state: State, deed: Deed) -> Grounds:
    source = source_of(deed)
    nothing = assumed("powers", "annul-nothing", source=source)
    if deed.sort is DeedSort.PROPHECY:
        nothing = written("10a", "annul-nothing", source=source)
    other = deed.by.other
    if cards := tuple([p.card for p in state.lasting + state.traps if p.card.owner is other]):
        return (nothing, assumed("annul_reach", "annul-must-name", source=source, cards=cards))
    if state.marks or state.army(other).lifi:
        return (nothing, assumed("annul_reach", "annul-too-late"))
    return (nothing,)


def _in_play_objection(state: State, deed: Deed, effect: Effect, card: Card) -> Grounds:
    told = {"source": source_of(deed), "card": card}
    if not state.has_in_play(card):
        return (assumed("answers", "effect-target-gone", source=source_of(deed), targets=(card,)),)
    sort = DeedSort.TRAP if traps.is_trap(card) else DeedSort.PROPHECY
    as_announced = Deed(0, sort, card.owner, card, joined(list(card.abilities)))
    if grounds := _out_of_reach(state, deed, effect.only, as_announced):
        return grounds
    if state.setup.readings.annul_in_play == "too_late":
        return (reading(14, "annul_in_play", "annul-in-play-too_late", **told),)
    return ()


def objection(state: State, deed: Deed, effect: Effect) -> Grounds:
    if isinstance(deed.against, Card):
        return _in_play_objection(state, deed, effect, deed.against)
    if (window := window_answered(state, deed)) is None:
        return _nothing_pending(state, deed)
    if grounds := _out_of_reach(state, deed, effect.only, window.deed):
        return grounds
    if window.deed.sort is DeedSort.THROW:
        faces, named = state.so_far.faces, effect.only and effect.only.face
        if named and deed.face and deed.face is not named:
            return (_not_that(deed, deed.face),)
        if (face := named or deed.face) and face not in faces:
            return (assumed("lifi", "throw-face-absent", face=face),)
        if not faces:
            return (assumed("lifi", "annul-nothing", source=source_of(deed)),)
    if state.setup.readings.annul_annul == "first" and annuls(window.deed):
        told = {"source": source_of(deed), "what": name_of(window.deed)}
        return (reading(21, "annul_annul", "annul-first-stands", **told),)
    return ()


def annul(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    if grounds := objection(state, deed, effect):
        why = grounds[0]
        ground = why.ground if why.about else by_assumption("answers")
        log.note(state, ground, why.key, **why.args)
        return reporting.report(state, deed, ())
    if isinstance(card := deed.against, Card):
        state = zones.bury_from_play(state, card)
        told = {"source": source_of(deed), "card": card}
        log.cite(state, reading(14, "annul_in_play", "annul-in-play-works", **told))
        return occasions.done_to(
            reporting.report(state, deed, (card,)), Occasion.ANNULLED, card, deed
        )
    window = window_answered(state, deed)
    assert window is not None
    victim = window.deed
    if victim.sort is DeedSort.THROW:
        return _annul_faces(state, deed, effect, log)
    state = replace(state, agenda=without(state.agenda, window))
    if victim.sort is DeedSort.BATTLE:
        state = replace(state, battle=None)
    elif victim.sort is DeedSort.SQUARE:
        state = state.with_so_far(squares_annulled=state.so_far.squares_annulled | {victim.origin})
    elif victim.sort is not DeedSort.POWER:
        state = zones.bury_if_playing(state, victim.card)
    log.annulled += (victim.serial,)
    _tell(state, deed, victim, log)
    card = victim.card or victim.subject
    state = reporting.report(state, deed, (card,) if card else None, 1)
    by_a_card = victim.sort in (DeedSort.PROPHECY, DeedSort.POWER, DeedSort.TRAP)
    return occasions.done_to(state, Occasion.ANNULLED, card, deed) if card and by_a_card else state


def _annul_faces(state: State, deed: Deed, effect: Effect, log: Log) -> State:
    assert isinstance(effect.amount, int)
    named, count = effect.only and effect.only.face, 0
    while count < max(effect.amount, 1) and (
        faces := [face for face in state.so_far.faces if named in (None, face)]
    ):
        if not count and deed.face:
            face = deed.face
        elif effect.amount - count >= len(faces):
            face = faces[0]
        else:
            face = asking.face(log, deed, deed.by, "which", faces)
        state, count = _annul_face(state, replace(deed, face=face), log), count + 1
    return reporting.report(state, deed, count=count)


def _annul_face(state: State, deed: Deed, log: Log) -> State:
    assert deed.face is not None
    state = zones.drop_face(state, deed.face)
    told = {"source": source_of(deed), "face": deed.face, "side": state.turn}
    log.cite(state, written("14b", "annul-face", **told))
    if deed.face is Face.SKIP_TURN:
        log.cite(state, written("25c", "annul-skip-turn", **told))
    if state.so_far.faces:
        log.cite(state, assumed("lifi", "annul-one-face", faces=state.so_far.faces))
    return state


def _tell(state: State, deed: Deed, victim: Deed, log: Log) -> None:
    told = {"source": source_of(deed), "what": name_of(victim), "card": victim.card}
    log.cite(state, written("14b", "annul-done", sort=victim.sort.value, **told))
    by_power = deed.sort is DeedSort.POWER and victim.sort is DeedSort.PROPHECY
    if victim.sort is DeedSort.SQUARE:
        clause: Clause = "11c" if deed.sort is DeedSort.PROPHECY else "11d"
        square = {"square": victim.origin, "by": deed.sort.value}
        log.cite(state, written(clause, "annul-square", **square, **told))
    elif annuls(victim):
        log.cite(state, reading(21, "annul_annul", "annul-last-wins", **told))
    elif victim.sort is DeedSort.POWER or by_power or _is_an_answer(victim):
        log.cite(state, written("21a", "annul-wins-clash", **told))
    if victim.sort in _USED_UP:
        log.cite(state, assumed("annulled", f"annul-{victim.sort}-lost", side=victim.by, **told))
    elif victim.ability is not None and (
        victim.ability.sacrifice or victim.ability.discard or victim.ability.costs
    ):
        log.cite(state, assumed("annulled", "annul-no-refund", side=victim.by))


def _is_an_answer(deed: Deed) -> bool:
    return deed.sort is DeedSort.PROPHECY and type(deed.against) is int
