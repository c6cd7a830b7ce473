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
    it: >-
      Hai solo lo Scudiero: metti in campo il Gigante, che è in cima al mazzo. Se ritiri un lifo,
      uscirà Cambio carta.
    en: >-
      You hold only the Squire: get the Giant, which tops your deck, onto the board. A reroll will
      come up Swap.
  reach: {red: {in_play: [giant]}}
  faces: [summon, reroll, defence, attack]
  reroll: swap
  given: [reroll, summoning]
  hints:
    - it: Se escono Cambio carta ed Evocazione, quale dei due viene prima?
      en: With both Swap and Summon, which comes first?
    - it: Ritira Attacco o Difesa, e lascia stare Evocazione.
      en: Reroll Attack or Defence, and leave Summon alone.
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
