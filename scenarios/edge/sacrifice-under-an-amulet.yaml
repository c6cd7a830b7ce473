format: 1
title:
  it: Posso sacrificare un mercenario che ho protetto io?
  en: Can I sacrifice a mercenary that I protected myself?
story:
  it: Il Blu mette l’Amuleto al Caprone. Un attimo dopo ci ripensa, e lo offre allo Stregone.
  en: >-
    Blue hangs the Amulet on the Goat. A moment later, Blue thinks again and offers it to the
    Wizard.
rules: [34, 12]
position:
  turn: blue
  red: {field: {knight: 10}}
  blue: {hand: [amulet], deck: [jinx], field: {wizard: 30, goat: 25}}
steps:
  - play: amulet
    target: goat
    expect:
      verdict: allowed
      rules: [12]
      blue: {protected: [goat], lasting: {amulet: 3}}
  - power: wizard
    target: knight
    pay: [goat]
    expect:
      verdict: burned
      rules: [34]
      red: {field: {knight: 10}}
      blue: {hand: [], field: {goat: 25}, grave: [wizard]}
