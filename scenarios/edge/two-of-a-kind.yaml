format: 1
title:
  it: Due Fulmini sono un doppione, se mischio i mazzi?
  en: Are two Bolts duplicates if I mix the decks?
story:
  it: >-
    Il Rosso presenta una lista con due Fulmini. Poi ha un’idea: metterne uno in mezzo ai mercenari.
  en: "Red hands in a list with two Bolts, then has an idea: slip one in among the mercenaries."
rules: [42, 16]
position:
  red: {deck: [squire, bolt]}
steps:
  - register: [squire, bolt, bolt]
    expect:
      verdict: refused
      rules: [42]
  - mix: decks
    expect:
      verdict: refused
      rules: [16]
