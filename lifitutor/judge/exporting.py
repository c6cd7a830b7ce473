"""A situation as a scenario file, and its ruling as plain text."""

from typing import Any

from lifitutor.files.cards import board_data, card_data
from lifitutor.files.models import FORMAT
from lifitutor.game.readings import READINGS
from lifitutor.game.sides import Side
from lifitutor.game.wording import write_wording
from lifitutor.judge.situation import Data, Replay, Situation, replay
from lifitutor.rulebook import rulebook
from lifitutor.rulebook.transcript import certainty_lines, step_lines
from lifitutor.scenario.certainty import certainty_of
from lifitutor.scenario.comparison import whereabouts
from lifitutor.scenario.model import PlayedStep
from lifitutor.scenario.narration import describe
from lifitutor.scenario.positions import position_of
from lifitutor.scenario.writing import as_yaml
from lifitutor.words import LANGUAGES, Lang, say


def scenario_file(situation: Situation) -> str:
    """The finished steps, expecting what just happened. It spells out its cards and its board, so
    that it plays the same whatever becomes of the starter set."""
    data, played = situation.data, replay(situation)
    start, steps = played.scenario.start, played.finished_steps
    designs = played.scenario.designs
    named = [card.id for side in Side for card in start.cards_of(side)]
    named += [word for word in _words(data["steps"]) if word in designs]
    file = {
        "format": FORMAT,
        "title": data.get("title") or {lang: title_of(played, lang) for lang in LANGUAGES},
        "story": data.get("story"),
        "rules": data.get("rules") or sorted({rule for step in steps for rule in step.rules}),
        "readings": data.get("readings"),
        "board": board_data(start.setup.board),
        "cards": {id: card_data(designs[id]) for id in [*named, *data.get("cards", {})]},
        "position": data["position"],
    }
    written = [_expecting(line, step) for line, step in zip(data["steps"], steps, strict=False)]
    return as_yaml({key: value for key, value in file.items() if value} | {"steps": written})


def _words(data: Any) -> list[str]:
    if isinstance(data, dict | list):
        values = data.values() if isinstance(data, dict) else data
        return [word for value in values for word in _words(value)]
    return [data.removeprefix("red.").removeprefix("blue.")] if isinstance(data, str) else []


def _expecting(line: Data, played: PlayedStep) -> Data:
    before, after = position_of(played.before), position_of(played.after)
    expect = {"verdict": played.verdict.value, "rules": sorted(played.rules), **after}
    for side in ("red", "blue"):
        expect[side] = {k: v for k, v in after[side].items() if v or before[side][k]}
    then = [
        entry | {"expect": {"verdict": made.verdict.value}}
        for entry, made in zip(line.get("then", []), played.entries, strict=False)
    ]
    own = {key: value for key, value in line.items() if key != "then"}
    return own | ({"then": then} if then else {}) | {"expect": expect}


def title_of(played: Replay, lang: Lang) -> str:
    if "title" in played.scenario.document.data:
        return played.scenario.title[lang]
    if not played.steps:
        return say(lang, "judge-untitled")
    first = played.steps[-1].attempts[0]
    return describe(first.action, first.before, lang)


def ruling_text(situation: Situation, lang: Lang) -> str:
    """For the club's chat: the table, each step with its rulings, and how certain each is."""
    played = replay(situation)
    start = played.scenario.start
    lines = [say(lang, "judge-text-table", side=start.turn, phase=start.phase)]
    for side in Side:
        for card in start.cards_of(side):
            if card not in start.army(side).deck:
                wording = write_wording(card.abilities, lang)
                where = whereabouts(start, card)
                told = {"card": card, "side": side, "where": where, "wording": wording}
                lines.append(say(lang, "judge-text-card", worded=int(bool(wording)), **told))
    for reading in READINGS.values():
        if (option := getattr(start.setup.readings, reading.id)) != reading.options[0]:
            wording = rulebook().readings[reading.id].options[option][lang]
            lines.append(say(lang, "basis-reading", number=reading.rules[0], option=wording))
    for step in played.finished_steps:
        lines += ["", *step_lines(step, lang), *certainty_lines(certainty_of(step), lang)]
    return "\n".join(lines)
