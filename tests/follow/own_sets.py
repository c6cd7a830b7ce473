"""Clubs with cards and boards of their own."""

import csv
import io

from lifitutor._files.game_set import starter_set, themed_set
from lifitutor._wording import write_wording

LANES = """\
board:
  squares: 30
  routes: {red: [1-8, 17-30], blue: [9-16, 30-17]}
  home: {red: [1-8, 17-23], blue: [9-16, 24-30]}
  towers: [19, 28]
  special: {4: draw 1 prophecy, 12: draw 1 prophecy, 22: discard 1, 25: block this mercenary}
"""
APART = "board: {squares: 24, routes: {red: [1-12], blue: [13-24]}, towers: [6, 18]}\n"

_NAMES = """Zappatore,Amazzone,Gnomo,Balestriere,Strega,Alfiere,Suora,Artigliere,Il Magnano,
Colombina,Ciclope,Regina dei mari,Folgore,Diniego,Egida,Sisma,Fossa,Insegna,Ronda,Resurrezione,
Visione,Baratto,Festa,Galoppo,Mezzadro,Idra,Orso,Scrivano,Cuoca,Esattore,Vedetta,Montone,Sciamano,
Zanni,Spettro,Ombra,Barriera,Esorcismo,Cicuta,Alluvione,Ghiaccio,Reliquia,Bruma,Taglia,Tarocchi,
Congiura,Zuppa,Iella"""


def _sheet(names, designs):
    text = io.StringIO()
    rows = csv.writer(text)
    rows.writerow(["name", "kind", "attack", "defence", "aggression", "text"])
    for name, card in zip(names, designs, strict=True):
        numbers = [""] * 3 if card.is_prophecy else [card.attack, card.defence, card.aggression]
        rows.writerow([name, card.kind.value, *numbers, write_wording(card.abilities, "en")])
    return text.getvalue()


def renamed_starters():
    return _sheet(_NAMES.replace("\n", "").split(","), starter_set().designs.values())


def themed_cards():
    designs = themed_set().designs.values()
    return _sheet([card.name.it for card in designs], designs)
