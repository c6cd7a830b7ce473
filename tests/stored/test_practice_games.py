"""Long practice games, as each release saved them, with tables that it showed along the way."""

import json
from pathlib import Path

import pytest

from lifitutor import position_of
from lifitutor._app import Visit
from lifitutor._files.errors import Place
from lifitutor._files.game_set import starter_set
from lifitutor._files.switches import switched
from lifitutor._game.values import replace
from lifitutor._play import bot
from lifitutor._play.match import LEARNER, Match
from lifitutor._play.records import record_of, replayed
from lifitutor._wording import read_wording

SAMPLES = {path.stem: path for path in Path(__file__).parent.glob("*/practice/*.json")}
# So many beats hold, before a Back lifo on a tower's guard or a blocked mercenary's move.
CORRECTED = {"guard-pushed-early": 58, "guard-pushed-late": 262, "blocked-for-a-turn": 44}


def box_for(name, sample):
    box = starter_set()
    for switch, option in sample["switches"].items():
        box = replace(box, setup=switched(box.setup, switch, option, Place(name)))
    if name != "blocked-for-a-turn":
        return box
    abilities = read_wording("trap, for 1 turn: block this mercenary")
    traps = {id: replace(box.designs[id], abilities=abilities) for id in ("pit", "soap")}
    return replace(box, designs=box.designs | traps)


def less_blocks(position):
    return position | {side: position[side] | {"blocked": None} for side in ("red", "blue")}


@pytest.mark.parametrize("name", sorted(SAMPLES))
def test_a_game_opens_whole_or_at_the_last_move_that_holds_whatever_the_bot_is(name, monkeypatch):
    monkeypatch.delattr("lifitutor._play.bot.choose")
    sample = json.loads(SAMPLES[name].read_text("utf-8"))
    resumed = replayed(sample["kept"], box := box_for(name, sample))
    beats = resumed.match.beats + resumed.match.undone
    assert (resumed.whole, len(beats)) == (
        name not in CORRECTED,
        CORRECTED.get(name, sample["beats"]),
    )
    assert not resumed.whole or len(resumed.match.undone) == json.loads(sample["kept"])["undone"]
    for at, table in sample["tables"].items():
        for beat in beats[int(at) :][:1]:
            assert less_blocks(position_of(beat.state)) == less_blocks(table)
    assert replayed(record_of(resumed.match), box).match == resumed.match


def test_a_game_that_is_cut_short_says_so_and_is_kept_until_play_goes_on():
    kept = json.loads(SAMPLES["guard-pushed-early"].read_text("utf-8"))["kept"]
    visit = Visit("en", "page=practice", owns_page=True)
    visit.tap({"do": "recall", "kept": kept})
    view = visit.view()
    assert "last move that still holds" in view["notice"]
    assert (view["kept"], view["paused"], "table" in view) == (kept, True, True)
    visit.tap({"do": "undo"})
    assert (visit.view()["notice"], json.loads(visit.view()["kept"])["format"]) == (None, 2)


@pytest.mark.parametrize("name", ["43-turns", "25-turns-one-undone"])
def test_a_game_opens_whole_once_a_new_effect_has_put_another_card_in_the_decks(name):
    kept, box = json.loads(SAMPLES[name].read_text("utf-8"))["kept"], starter_set()
    before = replayed(kept, box).match
    if json.loads(kept)["format"] > 1:
        kept = record_of(before)
    key = replace(box.designs["bolt"], id="key", abilities=read_wording("unblock 1 mercenary"))
    decks = tuple(("key", *deck) for deck in box.decks)
    resumed = replayed(kept, replace(box, designs=box.designs | {"key": key}, decks=decks))
    assert resumed.whole
    assert resumed.match == before


@pytest.mark.parametrize(
    "printed", ["Tira un dado: con 1-3 scarta 1 carta, con 4-6 pesca 2 carte.", "Pesca 1 profezia."]
)
def test_a_game_of_1_0_opens_though_a_card_left_out_then_is_understood_now(printed):
    kept, box = json.loads(SAMPLES["43-turns"].read_text("utf-8"))["kept"], starter_set()
    new = replace(box.designs["bolt"], id="new", printed=printed, abilities=read_wording(printed))
    decks = tuple(("new", *deck) for deck in box.decks)
    resumed = replayed(kept, replace(box, designs=box.designs | {"new": new}, decks=decks))
    assert (resumed.whole, resumed.match) == (True, replayed(kept, box).match)


def test_a_listed_card_stays_unread_in_the_game_that_it_was_unread_in():
    box, text = starter_set(), "Quando viene evocato: l'avversario salta il prossimo turno."
    troops = {id: card for id, card in box.designs.items() if not card.is_prophecy}
    then = {id: replace(card, abilities=(), understood=False) for id, card in troops.items()}
    now = {
        id: replace(card, abilities=read_wording(text, card.kind)) for id, card in troops.items()
    }
    match = Match.dealt(replace(box, designs=box.designs | then), 1)
    while match.view.turn_number < 3:
        match = match.after(bot.choose(match.view, LEARNER)) if match.waits else match.onward()
    resumed = replayed(record_of(match), replace(box, designs=box.designs | now))
    assert match.view.field
    assert (resumed.whole, resumed.match) == (True, match)
