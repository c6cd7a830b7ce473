format: 1
title:
  it: Il pozzo dei desideri
  en: The wishing well
story:
  it: >-
    La 4 è una casella speciale: chi ci finisce sopra pesca una profezia. Lo Scudiero ha un piano
    per diventare ricco.
  en: >-
    Square 4 is special: whoever lands on it draws a prophecy. The Squire has a plan to get rich.
rules: [3, 11, 41]

position:
  red: {deck: [omen, bolt], field: {squire: 1}, lifi: {back: 1, forward: 1}}
  blue: {deck: [shield], field: {wolf: 8}}

steps:
  - say:
      it: >-
        Il Rosso fa 1 e 2 con i dadi: proprio i tre passi che separano lo Scudiero dalla 4.
      en: >-
        Red rolls 1 and 2: just the three steps between the Squire and square 4.
    role: plain
    clauses: [3a, 11a]
    move: squire
    dice: [1, 2]
    expect:
      verdict: allowed
      rules: [11]
      red: {hand: [omen], field: {squire: 4}}

  - say:
      it: >-
        Prima metà del piano: con un lifo Indietro, un passo fuori dalla casella.
      en: >-
        First half of the plan: one step off the square, with a Back lifo.
    clauses: [41c]
    use: back
    target: squire
    expect:
      verdict: allowed
      red: {field: {squire: 3}}

  - say:
      it: >-
        Seconda metà: con un lifo Avanzamento, di nuovo sulla 4. Il Rosso ha già la mano sul mazzo.
      en: >-
        Second half: back onto 4, with a Forward lifo. Red already has a hand on the deck.
    role: mistake
    clauses: [3a, 3b]
    use: forward
    target: squire
    expect:
      verdict: allowed
      rules: [3]
      red: {hand: [omen], deck: [bolt], field: {squire: 4}}

  - say:
      it: Il Rosso chiude il turno.
      en: Red ends the turn.
    end_turn: true
    expect:
      verdict: allowed
      turn: blue

  - say:
      it: Il Blu apre il suo turno con il lancio dei lifi.
      en: Blue opens the turn by throwing the lifi.
    throw: [attack, attack, defence, defence]
    expect:
      verdict: allowed
      phase: play

  - say:
      it: È un altro turno, e con 1 e 3 sulla 4 arriva il Lupo. Sarà rimasto qualcosa nel pozzo?
      en: >-
        It is a new turn, and a roll of 1 and 3 brings the Wolf to 4. Is there anything left in the
        well?
    role: border
    clauses: [3c]
    move: wolf
    dice: [1, 3]
    expect:
      verdict: allowed
      rules: [11]
      blue: {hand: [shield], field: {wolf: 4}}
