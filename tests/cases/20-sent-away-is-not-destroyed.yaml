format: 1
title: A card that is returned or sent away was neither destroyed nor sacrificed
rules: [20, 33]
cards:
  gale: {kind: prophecy, text: "Rimanda in mano tutti i mercenari avversari."}
  thief: {kind: prophecy, text: "Manda nella tomba tutte le carte della mano dell'avversario."}
  crow: {kind: normal, attack: 2, defence: 2, text: "Quando un mercenario viene distrutto, ottieni un lifo attacco."}
position:
  red: {hand: [gale, thief], field: {crow: 2}}
  blue: {deck: [omen, veto], field: {punch: 20, goat: 22}}
steps:
  - {play: gale, expect: {red: {lifi: {}}, blue: {hand: [punch, goat], deck: [omen, veto]}}}
  - {play: thief, expect: {rules: [20], red: {lifi: {}}, blue: {hand: [], grave: [punch, goat], deck: [omen, veto]}}}
