"""A situation as a scenario file, and its ruling as plain text."""

from lifitutor._files.switches import SWITCHES, option_in_use
from lifitutor._game.readings import READINGS
from lifitutor._game.sides import Side
from lifitutor._game.wording import write_wording
from lifitutor._judge.situation import Replay, Situation, replay
from lifitutor._rulebook import rulebook
from lifitutor._rulebook.transcript import certainty_lines, step_lines
from lifitutor._scenario.comparison import whereabouts
from lifitutor._scenario.exporting import file_expecting
from lifitutor._scenario.narration import describe
from lifitutor._words import LANGUAGES, Lang, say


def scenario_file(situation: Situation, *, with_decisions: bool = True) -> str:
    """The finished steps, expecting what just happened. With the club's decisions written into it,
    it plays the same anywhere; without, it follows them as they change."""
    data, played = situation.data, replay(situation)
    if with_decisions:
        in_use = {switch: option_in_use(played.state.setup, switch) for switch in SWITCHES}
        data["readings"] = {s: option for s, option in in_use.items() if option != SWITCHES[s][0]}
    title = data.get("title") or {lang: title_of(played, lang) for lang in LANGUAGES}
    return file_expecting(data | {"title": title}, played.scenario, played.finished_steps)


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
        lines += ["", *step_lines(step, lang), *certainty_lines(step, lang)]
    return "\n".join(lines)
