"""The bench's lines as a scenario file and back, and their ruling as plain text."""

from collections.abc import Iterator

from lifitutor._club.model import Club
from lifitutor._club.own_words import step_transcript
from lifitutor._files.changing import changed
from lifitutor._files.documents import Document
from lifitutor._files.errors import quoted
from lifitutor._files.game import game_spec
from lifitutor._files.game_set import dice_spec, starter_setup
from lifitutor._files.switches import SWITCHES, option_in_use
from lifitutor._game.game import Game, Victory
from lifitutor._game.readings import READINGS
from lifitutor._game.setup import Setup
from lifitutor._game.sides import Side
from lifitutor._game.state import State
from lifitutor._game.values import replace
from lifitutor._judge.history import Lines
from lifitutor._judge.limits import CERTAINTY_EFFORT
from lifitutor._judge.situation import BENCH, Replay, Situation, replay
from lifitutor._rulebook.game_words import game_words, ground_words
from lifitutor._rulebook.in_game import bears_on
from lifitutor._rulebook.loading import switch_text
from lifitutor._scenario.comparison import kept_lifi, whereabouts
from lifitutor._scenario.effort import limited
from lifitutor._scenario.exporting import file_expecting
from lifitutor._scenario.loading import scenario_and_faults, scenario_of
from lifitutor._scenario.narration import describe
from lifitutor._scenario.runner import run_scenario
from lifitutor._scenario.schema import ScenarioSpec
from lifitutor._scenario.switching import is_open
from lifitutor._wording import write_wording
from lifitutor._words import LANGUAGES, Lang, Text, say

_LONGEST_TEXT = 300_000  # characters


def scenario_file(club: Club, lines: Lines, *, with_decisions: bool = True) -> str:
    """The finished steps, expecting what just happened. With the club's decisions written into it,
    it plays the same anywhere; without, it follows them as they change."""
    spec, played = lines.situation.spec, replay(club, lines.situation)
    if with_decisions:
        in_use = {switch: option_in_use(played.state.setup, switch) for switch in SWITCHES}
        unusual = {s: option for s, option in in_use.items() if option != SWITCHES[s][0]}
        spec = changed(spec, readings=unusual | spec.readings)
        spec = _with_whole_game(spec, played.state.setup)
    if lines.other and lines.start_alike:
        other = lines.other.spec
        spec = changed(spec, what_if=other.steps, cards=other.cards | spec.cards)
    scenario, _ = scenario_and_faults(spec, BENCH, club.box)
    data = {"position": {}, **spec.written()} | ({"game": spec.game.written()} if spec.game else {})
    if spec.title is None:
        data["title"] = {lang: title_of(club, lines.situation, lang) for lang in LANGUAGES}
    elif with_decisions:
        data.setdefault("rules", [])  # a list made up for it would change what the bench leads with
    return file_expecting(data, scenario, played.finished_steps)


def _with_whole_game(spec: ScenarioSpec, setup: Setup) -> ScenarioSpec:
    """A file may not ask for more towers than its board has, so such a way to win is left out.
    With no other way the game cannot be won, as when it is for the players to say."""
    game = setup.game
    reached = min(len(setup.board.towers_on_route(side, side.other)) for side in Side)
    if game.victory and game.victory.towers > reached:
        game = replace(game, victory=replace(game.victory, towers=0))
        if game.victory == Victory():
            spec = changed(spec, readings=spec.readings | {"victory": "declared"})
    return changed(spec, game=game_spec(game), dice=dice_spec(setup.dice))


def lines_in_file(club: Club, content: bytes, name: str) -> Lines:
    """Only a file that can be played to its end is taken."""
    document = Document.parse(content, quoted(name))
    situation = Situation.read(club, document)
    Lines(situation).check(club)
    run_scenario(scenario_of(document, box=club.box))
    untitled = Situation.changed_to(club, situation.spec)
    made_up = Text(*(title_of(club, untitled, lang) for lang in LANGUAGES))
    if replay(club, situation).scenario.title == made_up:  # the sender saw no title
        situation = untitled
    if (steps := document.data.get("what_if")) is None:
        return Lines(situation)
    other = Situation.read(club, Document(document.name, document.data | {"steps": steps}))
    return Lines(situation, Situation.changed_to(club, other.spec))


def title_of(club: Club, situation: Situation, lang: Lang) -> str:
    if title := situation.spec.title:
        return title.text[lang]
    played = replay(club, situation)
    if not played.steps:
        return say(lang, "judge-untitled")
    first = played.steps[-1].attempts[0]
    return describe(first.action, first.before, lang)


def ruling_text(club: Club, lines: Lines, lang: Lang) -> str:
    """For the club's chat: the table, each step with its rulings, and how certain each is."""
    played = replay(club, lines.situation)
    text = [*_table_lines(played.scenario.start, lang), *_switch_lines(played.scenario.start, lang)]
    text += _steps_lines(club, played, lang)
    if lines.other and lines.start_alike:
        text += [
            "",
            say(lang, "judge-text-other-line"),
            *_steps_lines(club, replay(club, lines.other), lang)[1:],
        ]
    return "\n".join(text)


def _table_lines(start: State, lang: Lang) -> Iterator[str]:
    yield say(lang, "judge-text-table", side=start.turn, phase=start.phase)
    if (board := start.setup.board) != starter_setup().board:
        yield say(lang, "judge-text-board", count=board.squares, towers=board.towers)
        if board.routes or board.homes:
            yield from (f"- {line.say(lang)}" for line in ground_words(board))
        for square, ability in board.special:
            yield say(
                lang, "judge-text-square", square=square, wording=write_wording([ability], lang)
            )
    yield from (line.say(lang) for line in game_words(start.setup.game, Game()))
    yield from army_lines(start, lang)


def army_lines(start: State, lang: Lang) -> Iterator[str]:
    """Where each card is and what it says, but for the decks."""
    for side in Side:
        for card in start.cards_of(side):
            if card not in start.army(side).deck:
                wording = write_wording(card.abilities, lang)
                where = whereabouts(start, card)
                told = {"card": card, "side": side, "where": where, "wording": wording}
                yield say(lang, "judge-text-card", worded=int(bool(wording)), **told)
        if start.army(side).lifi:
            yield say(lang, "judge-text-lifi", side=side, lifi=kept_lifi(start, side))
        for count in ("arrived", "fallen"):
            if number := getattr(start.army(side), count):
                yield f"- {say(lang, f'compare-{count}', side=side)}: {number}"


def _switch_lines(start: State, lang: Lang) -> Iterator[str]:
    for switch, options in SWITCHES.items():
        if (option := option_in_use(start.setup, switch)) == options[0]:
            continue
        if not bears_on(start.setup, switch):
            continue
        text, by_club = switch_text(switch), not is_open(start.setup, switch)
        if switch in READINGS:
            key = "basis-club-reading" if by_club else "basis-reading"
            yield say(lang, key, number=READINGS[switch].rules[0], option=text.options[option])
        else:
            basis = say(lang, "basis-club" if by_club else "basis-assumed")
            yield f"{text.title[lang]}: {text.options[option][lang]} [{basis}]"


def _steps_lines(club: Club, played: Replay, lang: Lang) -> list[str]:
    """From the last step back, so that a line too long to tell whole loses only its beginning."""
    lines: list[str] = []
    room, steps = _LONGEST_TEXT, list(played.finished_steps)
    with limited(CERTAINTY_EFFORT):
        while steps and room > 0:
            told = ["", *step_transcript(club, steps.pop(), lang)]
            room -= sum(map(len, told))
            lines[:0] = told
    return ["", say(lang, "judge-text-earlier", count=len(steps)), *lines] if steps else lines
