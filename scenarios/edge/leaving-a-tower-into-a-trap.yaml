format: 1
title:
  it: "Lascio la torre e c’è un trabocchetto: scatta?"
  en: "I leave the tower and there is a trap: does it go off?"
story:
  it: >-
    Il Cavaliere batte il Lupo e decide di non occupare la torre. Sulla casella successiva il Blu ha
    spalmato il Sapone.
  en: >-
    The Knight beats the Wolf and decides not to occupy the tower. Blue has spread the Soap on the
    next square.
rules: [7, 13, 11]
position:
  red: {field: {knight: 27}}
  blue: {field: {wolf: 27}, traps: {soap: 28}}
steps:
  - attack: wolf
    with: knight
    then: [{occupy: false}]
    expect:
      verdict: allowed
      rules: [7, 11, 13]
      red: {field: {knight: 24}}
      blue: {grave: [wolf, soap]}
