format: 1
title:
  it: Rullo di tamburo
  en: Drum roll
story:
  it: >-
    Il Tamburino promette un lifo Avanzamento «ogni turno tuo». Il Rosso lo ha appena ingaggiato e
    vuole sentirlo suonare.
  en: >-
    The Drummer promises a Forward lifo on “each of your turns”. Red has just hired him and wants to
    hear him play.
rules: [36, 37]

position:
  red: {hand: [drummer, banner]}

steps:
  - say:
      it: >-
        Il Rosso gioca lo Stendardo, che dà un lifo Attacco «ogni turno tuo», per 2 turni. «Questo è
        un turno mio», dice, e tende la mano.
      en: >-
        Red plays Banner, which gives an Attack lifo on “each of your turns”, for 2 turns. “This is
        one of my turns,” says Red, holding out a hand.
    role: mistake
    clauses: [36a]
    play: banner
    expect:
      verdict: allowed
      rules: [36]
      red: {lifi: {}, lasting: {banner: 2}}

  - say:
      it: >-
        Il Rosso ci riprova con un mercenario: anche il Tamburino dà un lifo «ogni turno tuo».
      en: >-
        Red tries a mercenary instead: the Drummer also gives a lifo on “each of your turns”.
    role: mistake
    clauses: [36a]
    summon: drummer
    expect:
      verdict: allowed
      rules: [36]
      red: {lifi: {}}

  - say:
      it: Il Rosso chiude il turno.
      en: Red ends the turn.
    end_turn: true
    expect:
      verdict: allowed
      turn: blue

  - say:
      it: >-
        Comincia un turno nuovo, quello del Blu, che lancia i lifi. Guarda la tabella del Rosso:
        arriva qualcosa?
      en: >-
        A new turn begins, Blue’s, and Blue throws the lifi. Watch Red’s table: does anything
        arrive?
    role: border
    throw: [attack, attack, defence, defence]
    expect:
      verdict: allowed
      not_rules: [36]
      red: {lifi: {}}

  - say:
      it: Il Blu chiude il turno.
      en: Blue ends the turn.
    end_turn: true
    expect:
      verdict: allowed
      turn: red

  - say:
      it: >-
        Tocca di nuovo al Rosso. Dai dadi non esce né un Attacco né un Avanzamento: e dal Tamburino
        e dallo Stendardo?
      en: >-
        It is Red’s turn again. The dice bring neither an Attack nor a Forward: what about the
        Drummer and Banner?
    role: plain
    clauses: [36b]
    throw: [defence, back, defence, defence]
    expect:
      verdict: allowed
      rules: [36]
      red: {lifi: {defence: 3, back: 1, forward: 1, attack: 1}}
