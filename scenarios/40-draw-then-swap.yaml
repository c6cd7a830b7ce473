format: 1
title:
  it: A mani vuote
  en: Empty-handed
story:
  it: >-
    Il Rosso e il Blu sono rimasti senza carte. Il lifo Pesca ne dà una, il Cambio carta ne
    sostituisce una: e se escono insieme?
  en: >-
    Red and Blue have run out of cards. A Draw lifo gives you one and a Swap replaces one: what if
    they come up together?
rules: [40, 39]

position:
  phase: throw
  red: {deck: [squire, knight, boar]}
  blue: {deck: [dragon, peasant, wolf]}

steps:
  - say:
      it: >-
        Il Rosso lancia Pesca e Cambio carta, e sceglie il mazzo dei mercenari. In cima c’è lo
        Scudiero, subito sotto il Cavaliere.
      en: >-
        Red throws Draw and Swap, and picks the mercenary deck. The Squire is on top, with the
        Knight just beneath.
    role: plain
    clauses: [40a, 40b, 40c]
    throw: [draw, attack, swap, defence]
    then:
      - {draw: [mercenary]}
    expect:
      verdict: allowed
      rules: [40]
      red: {hand: [knight], deck: [boar, squire]}

  - say:
      it: Il Rosso chiude il turno.
      en: Red ends the turn.
    end_turn: true
    expect:
      verdict: allowed
      turn: blue

  - say:
      it: >-
        Stesse facce per il Blu, che ha il Drago in cima al mazzo. Conta di sprecare il Cambio carta
        a mano vuota, e di pescare dopo.
      en: >-
        The same faces for Blue, whose top card is the Dragon. Blue plans to waste the Swap on an
        empty hand, and draw afterwards.
    role: mistake
    clauses: [40a, 40b, 40c]
    throw: [swap, draw, attack, defence]
    then:
      - {draw: [mercenary]}
    expect:
      verdict: allowed
      rules: [40]
      blue: {hand: [peasant], deck: [wolf, dragon]}

  - say:
      it: Il Blu chiude il turno.
      en: Blue ends the turn.
    end_turn: true
    expect:
      verdict: allowed
      turn: red

  - say:
      it: >-
        Ancora Pesca e Cambio carta, ma stavolta il Rosso ha già il Cavaliere in mano. Vorrebbe
        cambiare lui e tenersi la carta nuova.
      en: >-
        Draw and Swap again, but this time Red already holds the Knight. Red would like to swap him
        and keep the new card.
    role: border
    throw: [draw, attack, swap, defence]
    then:
      - {draw: [mercenary]}
      - {swap: knight}
    expect:
      verdict: allowed
      not_rules: [40]
      red: {hand: [boar, squire], deck: [knight]}
