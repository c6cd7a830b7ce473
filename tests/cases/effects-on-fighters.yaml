format: 1
title: Mercenaries are tired, traded, turned inside out and made to fight
cards:
  weary: {kind: prophecy, text: "Un mercenario avversario perde l'aggressività."}
  trade: {kind: prophecy, text: "Scambia il controllo di un tuo mercenario e di un mercenario avversario."}
  mirror: {kind: prophecy, text: "Scambia l'attacco e la difesa di un mercenario fino alla fine del turno."}
  luck: {kind: prophecy, text: "Un tuo mercenario vince i pareggi fino alla fine del turno."}
  duel: {kind: prophecy, text: "Un tuo mercenario combatte contro un mercenario avversario."}
position:
  red: {hand: [weary, trade, mirror, luck, duel], field: {squire: 2, friar: 3}}
  blue: {field: {ogre: 20, peasant: 22}}
steps:
  - {play: weary, expect: {blue: {spent: [ogre]}}}
  - {play: mirror, target: friar}
  - {play: luck, target: friar}
  - {play: duel, target: friar, then: [{target: ogre}], expect: {phase: play, blue: {grave: [ogre]}}}
  - {play: trade, target: squire, expect: {red: {controls: [peasant]}, blue: {controls: [squire]}}}
