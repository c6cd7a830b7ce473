format: 1
title:
  it: "Il Cambio mi dà uno speciale: posso evocarlo sulla torre?"
  en: "The Swap gives me a special: can I summon it on a tower?"
story:
  it: >-
    Il Rosso ha in mano solo lo Scudiero e lo vorrebbe sulla torre. Ma con Evocazione esce anche
    Cambio carta, e in cima al mazzo c’è il Gigante.
  en: >-
    Red holds only the Squire and wants him on the tower. But a Swap comes up with the Summon, and
    the Giant is on top of the deck.
rules: [39, 1]
position:
  phase: throw
  red: {hand: [squire], deck: [giant]}
steps:
  - throw: [swap, summon]
    then: [{summon: giant, square: 6, expect: {verdict: refused}}]
    expect:
      verdict: allowed
      rules: [1, 39]
      red: {deck: [squire], field: {giant: 1}}
