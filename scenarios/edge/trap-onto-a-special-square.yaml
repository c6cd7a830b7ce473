format: 1
title:
  it: "Scivolo su una casella speciale: si attiva?"
  en: "I slip back onto a special square: does it go off?"
story:
  it: >-
    Il Cavaliere finisce sul Sapone, alla casella 8. Quattro passi più indietro c’è la casella che
    fa pescare.
  en: >-
    The Knight lands on the Soap, on square 8. Four steps behind is the square that draws a card.
rules: [13, 11]
position:
  red: {deck: [bolt], field: {knight: 5}}
  blue: {traps: {soap: 8}}
steps:
  - move: knight
    dice: [1, 2]
    expect:
      verdict: allowed
      rules: [11, 13]
      red: {field: {knight: 4}, hand: [bolt]}
      blue: {grave: [soap]}
