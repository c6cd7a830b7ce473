format: 1
title:
  it: Per chi suona la campana
  en: For whom the bell tolls
story:
  it: >-
    Il Campanaro del Blu promette un lifo Blocca attacco «ogni turno». Tutto il villaggio aspetta il
    primo rintocco.
  en: >-
    Blue’s Watchman promises a Block Attack lifo “each turn”. The whole village is listening for the
    first stroke.
rules: [37, 36]

cards:
  cockcrow:
    name: {it: Canto del gallo, en: Cockcrow}
    kind: prophecy
    art: sun
    text: "each turn: gain 1 forward lifo"

position:
  phase: throw
  blue: {hand: [cockcrow], field: {watchman: 30}}

steps:
  - say:
      it: Il Rosso lancia i lifi. Tieni d’occhio la tabella del Blu.
      en: Red throws the lifi. Keep an eye on Blue’s table.
    role: plain
    clauses: [37a, 37b]
    throw: [attack, attack, defence, defence]
    expect:
      verdict: allowed
      rules: [37]
      blue: {lifi: {block_attack: 1}}

  - say:
      it: Il Rosso chiude il turno.
      en: Red ends the turn.
    end_turn: true
    expect:
      verdict: allowed
      turn: blue

  - say:
      it: >-
        Ora a lanciare è il Blu, il padrone del Campanaro. Sulla carta c’è scritto «ogni turno», non
        «ogni turno tuo».
      en: >-
        Now the thrower is Blue, the Watchman’s own master. The card says “each turn”, not “each of
        your turns”.
    role: border
    throw: [attack, attack, defence, defence]
    expect:
      verdict: allowed
      rules: [37]
      blue: {lifi: {block_attack: 2, attack: 2, defence: 2}}

  - say:
      it: >-
        Il Blu gioca il Canto del gallo, che dà un Avanzamento «ogni turno». «Vuol dire anche
        questo», dice, e se lo aspetta subito.
      en: >-
        Blue plays Cockcrow, which gives a Forward lifo “each turn”. “That includes this one,” says
        Blue, expecting it at once.
    role: mistake
    play: cockcrow
    expect:
      verdict: allowed
      rules: [37]
      blue: {lifi: {block_attack: 2, attack: 2, defence: 2}}

  - say:
      it: >-
        Il Blu chiude il turno. Ora sta al Rosso, che non ha ancora toccato i dadi: si sente
        qualcosa?
      en: >-
        Blue ends the turn. Play passes to Red, who has not yet touched the dice: is there any
        sound?
    role: border
    clauses: [37b]
    end_turn: true
    expect:
      verdict: allowed
      turn: red
      phase: throw
      blue: {lifi: {block_attack: 2, attack: 2, defence: 2}}
