"""From "I play this" to its announcement: the choices still open, the cost, then the window."""

from collections.abc import Iterator

from lifitutor._engine import annulling, costs, summon_places, targets, traps, zones
from lifitutor._engine.log import Grounds, Log, Objection, asked, name_of, refuse, source_of
from lifitutor._game.abilities import THIS_TURN, Ability, Effect, opening
from lifitutor._game.cards import Card
from lifitutor._game.events import assumed
from lifitutor._game.grounds import OWN_WORDS, by_clause
from lifitutor._game.state import State
from lifitutor._game.tasks import (
    NAMED_BY_CARD,
    POWER,
    PROPHECY,
    Announce,
    AskFace,
    AskSquare,
    AskTarget,
    Declare,
    Deed,
    DeedSort,
    Perform,
    Window,
)
from lifitutor._game.values import replace
from lifitutor._game.verbs import Keyword
from lifitutor.actions import Activate, ChooseFace, ChooseSquare, ChooseTarget


def latest_serial(state: State) -> int | None:
    for task in state.agenda:
        if type(task) is Window and not task.deed.happenings:
            return task.deed.serial
    return None


def deed_of(state: State, action: Activate, sort: DeedSort, ability: Ability) -> Deed:
    card = action.card
    against = _answered(state, action.against) if action.against else latest_serial(state)
    from_play = sort is POWER and not (
        ability.zone or (ability.costs and costs.takes_itself(ability))
    )
    subject = None if card.is_prophecy else card
    return Deed(
        state.serial + 1,
        sort,
        action.by,
        card,
        ability,
        subject,
        action.targets,
        action.square,
        action.face,
        action.pay or (),
        against,
        from_play=from_play,
    )


def _answered(state: State, against: int | Card) -> int | Card:
    if not isinstance(against, Card):
        return against
    named = (d.serial for d in state.announced if d.card == against and d.sort in NAMED_BY_CARD)
    return next(named, against)


def choices_objection(state: State, deed: Deed) -> Objection | None:
    """What is wrong with the targets, the square and the payment, if its player has named any."""
    is_aimed = deed.targets or deed.square is not None
    if is_aimed and (grounds := targets.aim_objection(state, deed)):
        return refuse(*grounds)
    return costs.payment_objection(state, deed) if deed.pay else None


def aim_gone(state: State, action: Activate) -> Objection | None:
    """An answer to a card that never got announced is not made, rather than aimed elsewhere."""
    card = action.against
    if not isinstance(card, Card) or _answered(state, card) != card:
        return None
    if card.is_prophecy and state.has_in_play(card):
        return None
    return refuse(assumed("answers", "card-answer-dropped", source=action.card, card=card))


def begin(state: State, deed: Deed, permits: Grounds, log: Log) -> State:
    state = zones.next_serial(state)
    log.serial = deed.serial
    told = {"side": deed.by, "card": deed.card, "targets": deed.targets}
    if deed.sort is POWER:
        log.note(
            state, permits[-1].ground if permits else OWN_WORDS, "card-power-announced", **told
        )
    else:
        log.note(state, permits[-1].ground if permits else by_clause("4a"), "card-played", **told)
    log.cite(state, *permits)
    latest = next(iter(state.announced), None) if state.agenda else None
    if latest and not latest.happenings and not _forestalls_by_the_rules(deed):
        what = name_of(latest)
        log.cite(state, assumed("answers", "card-answer-first", source=deed.card, what=what))
    return state.push(Declare(deed), zones.AFTERMATH)


def _forestalls_by_the_rules(deed: Deed) -> bool:
    """Rules 14 and 19 make no sense unless these act before what they answer."""
    assert deed.ability is not None
    keywords = {effect.verb.keyword for effect in opening(deed.ability.effects)}
    forestalls = Keyword.ANNUL in keywords or Keyword.PROTECT in keywords
    return forestalls or deed.ability.timing is THIS_TURN


def declare(state: State, task: Declare, log: Log) -> State:
    deed = task.deed
    assert deed.ability is not None
    if grounds := costs.unaffordable(state, deed):  # only what fires by itself gets this far
        log.cite(state, *grounds)
        if deed.sort is DeedSort.TRAP:
            state = zones.bury_if_playing(state, deed.card)
            log.cite(state, assumed("traps", "trap-wasted", card=deed.card))
        return state
    for effect in deed.ability.effects[:1]:
        if (
            targets.is_chosen(effect)
            and not (deed.targets or deed.aimed)
            and targets.candidates(state, deed, effect)
        ):
            return state.push(AskTarget(deed.by, deed, 0, declaring=True))
    if deed.square is None and _lays_trap(deed):
        return state.push(AskSquare(deed.by, deed, None))
    if deed.face is None and state.so_far.faces and annulling.leaves_the_face_open(deed):
        window = annulling.window_answered(state, deed)
        if window and window.deed.sort is DeedSort.THROW:
            return state.push(AskFace(deed.by, deed))
    if state.is_attentive and not (deed.card and deed.card.rule):
        deed = costs.with_nothing_paid(deed)
        return state.push(*costs.payment(state, deed), Announce(deed), Window(deed.by, deed))
    return state.push(*costs.payment(state, deed), Window(deed.by, deed))


def _lays_trap(deed: Deed) -> bool:
    return deed.sort is PROPHECY and deed.card is not None and traps.is_trap(deed.card)


def effect_asked(question: AskTarget) -> Effect:
    return question.deed.effects[question.index]


def _wasted(state: State, question: AskTarget, cards: tuple[Card, ...]) -> Grounds:
    if not (question.declaring and question.deed.sort is PROPHECY):
        return ()
    return targets.only_specials(state, question.deed, effect_asked(question), cards)


def target_answers(state: State, question: AskTarget) -> Iterator[ChooseTarget]:
    for cards in targets.choices(state, question.deed, effect_asked(question)):
        if not _wasted(state, question, cards):
            yield ChooseTarget(question.by, cards)


def target_objection(state: State, action: ChooseTarget) -> Objection | None:
    question = asked(state, AskTarget)
    deed, effect, cards = question.deed, effect_asked(question), action.cards
    offered = targets.candidates(state, deed, effect)
    grounds = targets.misaimed(state, deed, cards, offered)
    grounds = grounds or targets.miscounted(deed, effect, cards, offered)
    grounds = grounds or _wasted(state, question, cards)
    if not grounds and targets.asks_where(effect):
        grounds = targets.revival_place(state, cards, action.square)
    return refuse(*grounds) if grounds else None


def choose_target(state: State, action: ChooseTarget, log: Log) -> State:
    question = asked(state, AskTarget)
    deed = replace(question.deed, targets=action.cards, aimed=not action.cards)
    if action.square is not None and effect_asked(question).verb.keyword is Keyword.REVIVE:
        deed = replace(deed, square=action.square)
    told = {"side": action.by, "source": source_of(deed), "targets": action.cards}
    log.note(state, OWN_WORDS, "card-aimed" if action.cards else "pick-none", **told)
    return state.pop().push(Declare(deed) if question.declaring else Perform(deed, question.index))


def squares_offered(state: State) -> list[int]:
    question = asked(state, AskSquare)
    if question.index is None:
        return traps.free_squares(state)
    return summon_places.places(state, question.by)


def square_objection(state: State, action: ChooseSquare) -> Objection | None:
    question = asked(state, AskSquare)
    if question.index is None:
        assert question.deed.card is not None
        return traps.misplaced(state, question.deed.card, action.square)
    grounds = targets.revival_place(state, question.deed.targets, action.square)
    return refuse(*grounds) if grounds else None


def choose_square(state: State, action: ChooseSquare, log: Log) -> State:
    question = asked(state, AskSquare)
    deed = replace(question.deed, square=action.square)
    return state.pop().push(
        Declare(deed) if question.index is None else Perform(deed, question.index)
    )


def face_objection(state: State, action: ChooseFace) -> Objection | None:
    if action.face not in state.so_far.faces:
        return refuse(assumed("lifi", "throw-face-absent", face=action.face))
    return None


def choose_face(state: State, action: ChooseFace, log: Log) -> State:
    return state.pop().push(Declare(replace(asked(state, AskFace).deed, face=action.face)))
