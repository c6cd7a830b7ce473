format: 1
title:
  it: Una di qua, una di là
  en: One from here, one from there
rules: [27]

position:
  turn: blue
  phase: throw
  red: {field: {knight: 10}}
  blue: {hand: [peasant], deck: [wolf, ogre, shield, charm]}

steps:
  - say:
      it: Il Blu prende una profezia con il primo Pesca. Con il secondo vorrebbe un mercenario.
      en: Blue takes a prophecy with the first Draw, and would like a mercenary with the second.
    throw: [draw, back, draw, defence]
    then: [{draw: [prophecy, mercenary]}]
    expect:
      verdict: allowed
      rules: [27]
      blue: {hand: [peasant, shield, wolf]}

question:
  ask:
    it: Che cosa pesca in tutto?
    en: What does Blue draw in all?
  choices:
    - say:
        it: Una profezia e un mercenario
        en: A prophecy and a mercenary
      claim: {blue: {hand: [peasant, shield, wolf]}}
    - say:
        it: "Due profezie: il mazzo ormai è scelto"
        en: "Two prophecies: the deck is now chosen"
      claim: {blue: {hand: [peasant, shield, charm]}}
      why:
        it: >-
          Il vincolo di una sola mano vale per lo scarto moltiplicato. Con due Pesca puoi prendere
          una carta per mazzo.
        en: >-
          Keeping to one hand is for a multiplied discard. With two Draws you may take a card from
          each deck.
    - say:
        it: "Solo la profezia: il doppione non conta"
        en: "Only the prophecy: a repeat does not count"
      claim: {blue: {hand: [peasant, shield]}}
      why:
        it: "Due facce uguali non si fondono in una: con due Pesca le carte sono due."
        en: "Two equal faces do not merge into one: two Draws are two cards."
