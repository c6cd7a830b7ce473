format: 1
title:
  it: "Ho già mosso: posso ancora giocare carte?"
  en: "I have already moved: can I still play cards?"
story:
  it: >-
    Il Rosso ha mosso il Cavaliere, e solo adesso si ricorda dello Scudiero e del Fulmine che ha in
    mano.
  en: Red has moved the Knight, and only now remembers the Squire and the Bolt in hand.
rules: [4, 9]
position:
  phase: battle
  red: {hand: [squire, bolt], deck: [veto], field: {knight: 10}}
  blue: {field: {ogre: 20}}
steps:
  - summon: squire
    expect:
      verdict: refused
      rules: [9]
      red: {hand: [squire, bolt]}
  - play: bolt
    target: ogre
    expect:
      verdict: allowed
      rules: [4]
      red: {hand: [squire, veto]}
      blue: {grave: [ogre]}
