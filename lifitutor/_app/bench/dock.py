"""What is always at hand beside the table, and what a tap on the table does."""

from functools import partial

from lifitutor._app.bench import offers, saving, setting_up, sharing
from lifitutor._app.bench.attempts import CHOICE, NEW_ACTION, Attempt
from lifitutor._app.bench.choices import choice_group, verb_asked
from lifitutor._app.bench.composer import compose
from lifitutor._app.bench.desk import Desk, Group, Menu, Option, words
from lifitutor._engine.fighters import possible_battles
from lifitutor._game.abilities import Kind
from lifitutor._game.cards import Card
from lifitutor._game.tasks import AskPlace, AskSquare
from lifitutor._game.values import replace
from lifitutor._judge import moves
from lifitutor._judge.casebook import has_ruling
from lifitutor._judge.history import Lines
from lifitutor._scenario.naming import name_of
from lifitutor._words import Lang, say


def is_editing(desk: Desk) -> bool:
    return desk.editing or bool(desk.played.faults)


def toolbar(desk: Desk, lang: Lang) -> Menu:
    bench, editing = desk.history, is_editing(desk)

    def undo() -> Desk:
        return replace(desk, history=bench.undone(desk.club), panel=None)

    def redo() -> Desk:
        return replace(desk, history=bench.redone(), panel=None)

    def start_trying() -> Desk:
        offered = None if editing else offers.offers_menu
        return replace(desk, editing=False, panel=offered)

    options = [
        Option(words(lang, "undo"), undo if bench.can_undo(desk.club) else None, symbol="undo"),
        Option(words(lang, "redo"), redo if bench.future else None, symbol="redo"),
        Option(words(lang, "open"), partial(desk.opening, sharing.open_menu), symbol="folder"),
        Option(words(lang, "share"), partial(desk.opening, sharing.share_menu), symbol="share"),
        Option(
            words(lang, "set-up"),
            partial(replace, desk, editing=True, panel=None),
            symbol="hammer",
            chosen=editing,
        ),
    ]
    submit = Option(words(lang, "try"), None if desk.played.faults else start_trying)
    return Menu("tools", words(lang, "tools"), [Group(None, options)], submit)


def dock_menu(desk: Desk, lang: Lang) -> Menu:
    """Its id changes with the situation, so that a second tap on a move cannot make another."""
    if is_editing(desk):
        return Menu("set-up", words(lang, "set-up"), setting_up.set_up_groups(desk, lang))
    if desk.played.steps:
        groups = [
            choice_group(desk, lang),
            offers.answers_group(desk, lang, with_others=False),
            Group(None, _other_lines(desk, lang)),
        ]
    else:
        groups = [offers.actions_group(desk, lang), Group(None, _other_lines(desk, lang))]
    return Menu(f"dock-{desk.situation.checksum}", words(lang, "try"), groups)


def _other_lines(desk: Desk, lang: Lang) -> list[Option]:
    bench, now = desk.history, desk.history.now

    def what_if() -> Desk:
        return replace(desk, history=bench.what_if(desk.club), panel=offers.offers_menu)

    def showing(lines: Lines) -> Desk:
        return replace(desk, history=bench.showing(desk.club, lines))

    options = []
    if desk.played.steps:
        options.append(Option(words(lang, "what-if"), what_if, symbol="reading"))
        readings = partial(desk.opening, setting_up.readings_menu)
        options.append(Option(words(lang, "readings"), readings))
    options += setting_up.to_the_clubs_game(desk, lang)
    if desk.club.is_live and has_ruling(desk.played):
        save = partial(desk.opening, saving.save_menu)
        options.append(Option(say(lang, "casebook-save"), save, symbol="club"))
    if now.other is not None:
        options += [
            Option(words(lang, "swap-lines"), partial(showing, Lines(now.other, now.situation))),
            Option(words(lang, "forget-line"), partial(showing, Lines(now.situation))),
        ]
    return options


def square_tapped(desk: Desk, square: int) -> Desk:
    state = desk.played.state
    if is_editing(desk):
        board = state.setup.board
        side = board.half_of(square) or state.turn
        if board.is_on_route(side.other, square) and not board.is_on_route(side, square):
            side = side.other
        return desk.opening(partial(setting_up.square_menu, square, side))
    if isinstance(question := state.question, AskSquare | AskPlace):
        return Attempt(question.by, CHOICE, "square").having("square", square).made(desk)
    return desk


def card_tapped(desk: Desk, card: Card) -> Desk:
    """Opens the likeliest thing to do with that card."""
    if is_editing(desk):
        return desk.opening(partial(setting_up.card_menu, card))
    state, side = desk.played.state, card.owner
    name, on_board = name_of(card, state), state.square_of(card) is not None
    if question := state.question:
        verb = verb_asked(question)
        if verb not in ("target", "discard", "sacrifice", "swap", "summon"):
            return desk.opening(offers.offers_menu)
        value = name if verb in ("swap", "summon") else (name,)
        return compose(desk, Attempt(question.by, CHOICE, verb).having(verb, value))
    verb = "play" if card.kind is Kind.PROPHECY else "move" if on_board else "summon"
    if verb == "move" and side is not state.turn and card.abilities:
        verb = "power"
    if card.works_off_the_board and not on_board and card not in state.army(side).hand:
        verb = "power"
    if verb == "move" and card in dict(possible_battles(state)):
        return compose(desk, Attempt(side, NEW_ACTION, "attack").having("with", name))
    answers = verb in ("play", "power") and side is not state.turn and moves.openings(desk.played)
    return compose(desk, Attempt(side, 0 if answers else NEW_ACTION, verb).having(verb, name))
