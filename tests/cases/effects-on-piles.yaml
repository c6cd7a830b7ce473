format: 1
title: Cards are looked at, reordered, revealed, shuffled, changed and chosen
cards:
  seer: {kind: prophecy, text: "Guarda le prime 2 carte del tuo mazzo profezie e rimettile nell'ordine che preferisci."}
  spy: {kind: prophecy, text: "L'avversario rivela la sua mano."}
  stir: {kind: prophecy, text: "Mischia il tuo mazzo profezie."}
  cook: {kind: prophecy, text: "Cambia una carta della tua mano."}
  mark: {kind: prophecy, text: "Scegli un mercenario avversario. Lancia una moneta: se esce testa distruggilo, altrimenti non succede nulla."}
position:
  red: {hand: [seer, spy, stir, cook, mark, squire], deck: [omen, veto, bolt, knight]}
  blue: {hand: [wolf], field: {ogre: 20}}
steps:
  - {play: seer, then: [{target: [veto, omen]}], expect: {red: {deck: [veto, omen, bolt, knight]}}}
  - {play: spy, expect: {verdict: allowed, blue: {hand: [wolf]}}}
  - {play: stir, then: [{shuffle: bolt}], expect: {red: {deck: [bolt, veto, omen, knight]}}}
  - {play: cook, then: [{swap: squire}], expect: {red: {hand: [mark, knight], deck: [bolt, veto, omen, squire]}}}
  - {play: mark, then: [{toss: tails}], expect: {blue: {field: {ogre: 20}}}}
