format: 1
title:
  it: Sceglie per primo chi gioca l’Editto
  en: Whoever plays the Edict chooses first
rules: [31, 33]
cards:
  edict: {name: {it: Editto, en: Edict}, kind: prophecy, text: "Ogni giocatore sacrifica un mercenario."}
position:
  red: {hand: [edict], field: {squire: 2, knight: 3}}
  blue: {field: {wolf: 20, ogre: 22}}
steps:
  - {play: edict, then: [{sacrifice: squire}, {by: blue, sacrifice: wolf}], expect: {red: {field: {knight: 3}}, blue: {field: {ogre: 22}}}}
