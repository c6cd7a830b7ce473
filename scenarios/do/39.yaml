format: 1
title:
  it: Cambio in corsa
  en: A last-minute change
rules: [39]

position:
  phase: throw
  red: {hand: [squire], deck: [giant]}

goal:
  say:
    it: Hai in mano solo lo Scudiero, e il Gigante è in cima al mazzo. Metti in campo il Gigante.
    en: You hold only the Squire, and the Giant tops your deck. Get the Giant onto the board.
  reach: {red: {in_play: [giant]}}
  faces: [summon, reroll, defence, attack]
  reroll: swap
  given: [reroll, summoning]
  hints:
    - it: Se escono Cambio carta ed Evocazione, quale dei due viene prima?
      en: With both Swap and Summon, which comes first?
    - it: >-
        Ritira Attacco o Difesa: uscirà Cambio carta.
      en: >-
        Reroll Attack or Defence: Swap will come up.
  wrong:
    - move: {pass: any}
      say:
        it: Senza un cambio, da evocare c’era solo lo Scudiero.
        en: Without a swap, there was only the Squire to summon.

steps:
  - throw: [summon, reroll, defence, attack]
    then:
      - {reroll: defence, result: swap}
    expect: {verdict: allowed, rules: [39], red: {field: {giant: 1}}}
