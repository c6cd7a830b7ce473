format: 1
title: A protection is lifted, a square is swept, and the players are brought level
cards:
  shield: {kind: prophecy, text: "Proteggi un mercenario."}
  crack: {kind: prophecy, text: "Togli la protezione a un mercenario."}
  meteor: {kind: prophecy, text: "Scegli una casella: tutti i mercenari che ci stanno sopra vengono distrutti."}
  cull: {kind: prophecy, text: "Chi ha più mercenari in campo ne sacrifica fino ad averne quanti l'altro."}
  tithe: {kind: prophecy, text: "L'avversario cancella lifi fino ad averne quanti te."}
  wager: {kind: prophecy, text: "Ogni giocatore tira un dado: chi fa di meno sacrifica un mercenario."}
position:
  red: {hand: [shield, crack, meteor, cull, tithe, wager], field: {squire: 2}, lifi: {defence: 1}}
  blue: {field: {ogre: 20, peasant: 22, friar: 23}, lifi: {attack: 3}}
steps:
  - {play: shield, target: ogre, expect: {blue: {protected: [ogre]}}}
  - {play: crack, target: ogre, expect: {blue: {protected: []}}}
  - {play: meteor, then: [{square: 20}], expect: {blue: {grave: [ogre]}}}
  - {play: cull, then: [{sacrifice: [friar]}], expect: {blue: {grave: [ogre, friar]}, red: {field: {squire: 2}}}}
  - {play: tithe, expect: {blue: {lifi: {attack: 1}}, red: {lifi: {defence: 1}}}}
  - play: wager
    then: [{roll: [5]}, {roll: [2]}]
    expect: {blue: {field: {}}, red: {field: {squire: 2}}}
