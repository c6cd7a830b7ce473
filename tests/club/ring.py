"""A club whose game differs from ours in its board, hand limit, battle, victory and rules."""

from tests.clubs import TestClub

# The assumptions that our own game never runs into.
OF_OTHER_GAMES = ("arriving", "fallen", "off_route", "added_rules", "reworded_rule")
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
MORE_RULES = """\
45) Nel primo turno della partita non si può ingaggiare battaglia.
46) I mercenari che stanno su una torre hanno +1 difesa.
47) Un dado caduto dal tavolo si rilancia.
48) Se con i dadi numerati esce un doppio, si tira di nuovo.
"""
# Questions, each with the rule that answers it where those are added.
FIRSTS = {
    "si può combattere nel primo turno": 45,
    "la torre dà un bonus in difesa?": 46,
    "il dado è caduto per terra, vale?": 47,
    "ho fatto doppio sei, ritiro?": 48,
    "quante carte posso tenere in mano?": 24,
    "posso mettere un trabocchetto su una torre?": 13,
}


def ring_club(tmp_path):
    return TestClub(tmp_path, BOARD + GAME)
