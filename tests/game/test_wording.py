"""What a wording means, and how it is written back."""

import subprocess
import sys

import pytest
from hypothesis import given, settings

from lifitutor._effects.annul import ANNUL
from lifitutor._effects.block import BLOCK
from lifitutor._effects.bonus import GIVE_ATTACK, GIVE_DEFENCE
from lifitutor._effects.destroy import DESTROY
from lifitutor._effects.discard import DISCARD, OPPONENT_DISCARDS
from lifitutor._effects.draw import BOTH_DRAW, DRAW
from lifitutor._effects.gain import GAIN
from lifitutor._effects.protect import PROTECT
from lifitutor._effects.recover import RECOVER
from lifitutor._effects.restrict import LIMIT_SUMMONS
from lifitutor._effects.revive import REVIVE
from lifitutor._effects.sacrifice import OPPONENT_SACRIFICES
from lifitutor._effects.shift import ADVANCE, PUSH_BACK
from lifitutor._game.abilities import Ability, Effect, Kind, Scope, Suit, Target, Timing, Whose
from lifitutor._game.lifi import Face
from lifitutor._wording import completions, read_wording, write_wording
from lifitutor._words import LANGUAGES
from tests.strategies import wordings

ANNULS = (Effect(ANNUL),)
ONE = Target()

EFFECTS = [
    ("destroy 1 mercenary", "distruggi 1 mercenario", Effect(DESTROY, ONE)),
    (
        "protect 1 own mercenary",
        "proteggi 1 tuo mercenario",
        Effect(PROTECT, Target(whose=Whose.OWN)),
    ),
    (
        "block 2 enemy normal mercenaries",
        "blocca 2 mercenari normali avversari",
        Effect(BLOCK, Target(whose=Whose.ENEMY, count=2, kind=Kind.NORMAL)),
    ),
    (
        "destroy all special mercenaries",
        "distruggi tutti i mercenari speciali",
        Effect(DESTROY, Target(Scope.ALL, kind=Kind.SPECIAL)),
    ),
    ("annul", "annulla", Effect(ANNUL)),
    ("advance 1 mercenary by 3", "avanza 1 mercenario di 3", Effect(ADVANCE, ONE, 3)),
    (
        "push this mercenary back by 2",
        "arretra questo mercenario di 2",
        Effect(PUSH_BACK, Target(Scope.THIS), 2),
    ),
    (
        "give all own mercenaries +1 attack",
        "dai a tutti i tuoi mercenari +1 attacco",
        Effect(GIVE_ATTACK, Target(Scope.ALL, Whose.OWN), 1),
    ),
    (
        "give 1 mercenary +2 defence",
        "dai a 1 mercenario +2 difesa",
        Effect(GIVE_DEFENCE, ONE, 2),
    ),
    ("draw 2 prophecies", "pesca 2 profezie", Effect(DRAW, amount=2, suit=Suit.PROPHECY)),
    (
        "both draw 1 mercenary",
        "entrambi pescano 1 mercenario",
        Effect(BOTH_DRAW, amount=1, suit=Suit.MERCENARY),
    ),
    ("discard 1", "scarta 1", Effect(DISCARD, amount=1)),
    ("opponent discards 2", "l'avversario scarta 2", Effect(OPPONENT_DISCARDS, amount=2)),
    (
        "opponent sacrifices 1",
        "l'avversario sacrifica 1",
        Effect(OPPONENT_SACRIFICES, amount=1),
    ),
    ("revive 1 mercenary", "riporta in vita 1 mercenario", Effect(REVIVE, ONE)),
    (
        "recover this mercenary",
        "recupera questo mercenario",
        Effect(RECOVER, Target(Scope.THIS)),
    ),
    ("gain 3 attack lifi", "ottieni 3 lifi attacco", Effect(GAIN, amount=3, face=Face.ATTACK)),
    (
        "gain 1 block defence lifo",
        "ottieni 1 lifo blocca difesa",
        Effect(GAIN, amount=1, face=Face.BLOCK_DEFENCE),
    ),
    (
        "opponent summons at most 1",
        "l'avversario evoca al massimo 1",
        Effect(LIMIT_SUMMONS, amount=1),
    ),
]

CONDITIONS = [
    ("any time", "in qualsiasi momento", {"any_time": True}),
    ("this turn", "in questo turno", {"timing": Timing.THIS_TURN}),
    ("if summoned", "se viene evocato", {"timing": Timing.IF_SUMMONED}),
    ("if destroyed", "se viene distrutto", {"timing": Timing.IF_DESTROYED}),
    ("if discarded", "se viene scartato", {"timing": Timing.IF_DISCARDED}),
    ("if sacrificed", "se viene sacrificato", {"timing": Timing.IF_SACRIFICED}),
    ("each of your turns", "ogni turno tuo", {"timing": Timing.EACH_OWN_TURN}),
    ("each turn", "ogni turno", {"timing": Timing.EACH_TURN}),
    ("always", "sempre", {"timing": Timing.ALWAYS}),
    ("trap", "trabocchetto", {"timing": Timing.TRAP}),
    ("for 1 turn", "per 1 turno", {"turns": 1}),
    ("for 3 turns", "per 3 turni", {"turns": 3}),
    ("sacrifice 2, discard 1", "sacrifica 2, scarta 1", {"sacrifice": 2, "discard": 1}),
]


def assert_worded(abilities, english, italian):
    assert read_wording(english) == read_wording(italian) == abilities
    assert (write_wording(abilities, "en"), write_wording(abilities, "it")) == (english, italian)


@pytest.mark.parametrize(("english", "italian", "effect"), EFFECTS)
def test_an_effect_is_read_and_written_in_both_languages(english, italian, effect):
    assert_worded((Ability((effect,)),), english, italian)


@pytest.mark.parametrize(("english", "italian", "fields"), CONDITIONS)
def test_a_condition_is_read_and_written_in_both_languages(english, italian, fields):
    assert_worded(
        (Ability((Effect(BLOCK, ONE),), **fields),),
        f"{english}: block 1 mercenary",
        f"{italian}: blocca 1 mercenario",
    )


def test_discard_is_a_cost_before_the_colon_and_an_effect_after_it():
    assert_worded(
        (Ability((Effect(DISCARD, amount=2), *ANNULS), discard=1),),
        "discard 1: discard 2, then annul",
        "scarta 1: scarta 2, poi annulla",
    )


def test_full_stops_separate_abilities():
    assert_worded(
        (Ability(ANNULS), Ability(ANNULS, Timing.TRAP)),
        "annul. trap: annul",
        "annulla. trabocchetto: annulla",
    )


@pytest.mark.parametrize("text", ["", "  \n"])
def test_an_empty_text_has_no_abilities(text):
    assert read_wording(text) == ()


@pytest.mark.parametrize(
    ("typed", "usual"),
    [
        ("  DESTROY   a Mercenary .", "destroy 1 mercenary"),
        ("draw twelve prophecy", "draw 12 prophecies"),
        ("pésca due profezi\u0300a", "draw 2 prophecies"),
        ("L’avversario scarta una", "opponent discards 1"),
        ("l' avversario sacrifica uno", "opponent sacrifices 1"),
        ("annul then discard 1", "annul, then discard 1"),
        ("annul, and then discard 1", "annul, then discard 1"),
        ("discard 1, annul", "discard 1, then annul"),
        ("annulla e poi scarta 1", "annul, then discard 1"),
        ("discard 1,any time:annul", "any time, discard 1: annul"),
        ("each turn, for two turn, any time: annul", "any time, for 2 turns, each turn: annul"),
        ("trap, any time: annul", "any time, trap: annul"),
        ("se è scartata: annulla", "if discarded: annul"),
        ("ogni tuo turno: annulla", "each of your turns: annul"),
        ("give a mercenary +2 defense", "give 1 mercenary +2 defence"),
        ("give 1 mercenary +2 attack, until the turn ends", "give 1 mercenary +2 attack"),
        ("give 1 mercenary +2 attack until the turn ends", "give 1 mercenary +2 attack"),
        ("dai a un mercenario +2 attacco fino alla fine del turno", "give 1 mercenary +2 attack"),
        ("dai +1 in difesa a questo mercenario", "give this mercenary +1 defence"),
        ("push back 1 mercenary by 2", "push 1 mercenary back by 2"),
        ("proteggi due dei tuoi mercenari", "protect 2 own mercenaries"),
        ("blocca 2 mercenari avversari normali", "block 2 enemy normal mercenaries"),
        ("block all normal enemy mercenaries", "block all enemy normal mercenaries"),
        ("recupera un tuo mercenario speciale", "recover 1 special mercenary"),
        ("gain 1 block_attack lifo", "gain 1 block attack lifo"),
        ("ottieni 1 lifo blocco attacco", "gain 1 block attack lifo"),
        ("ottieni 1 lifo avanti", "gain 1 forward lifo"),
        ("ottieni 1 lifo avanzamento", "gain 1 forward lifo"),
        ("ottieni 2 lifo indietro", "gain 2 back lifi"),
        ("ottieni 1 lifo ritira", "gain 1 reroll lifo"),
        ("ottieni 1 lifo ritira dado", "gain 1 reroll lifo"),
    ],
)
def test_wordings_that_mean_the_same_are_written_back_the_same(typed, usual):
    assert write_wording(read_wording(typed), "en") == usual


@pytest.mark.parametrize("lang", LANGUAGES)
@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(abilities=wordings())
def test_any_wording_of_1_0_survives_a_round_trip(lang, abilities):
    assert read_wording(write_wording(abilities, lang), Kind.PROPHECY) == abilities


def test_a_text_that_is_understood_does_not_import_the_spelling_checker():
    script = (
        "import sys; from lifitutor._wording import read_wording;"
        "read_wording('any time, discard 2: give all own mercenaries +3 attack');"
        "print('rapidfuzz' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


@pytest.mark.parametrize(
    ("typed", "lang", "completed"),
    [
        ("des", "en", "destroy "),
        ("any t", "en", "any time "),
        ("any time", "en", "any time: "),
        ("annul. draw 2 m", "en", "annul. draw 2 mercenary "),
        ("ogni turno", "it", "ogni turno tuo "),
        ("DISTRUGGI un merc", "it", "DISTRUGGI un mercenario "),
    ],
)
def test_a_half_typed_wording_is_completed(typed, lang, completed):
    assert completions(typed, lang)[0].text == completed


def test_nonsense_has_no_completion():
    assert completions("xyz abc", "en") == []
