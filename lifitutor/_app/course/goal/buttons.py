"""The short list of moves. A card that can go to many places is picked up first."""

from collections import Counter
from functools import partial

from msgspec.structs import asdict

from lifitutor import actions as do
from lifitutor._app.course.goal.session import Session
from lifitutor._app.table.cards import emblem_of, wording_of
from lifitutor._app.table.picker import Group, Menu, Option, cards_in
from lifitutor._app.table.questions import answer_label, faces_the_coin
from lifitutor._engine import allowances
from lifitutor._game.cards import Card
from lifitutor._game.state import State
from lifitutor._learn.goal_moves import added_moves
from lifitutor._words import Lang, say
from lifitutor.actions import Action

_MOST_FOR_ONE_CARD = 2
_SYMBOLS: dict[type, str] = {
    do.Throw: "die",
    do.Move: "die",
    do.Attack: "sword",
    do.UseAggression: "flame",
    do.EndTurn: "last",
    do.Pass: "next",
    do.Mix: "swap",
    do.Register: "book",
    do.ChooseDraw: "draw",
    do.ChooseDiscard: "discard",
    do.ChooseSquare: "aim",
    do.Occupy: "tower",
}


def move_menu(session: Session, lang: Lang) -> Menu[Session]:
    return Menu(f"moves-{len(session.picks)}", "", [Group(None, _options(session, lang))])


def _options(session: Session, lang: Lang) -> list[Option[Session]]:
    run, held = session.run, session.held
    moves, state = list(enumerate(run.moves)), run.moment.state
    pointed = run.way_on[:1] if session.is_shown_the_move else ()

    def option(index: int, move: Action) -> Option[Session]:
        label = move_label(move, state, lang)
        detail = _revived_wording(move, state, lang) or (None if held else _wording(move, lang))
        act = partial(session.moved, index)
        return Option(label, act, detail, _symbol(move), pointed=move in pointed)

    def opener(move: do.Play) -> Option[Session]:
        label = say(lang, "goal-move-Play", card=move.card, details="…")
        is_pointed = any(isinstance(each, do.Play) and each.card == move.card for each in pointed)
        act = partial(session.picking, move.card)
        return Option(label, act, _wording(move, lang), _symbol(move), pointed=is_pointed)

    if with_held := [(index, move) for index, move in moves if held in cards_in(move)]:
        return [option(index, move) for index, move in with_held if not _lays_a_trap(move)]
    added = added_moves(session.goal, state)
    listed = [
        (index, move)
        for index, move in moves
        if not (isinstance(move, do.Summon) and move.square) or move in (*added, *pointed)
    ]
    ways = Counter(move.card for _, move in listed if isinstance(move, do.Play))
    options: dict[object, Option[Session]] = {}
    for index, move in listed:
        if isinstance(move, do.Play) and ways[move.card] > _MOST_FOR_ONE_CARD:
            options[move.card] = opener(move)
        else:
            options[index] = option(index, move)
    return list(options.values())


def awaits_a_square(session: Session) -> bool:
    return any(_lays_a_trap(move) and session.held in cards_in(move) for move in session.run.moves)


def move_label(move: Action, state: State, lang: Lang) -> str:
    if label := answer_label(state.question, move, lang):
        return label
    if isinstance(move, do.ChooseTarget) and not move.cards:
        return say(lang, "practice-do-ChooseTarget-none")
    args = asdict(move) | {"place": getattr(move, "square", None) or 0}
    match move:
        case do.Activate():
            args["details"] = _details(move, lang)
        case do.UseLifo():
            args["details"] = _detail(lang, "targets", targets=move.target) if move.target else ""
        case do.Move():
            args["steps"] = allowances.steps(state, move.card, move.dice)
        case do.ChooseDraw():
            args["suit"] = move.suits[0].value if len(set(move.suits)) == 1 else "both"
            args["count"] = len(move.suits)
        case do.DeclareWinner():
            result = "battle" if move.winner else "tie"
            return say(lang, f"practice-do-DeclareWinner-{result}", **args)
        case do.Pass():
            own = "coin" if faces_the_coin(state, move.by) else "own"
            args["moment"] = "battle" if state.battle else own if move.by is state.turn else "other"
    return say(lang, f"goal-move-{type(move).__name__}", **args)


def _details(move: do.Activate, lang: Lang) -> str:
    details = [
        _detail(lang, "targets", targets=move.targets) if move.targets else "",
        _detail(lang, "square", square=move.square) if move.square else "",
        _detail(lang, "pay", cards=move.pay) if move.pay else "",
        _detail(lang, "hidden") if isinstance(move, do.Play) and move.hidden else "",
    ]
    return "".join(details)


def _detail(lang: Lang, key: str, **args: object) -> str:
    return say(lang, f"action-detail-{key}", **args)


def _lays_a_trap(move: Action) -> bool:
    return isinstance(move, do.Play) and move.square is not None and not move.targets


def _wording(move: Action, lang: Lang) -> str | None:
    """The words that the choice turns on, which a phone's cards are too small to show."""
    card: Card | None = None
    if isinstance(move, do.Activate | do.Summon):
        card = move.card
    elif isinstance(move, do.ChooseDiscard | do.ChooseSacrifice) and len(move.cards) == 1:
        card = move.cards[0]
    return wording_of(card.abilities, lang) if card else None


def _revived_wording(move: Action, state: State, lang: Lang) -> str | None:
    """A grave shows no card's words, and the choice among its cards turns on them."""
    targets = move.targets if isinstance(move, do.Activate) else ()
    if len(targets) != 1 or targets[0] not in state.army(targets[0].owner).grave:
        return None
    wording = wording_of(targets[0].abilities, lang)
    return f"{targets[0].name[lang]}: {wording}" if wording else None


def _symbol(move: Action) -> str:
    if isinstance(move, do.UseLifo | do.Reroll | do.CopyFace | do.MultiplyFace | do.ChooseFace):
        return move.face.value
    cards = cards_in(move)
    return _SYMBOLS.get(type(move)) or (emblem_of(cards[0]) if cards else "next")
