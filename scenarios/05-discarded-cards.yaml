format: 1
title:
  it: Non si butta via niente
  en: Waste not, want not
story:
  it: >-
    Oggi a Blu tocca scartare di continuo. Da buon contadino, spera di cavare qualcosa anche dagli
    scarti.
  en: >-
    Blue is made to discard again and again today. Like any good farmer, Blue hopes to get something
    out of the scraps.
rules: [5, 20]

position:
  turn: blue
  phase: throw
  red: {field: {knight: 10}}
  blue: {hand: [poison, jinx, polenta], deck: [shield], field: {innkeeper: 28}}

steps:
  - say:
      it: >-
        Esce il lifo Scarta carte. Blu sceglie Veleno, «distruggi 1 mercenario avversario», e
        intanto fissa il Cavaliere.
      en: >-
        The Discard lifo comes up. Blue picks Poison, “destroy 1 enemy mercenary”, with one eye on
        the Knight.
    role: plain
    clauses: [5a]
    throw: [attack, attack, block_attack, discard]
    then:
      - {discard: [poison]}
    expect:
      verdict: allowed
      rules: [5]
      red: {field: {knight: 10}}
      blue: {grave: [poison]}

  - say:
      it: >-
        L’Oste fa pescare e poi scartare. Stavolta lo chiede una carta e non un lifo, pensa Blu:
        scarta Malocchio e spera di bloccare il Cavaliere.
      en: >-
        The Innkeeper makes Blue draw, then discard. This time a card is asking, not a lifo, so Blue
        discards Jinx in the hope of blocking the Knight.
    role: mistake
    clauses: [5b]
    power: innkeeper
    then:
      - {discard: [jinx]}
    expect:
      verdict: allowed
      rules: [5]
      red: {blocked: []}
      blue: {hand: [polenta, shield]}

  - say:
      it: >-
        L’Oste va sulla 24, che fa scartare ancora. Blu sceglie Polenta: «se viene scartato: ottieni
        1 lifo difesa».
      en: >-
        The Innkeeper heads for 24, which means yet another discard. Blue picks Polenta: “if
        discarded: gain 1 defence lifo”.
    role: border
    clauses: [5c]
    move: innkeeper
    dice: [1, 3]
    then:
      - {discard: [polenta]}
    expect:
      verdict: allowed
      rules: [5]
      blue: {hand: [shield], lifi: {attack: 2, block_attack: 1, defence: 1}}
