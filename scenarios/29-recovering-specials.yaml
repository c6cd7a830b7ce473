format: 1
title:
  it: A volte ritornano
  en: Back from the dead
story:
  it: >-
    Il Lupo del Blu e il Gigante del Rosso riposano nella tomba. I loro padroni trovano che abbiano
    riposato abbastanza.
  en: >-
    Blue’s Wolf and Red’s Giant are resting in their graves. Their masters feel that they have
    rested long enough.
rules: [29, 1]

position:
  turn: blue
  red: {hand: [miracle], grave: [giant]}
  blue: {hand: [ransom], grave: [wolf]}

steps:
  - say:
      it: >-
        Il Blu gioca il Riscatto, «recupera 1 mercenario», per il Lupo, che è un mercenario normale.
      en: Blue plays Ransom, “recover 1 mercenary”, for the Wolf, a normal mercenary.
    role: plain
    clauses: [29b]
    play: ransom
    target: wolf
    expect:
      verdict: allowed
      rules: [29]
      blue: {hand: [wolf], grave: [ransom]}

  - say:
      it: Il Blu chiude il turno.
      en: Blue ends the turn.
    end_turn: true
    expect:
      verdict: allowed
      turn: red

  - say:
      it: Il Rosso apre il suo turno con il lancio dei lifi.
      en: Red opens the turn by throwing the lifi.
    throw: [attack, attack, defence, defence]
    expect:
      verdict: allowed
      phase: play

  - say:
      it: >-
        Il Rosso ha il Miracolo: «riporta in vita 1 mercenario». Vorrebbe far risorgere il Gigante,
        uno speciale, in cima alla torre alla 6.
      en: >-
        Red has Miracle: “revive 1 mercenary”. Red would like the Giant, a special, to rise again on
        top of the tower at 6.
    role: border
    clauses: [1a]
    play: miracle
    target: giant
    square: 6
    expect:
      verdict: refused
      rules: [1]
      red: {hand: [miracle], grave: [giant]}

  - say:
      it: >-
        Il Rosso ripiega sulla prima casella. «Inutile», dice il Blu, «uno speciale, una volta
        morto, resta morto».
      en: >-
        Red settles for the first square. “No use,” says Blue. “Once a special is dead, he stays
        dead.”
    role: mistake
    clauses: [29a]
    play: miracle
    target: giant
    expect:
      verdict: allowed
      rules: [29]
      red: {field: {giant: 1}, grave: [miracle]}
