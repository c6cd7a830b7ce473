format: 1
title:
  it: "Mano vuota, escono Pesca, Cambio ed Evocazione: chi entra?"
  en: "No cards, and Draw, Swap and Summon: who comes in?"
story:
  it: >-
    Il Rosso non ha carte in mano. In cima al mazzo dei mercenari c’è il Gigante, e sotto lo
    Scudiero.
  en: >-
    Red has no cards in hand. The Giant is on top of the mercenary deck, with the Squire beneath.
rules: [40, 39]
position:
  phase: throw
  red: {deck: [giant, squire]}
steps:
  - throw: [summon, swap, draw]
    then: [{draw: [mercenary]}]
    expect:
      verdict: allowed
      rules: [39, 40]
      red: {hand: [], deck: [giant], field: {squire: 1}}
