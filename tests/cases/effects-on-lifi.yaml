format: 1
title: Lifi are erased, stolen, swapped and turned, in the tables and in a throw
cards:
  rust: {kind: prophecy, text: "Cancella un lifo attacco dalla tabella dell'avversario."}
  magpie: {kind: prophecy, text: "Ruba un lifo all'avversario."}
  barter: {kind: prophecy, text: "Scambia un tuo lifo con uno della tabella avversaria."}
  alchemy: {kind: prophecy, text: "Trasforma un tuo lifo attacco in un lifo avanzamento."}
  cheat: {kind: prophecy, text: "Trasforma un lifo salta turno appena uscito in un lifo attacco."}
  spare: {kind: prophecy, text: "Lancia un altro lifo."}
  again: {kind: prophecy, text: "Ritira i dadi numerati."}
position:
  phase: throw
  red: {hand: [rust, magpie, barter, alchemy, cheat, spare, again], field: {squire: 2}}
  blue: {lifi: {attack: 1, defence: 1, back: 1}}
steps:
  - {throw: [skip_turn], then: [{play: cheat}, {play: spare}, {throw: [attack]}], expect: {red: {lifi: {attack: 2}}}}
  - {play: rust, expect: {blue: {lifi: {defence: 1, back: 1}}}}
  - {play: magpie, then: [{target: back}], expect: {red: {lifi: {attack: 2, back: 1}}, blue: {lifi: {defence: 1}}}}
  - {play: barter, then: [{target: back}], expect: {red: {lifi: {attack: 2, defence: 1}}, blue: {lifi: {back: 1}}}}
  - {play: alchemy, expect: {red: {lifi: {attack: 1, defence: 1, forward: 1}}}}
  - {move: squire, dice: [1, 1], then: [{play: again}, {roll: [2, 4]}], expect: {red: {field: {squire: 8}}}}
