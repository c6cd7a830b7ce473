format: 1
title:
  it: Se prima lo sposto, posso piazzare lì il trabocchetto?
  en: If I move them first, can I lay the trap there?
story:
  it: >-
    Il Rosso vuole la Botola proprio sulla casella 19, dove adesso c’è l’Orco. Ha anche un lifo
    Indietro.
  en: Red wants the Pit right on square 19, where the Ogre now stands. Red also has a Back lifo.
rules: [22, 13, 41]
position:
  red: {hand: [pit], lifi: {back: 1}}
  blue: {field: {ogre: 19}}
steps:
  - play: pit
    square: 19
    expect:
      verdict: refused
      rules: [13, 22]
      red: {hand: [pit]}
  - use: back
    target: ogre
    expect:
      verdict: allowed
      rules: [41]
      blue: {field: {ogre: 20}}
  - play: pit
    square: 19
    expect:
      verdict: allowed
      red: {traps: {pit: 19}}
