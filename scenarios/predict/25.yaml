format: 1
title:
  it: Due volte Salta turno
  en: Skip Turn, twice over
rules: [25]

position:
  phase: throw
  red: {field: {knight: 10}}
  blue: {field: {ogre: 20}}

steps:
  - throw: [skip_turn, reroll, defence, attack]
    then: [{reroll: skip_turn, result: skip_turn}, {toss: won}]
    expect:
      verdict: allowed
      rules: [25]
      turn: red
      red: {lifi: {attack: 1, defence: 1}}

question:
  ask:
    it: Il Rosso gioca il suo turno?
    en: Does Red get to play this turn?
  choices:
    - say:
        it: Sì, e segna Attacco e Difesa
        en: Yes, and notes down Attack and Defence
      claim: {turn: red, red: {lifi: {attack: 1, defence: 1}}}
    - say:
        it: No, il turno passa al Blu
        en: No, the turn passes to Blue
      claim: {turn: blue}
      why:
        it: >-
          Salta turno non è una condanna, nemmeno se esce di nuovo dopo un Ritira dado: chi indovina
          la moneta lo evita.
        en: >-
          Skip Turn is not final, even when a Reroll brings it up again: calling the coin right
          escapes it.
    - say:
        it: Sì, ma perde gli altri lifi
        en: Yes, but loses the other lifi
      claim: {turn: red, red: {lifi: {}}}
      why:
        it: "La regola non chiede niente in cambio a chi indovina: il turno prosegue come sempre."
        en: "The rule asks no price of whoever calls it right: the turn goes on as usual."
