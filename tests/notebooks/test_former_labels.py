"""A program that presses the bench's buttons by the labels of 1.0.0 keeps working."""

import pytest

from lifitutor._dashboards.labels import button_called
from lifitutor.widgets import JudgesBench

LABELS = [
    "Il Blu risponde al Fulmine con il potere del Notaio",
    "Il Blu risponde al Fulmine con lo Scudo sull’Orco",
    "Blue answers Bolt with Shield on Ogre",
    "Il Rosso fa 1 e 3 con i dadi e muove il Cavaliere",
    "Il Rosso lancia la moneta e indovina",
    "Disfa",
    "Rifai",
    "Tira per la battaglia…",
]


@pytest.mark.parametrize(
    ("given", "index"),
    [
        ("Blu usa il potere di Notaio contro Fulmine", 0),
        ("Blu gioca", 1),
        ("Blu gioca Scudo su Orco contro Fulm", 1),
        ("Blue plays Shield on Ogre, in answer to Bolt", 2),
        ("Rosso muove Cavaliere con un tiro di 1 e 3", 3),
        ("Rosso indovina la moneta", 4),
        ("Indietro", 5),
        ("Ripeti", 6),
        ("Ognuno tira un dado…", 7),
        ("Blu gioca Veto", None),
        ("Rosso gioca Scudo", None),
        ("Scudo", None),
        ("il", None),
    ],
)
def test_a_former_label_finds_its_button_and_no_other(given, index):
    assert button_called(given, LABELS) == index


def test_the_notebook_of_1_0_still_lays_its_trap():
    bench = JudgesBench(lang="it")
    bench.press("Mano di Rosso", "Botola", "Prova…", "Rosso gioca Botola")
    bench.square(8)
    assert bench.state.trap_on(8).id == "pit"
    bench.press("Indietro")
    assert bench.state.trap_on(8) is None
