format: 1
title:
  it: Stendardo prima della carica
  en: A banner before the charge
rules: [36]

position:
  red: {hand: [banner], field: {knight: 20}}
  blue: {field: {ogre: 20}}

steps:
  - say:
      it: È il turno del Rosso, che vuole attaccare l’Orco subito e non ha lifi.
      en: It is Red’s turn. Red wants to attack the Ogre straight away, and has no lifi.
    play: banner
    expect:
      verdict: allowed
      rules: [36]
      red: {lifi: {}}

question:
  ask:
    it: Quanti lifi Attacco ottiene adesso?
    en: How many Attack lifi does Red get now?
  choices:
    - say:
        it: Nessuno
        en: None
      claim: {red: {lifi: {}}}
    - say:
        it: "Uno: anche questo è un suo turno"
        en: "One: this is one of Red’s turns too"
      claim: {red: {lifi: {attack: 1}}}
      why:
        it: "Il turno in cui giochi la carta non conta: «ogni turno tuo» parte dal turno dopo."
        en: >-
          The turn in which you play the card does not count: “each of your turns” starts in the
          turn after.
    - say:
        it: Due, uno per turno
        en: Two, one for each turn
      claim: {red: {lifi: {attack: 2}}}
      why:
        it: >-
          I lifi non si incassano in anticipo: arrivano uno alla volta, e mai nel turno in cui
          giochi la carta.
        en: >-
          The lifi are not paid in advance: they come one at a time, and never in the turn in which
          you play the card.
