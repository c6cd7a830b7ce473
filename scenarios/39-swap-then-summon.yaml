format: 1
title:
  it: Scambio di persona
  en: Mistaken identity
story:
  it: >-
    Un solo mercenario in mano, e due lifi che se lo contendono: Evocazione lo vuole in campo,
    Cambio carta nel mazzo.
  en: >-
    One mercenary in hand, and two lifi squabbling over him: Summon wants him on the board, Swap
    wants him in the deck.
rules: [39, 40]

position:
  phase: throw
  red: {hand: [squire], deck: [knight, boar, smith]}
  blue: {hand: [dragon], deck: [peasant, wolf]}

steps:
  - say:
      it: >-
        Il Rosso ha solo lo Scudiero, e in cima al mazzo c’è il Cavaliere. Escono Evocazione e
        Cambio carta: chi scende in campo?
      en: >-
        Red holds only the Squire, and the Knight is on top of the deck. Summon and Swap come up:
        who takes the field?
    role: plain
    clauses: [39a, 39b, 39c]
    throw: [summon, attack, swap, defence]
    expect:
      verdict: allowed
      rules: [39]
      red: {hand: [], field: {knight: 1}, deck: [boar, smith, squire]}

  - say:
      it: Il Rosso chiude il turno.
      en: Red ends the turn.
    end_turn: true
    expect:
      verdict: allowed
      turn: blue

  - say:
      it: >-
        Stesse facce per il Blu, che ha solo il Drago. Conta di evocarlo subito, così non resterà
        niente da cambiare.
      en: >-
        The same faces for Blue, who holds only the Dragon. Blue plans to summon him at once,
        leaving nothing to swap.
    role: mistake
    clauses: [39a, 39c]
    throw: [summon, attack, swap, defence]
    expect:
      verdict: allowed
      rules: [39]
      blue: {hand: [], field: {peasant: 32}, deck: [wolf, dragon]}

  - say:
      it: Il Blu chiude il turno.
      en: Blue ends the turn.
    end_turn: true
    expect:
      verdict: allowed
      turn: red

  - say:
      it: >-
        Ora il Rosso è senza carte, e alle due facce si aggiunge un Pesca. Nel mazzo lo aspettano,
        in ordine, il Cinghiale, il Fabbro e lo Scudiero.
      en: >-
        Now Red has no cards, and a Draw joins those two faces. Waiting in the deck, in order, are
        Boar, Smith and Squire.
    role: border
    clauses: [39c, 40a]
    throw: [summon, draw, swap, defence]
    then:
      - {draw: [mercenary]}
    expect:
      verdict: allowed
      rules: [39, 40]
      red: {hand: [], field: {knight: 1, smith: 1}, deck: [squire, boar]}
