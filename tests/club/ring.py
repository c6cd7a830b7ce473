"""A club whose game differs from ours in its board, hand limit, battle, victory and rules."""

from tests.clubs import TestClub

LIMIT = "Nessun giocatore può giocare più di 1 profezia per turno."
COFFEE = "Chi perde la partita offre il caffè."
REWORDED = "Il limite di carte in mano è di 5 per ogni mazzo."
BOARD = """\
board:
  squares: 20
  routes: {red: [1-20], blue: [11-20, 1-10]}
  home: {red: [1-10], blue: [11-20]}
  towers: [5, 15]
  special: {8: "torna alla partenza", 17: "avanza di 3 caselle"}
"""
GAME = f"""\
game:
  hand_limit: 5
  battle: {{attacker: [attack, lifi, die], defender: [defence, aggression, lifi], lifo: 2}}
  victory: [{{arrive: 3}}, {{towers: 1}}, {{fallen: 10}}]
  rules: {{24: "{REWORDED}", 43: "{LIMIT}", 44: "{COFFEE}"}}
"""


def ring_club(tmp_path):
    return TestClub(tmp_path, BOARD + GAME)
