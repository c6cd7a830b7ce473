format: 1
title:
  it: Tutto il villaggio in piazza
  en: The whole village turns out
rules: [18]

position:
  turn: blue
  red: {field: {knight: 10}}
  blue: {hand: [peasant, dragon, ghost]}

steps:
  - summon: peasant
    expect: {verdict: allowed}
  - summon: dragon
    expect: {verdict: allowed}
  - summon: ghost
    expect:
      verdict: allowed
      rules: [18]
      blue: {field: {peasant: 32, dragon: 32, ghost: 32}}

question:
  ask:
    it: "È il secondo speciale del turno: entra in campo?"
    en: "It is this turn’s second special: does he come on?"
  given:
    summon_cost:
      it: Supponi che per evocare non serva un lifo.
      en: Suppose that summoning needs no lifo.
    summoning:
      it: Supponi che si evochi sulla propria prima casella.
      en: Suppose that you summon onto your first square.
  choices:
    - say:
        it: Sì, insieme agli altri due
        en: Yes, with the other two
      claim: {blue: {field: {peasant: 32, dragon: 32, ghost: 32}}}
    - say:
        it: No, il Blu ha già evocato abbastanza
        en: No, Blue has summoned enough
      claim: {blue: {field: {peasant: 32, dragon: 32}}}
      why:
        it: >-
          Il limite di evocazioni c’è in altri giochi. Qui può imporlo solo una carta, e in gioco
          non ce n’è nessuna che lo faccia.
        en: Other games limit your summons. Here only a card can, and none in play does.
    - say:
        it: Sì, ma il Drago torna in mano
        en: Yes, but the Dragon goes back to the hand
      claim: {blue: {field: {peasant: 32, ghost: 32}, hand: [dragon]}}
      why:
        it: "Non c’è un solo posto per gli speciali: la regola toglie ogni limite anche a loro."
        en: "There is no single slot for a special: the rule lifts the limit for them too."
