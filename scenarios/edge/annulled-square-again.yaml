format: 1
title:
  it: "La casella è stata annullata: posso riattivarla?"
  en: "The square was annulled: can I set it off again?"
story:
  it: >-
    Lo Scudiero arriva sulla casella 4, che fa pescare, e il Blu risponde con lo Scongiuro. Il Rosso
    però ha ancora un Indietro e un Avanzamento.
  en: >-
    The Squire reaches square 4, which draws a card, and Blue answers with the Charm. But Red still
    has a Back and a Forward.
rules: [3, 11]
position:
  red: {deck: [bolt], field: {squire: 1}, lifi: {back: 1, forward: 1}}
  blue: {hand: [charm]}
steps:
  - move: squire
    dice: [1, 2]
    then: [{by: blue, play: charm, against: square}]
    expect:
      verdict: allowed
      rules: [11]
      red: {hand: [], field: {squire: 4}}
  - use: back
    target: squire
    expect:
      verdict: allowed
      red: {field: {squire: 3}}
  - use: forward
    target: squire
    expect:
      verdict: allowed
      rules: [3]
      red: {hand: [], field: {squire: 4}}
