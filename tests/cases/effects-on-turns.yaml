format: 1
title: A choice, a die, a later moment, a turn more, a turn cut short and a win
cards:
  fork: {kind: prophecy, text: "A tua scelta: pesca una profezia oppure ottieni un lifo attacco."}
  gamble: {kind: prophecy, text: "Tira un dado e avanza un tuo mercenario di tante caselle quanto il risultato."}
  seed: {kind: prophecy, text: "Alla fine di questo turno ottieni un lifo difesa."}
  haste: {kind: prophecy, text: "Dopo questo giochi un altro turno."}
  dusk: {kind: prophecy, text: "Il tuo turno termina."}
  crown: {kind: prophecy, text: "Se hai un mercenario su una torre, vinci la partita."}
position:
  red: {hand: [fork, gamble, seed, haste, dusk, crown], deck: [omen], field: {squire: 2}}
steps:
  - {play: fork, then: [{choose: 2}], expect: {red: {lifi: {attack: 1}, deck: [omen]}}}
  - {play: gamble, then: [{roll: 4}], expect: {red: {field: {squire: 6}}}}
  - {play: seed, expect: {red: {lifi: {attack: 1}}}}
  - {play: haste}
  - {play: dusk, expect: {turn: red, phase: throw, red: {lifi: {attack: 1, defence: 1}}}}
  - {play: crown, expect: {winner: red}}
