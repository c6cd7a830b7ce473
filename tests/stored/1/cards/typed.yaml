format: 1
cards:
  orco: {name: Orco, kind: normal, attack: 4, defence: 3, aggression: 2}
  maesta: {nome: Maestà, tipo: speciale, attacco: 6, difesa: 5, testo: "Se viene distrutto: pesca 1 profezia"}
  saetta: {kind: prophecy, text: DISTRUGGI UN MERCENARIO}
  tombola: {kind: prophecy, text: Scambia le mani a caso}
