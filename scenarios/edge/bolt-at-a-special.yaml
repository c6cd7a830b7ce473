format: 1
title:
  it: "Fulmine su uno speciale: almeno pesco?"
  en: "A Bolt at a special: do I at least draw?"
story:
  it: >-
    Il Rosso punta il Fulmine sul Drago. Più che il Drago, gli interessa la carta in cima al mazzo.
  en: >-
    Red aims the Bolt at the Dragon, caring less about the Dragon than about the top card of the
    deck.
rules: [2, 10]
position:
  red: {hand: [bolt], deck: [veto]}
  blue: {field: {dragon: 20}}
steps:
  - play: bolt
    target: dragon
    expect:
      verdict: burned
      rules: [2, 10]
      red: {hand: [], deck: [veto], grave: [bolt]}
      blue: {field: {dragon: 20}}
