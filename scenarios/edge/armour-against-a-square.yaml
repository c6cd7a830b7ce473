format: 1
title:
  it: La Corazza mi salva dalla casella che blocca?
  en: Does Armour save me from the square that blocks?
story:
  it: >-
    Il Cavaliere finisce sulla casella 15, che blocca chi ci arriva. Il Rosso risponde con la
    Corazza.
  en: The Knight lands on square 15, which blocks whoever gets there. Red answers with the Armour.
rules: [11, 14]
position:
  red: {hand: [armour], field: {knight: 10}}
steps:
  - move: knight
    dice: [2, 3]
    then: [{play: armour, target: knight, against: square}]
    expect:
      verdict: allowed
      rules: [11, 14]
      red: {protected: [knight], blocked: [knight]}
