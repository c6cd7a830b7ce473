format: 1
title:
  it: Il pappagallo
  en: The parrot
story:
  it: >-
    Tra le facce dei lifi ce n’è una senza idee proprie: il Copiatore. Tutti e due i giocatori sanno
    già che cosa fargli dire.
  en: >-
    One face of the lifi has no ideas of its own: the Copy. Both players know just what they would
    like it to say.
rules: [35]

position:
  phase: throw
  blue: {deck: [ogre]}

steps:
  - say:
      it: >-
        Il Rosso lancia Attacco, Indietro, Copiatore e Difesa. Ha in mente una battaglia, e indica
        l’Attacco.
      en: >-
        Red throws Attack, Back, Copy and Defence. With a battle in mind, Red points at the Attack.
    role: plain
    clauses: [35a, 35b]
    throw: [attack, back, copy, defence]
    then:
      - {copy: attack}
    expect:
      verdict: allowed
      rules: [35]
      red: {lifi: {attack: 2, back: 1, defence: 1}}

  - say:
      it: Il Rosso chiude il turno.
      en: Red ends the turn.
    end_turn: true
    expect:
      verdict: allowed
      turn: blue

  - say:
      it: >-
        Il Blu lancia Avanzamento, Attacco, Copiatore e Difesa. Prende il Copiatore per un jolly e
        chiede un Pesca.
      en: >-
        Blue throws Forward, Attack, Copy and Defence. Taking the Copy for a joker, Blue asks for a
        Draw.
    role: mistake
    clauses: [35a]
    throw: [forward, attack, copy, defence]
    then:
      - {copy: draw, expect: {verdict: refused, rules: [35]}}
      - {copy: forward}
    expect:
      verdict: allowed
      rules: [35]
      blue: {hand: [], lifi: {forward: 2, attack: 1, defence: 1}}

  - say:
      it: Il Blu chiude il turno.
      en: Blue ends the turn.
    end_turn: true
    expect:
      verdict: allowed
      turn: red

  - say:
      it: >-
        Di nuovo il Copiatore per il Rosso. Vorrebbe copiare l’Indietro uscito il turno scorso, che
        è ancora nella sua tabella.
      en: >-
        Another Copy for Red, who would like to copy the Back thrown last turn and still in the
        table.
    role: border
    clauses: [35b]
    throw: [forward, attack, copy, defence]
    then:
      - {copy: back, expect: {verdict: refused, rules: [35]}}
      - {copy: defence}
    expect:
      verdict: allowed
      rules: [35]
      red: {lifi: {attack: 3, back: 1, defence: 3, forward: 1}}
