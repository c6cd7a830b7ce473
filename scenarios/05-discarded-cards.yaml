format: 1
title:
  it: Non si butta via niente
  en: Waste not, want not
story:
  it: >-
    Oggi al Blu tocca scartare di continuo. Da buon contadino, spera di cavare qualcosa anche dagli
    scarti.
  en: >-
    Blue is made to discard again and again today. Like any good farmer, Blue hopes to get something
    out of the scraps.
rules: [5, 20]

position:
  turn: blue
  red: {hand: [bolt, spur], field: {knight: 10}}
  blue: {hand: [jinx, polenta], deck: [shield], field: {innkeeper: 28}}

steps:
  - say:
      it: >-
        L’Oste fa pescare e poi scartare. Il Blu scarta il Malocchio, «blocca 1 mercenario
        avversario», e intanto fissa il Cavaliere.
      en: >-
        The Innkeeper makes Blue draw, then discard. Blue discards Jinx, “block 1 enemy mercenary”,
        with one eye on the Knight.
    role: plain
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
        L’Oste va sulla 24, che fa scartare ancora. Il Blu sceglie la Polenta: «se viene scartato:
        ottieni 1 lifo difesa».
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
      blue: {hand: [shield], lifi: {defence: 1}}

  - say:
      it: Il Blu chiude il turno.
      en: Blue ends the turn.
    end_turn: true
    expect:
      verdict: allowed
      turn: red

  - say:
      it: >-
        Al Rosso esce il lifo Scarta carte. Stavolta lo chiede un lifo e non una carta, pensa:
        scarta il Fulmine e spera di distruggere l’Oste.
      en: >-
        The Discard lifo comes up for Red. This time a lifo is asking, not a card, so Red discards
        Bolt in the hope of destroying the Innkeeper.
    role: mistake
    clauses: [5a]
    throw: [attack, attack, block_attack, discard]
    then:
      - {discard: [bolt]}
    expect:
      verdict: allowed
      rules: [5]
      red: {grave: [bolt]}
      blue: {field: {innkeeper: 24}}
