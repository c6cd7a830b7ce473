format: 1
title: An effect that may be declined, and a ban on one mercenary
cards:
  offer: {kind: prophecy, text: "Ottieni un lifo attacco, poi puoi pescare una profezia."}
  roots: {kind: prophecy, text: "Un tuo mercenario non può muoversi fino alla fine del turno."}
position:
  red: {hand: [offer, roots], deck: [omen], field: {squire: 2}}
steps:
  - {play: offer, then: [{choose: false}], expect: {red: {lifi: {attack: 1}, deck: [omen]}}}
  - {play: roots, target: squire}
  - {move: squire, dice: [1, 2], expect: {verdict: refused, red: {field: {squire: 2}}}}
