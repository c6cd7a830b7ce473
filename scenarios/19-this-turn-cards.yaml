format: 1
title:
  it: Cogli l’attimo
  en: Seize the moment
story:
  it: >-
    Il Gabelliere, la Nebbia e il Coprifuoco portano tutti la scritta «in questo turno». Già, ma
    quale turno, e quando?
  en: Taxman, Fog and Curfew all bear the words “this turn”. Yes, but which turn, and when?
rules: [19, 10]

position:
  phase: throw
  red: {hand: [curfew], field: {knight: 10}}
  blue: {hand: [fog], field: {taxman: 25}}

steps:
  - say:
      it: >-
        Il Rosso ha i lifi in mano e sta per lanciarli. Il Blu lo ferma e attiva il Gabelliere: «in
        questo turno: l’avversario evoca al massimo 1».
      en: >-
        Red has the lifi in hand, ready to throw. Blue cuts in with the Taxman: “this turn: opponent
        summons at most 1”.
    role: plain
    clauses: [19b]
    by: blue
    power: taxman
    expect:
      verdict: allowed
      rules: [19]

  - say:
      it: Il Rosso lancia i lifi, e gli escono due Attacco.
      en: Red throws the lifi, and two Attacks come up.
    throw: [attack, attack, defence, defence]
    expect:
      verdict: allowed
      phase: play

  - say:
      it: >-
        I lifi sono già segnati in tabella quando il Blu si spaventa e gioca la Nebbia: «in questo
        turno: blocca tutti i mercenari avversari».
      en: >-
        The lifi are already in the table when Blue takes fright and plays Fog: “this turn: block
        all enemy mercenaries”.
    role: mistake
    clauses: [19c]
    by: blue
    play: fog
    expect:
      verdict: burned
      rules: [19, 10]
      red: {blocked: []}
      blue: {grave: [fog]}

  - say:
      it: Il Rosso chiude il turno.
      en: Red ends the turn.
    end_turn: true
    expect:
      verdict: allowed
      turn: blue

  - say:
      it: >-
        Il Blu non ha ancora lanciato. Il Rosso gioca il Coprifuoco, una profezia con lo stesso
        testo del Gabelliere.
      en: Blue has not thrown yet. Red plays Curfew, a prophecy worded just like the Taxman.
    role: plain
    clauses: [19a]
    by: red
    play: curfew
    expect:
      verdict: allowed
      rules: [19]
      red: {hand: []}

  - say:
      it: >-
        I lifi sono ancora fermi, e il Blu vuole riattivare il Gabelliere. Stavolta, però, il turno
        che comincia è il suo.
      en: >-
        The lifi have still not been thrown, and Blue wants to use the Taxman again. This time,
        though, it is Blue’s own turn that is starting.
    role: border
    power: taxman
    expect:
      verdict: refused
      rules: [19]
