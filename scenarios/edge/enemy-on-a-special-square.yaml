format: 1
title:
  it: "C’è un nemico sulla casella speciale: devo combattere?"
  en: "An enemy is on the special square: must I fight?"
story:
  it: >-
    Il Cavaliere raggiunge l’Orco sulla casella 4, che fa pescare. Poi prova ad andarsene con un
    Avanzamento.
  en: >-
    The Knight joins the Ogre on square 4, which draws a card. Then he tries to leave with a
    Forward.
rules: [6, 8, 11]
position:
  red: {deck: [bolt], field: {knight: 1}, lifi: {forward: 1}}
  blue: {field: {ogre: 4}}
steps:
  - move: knight
    dice: [1, 2]
    expect:
      verdict: allowed
      rules: [8, 11]
      red: {hand: [bolt]}
  - use: forward
    target: knight
    expect:
      verdict: allowed
      rules: [6]
      red: {field: {knight: 5}}
