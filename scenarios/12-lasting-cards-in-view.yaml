format: 1
title:
  it: Carte in tavola
  en: Cards on the table
story:
  it: >-
    Alcune profezie durano più turni. Il Rosso le sventola davanti a tutti, il Blu preferisce
    l’effetto sorpresa.
  en: >-
    Some prophecies last for several turns. Red waves them about for all to see; Blue prefers the
    element of surprise.
rules: [12, 36]

cards:
  siege:
    name: {it: Assedio, en: Siege}
    kind: prophecy
    art: tower
    text: "for 2 turns: block 1 enemy mercenary"
  vigil:
    name: {it: Veglia, en: Vigil}
    kind: prophecy
    art: moon
    text: "for 2 turns, each of your turns: gain 1 defence lifo"

position:
  red: {hand: [banner, siege, spur], field: {knight: 10}}
  blue: {hand: [amulet], field: {ogre: 20}, lasting: {vigil: 2}}

steps:
  - say:
      it: Il Rosso gioca lo Stendardo, che dura 2 turni, e lo posa scoperto in mezzo al tavolo.
      en: Red plays Banner, which lasts for 2 turns, and lays it face up in the middle of the table.
    role: plain
    clauses: [12a, 12c]
    play: banner
    expect:
      verdict: allowed
      rules: [12]
      red: {lasting: {banner: 2}}

  - say:
      it: Accanto arriva l’Assedio, che blocca l’Orco per 2 turni.
      en: Beside it goes Siege, which blocks the Ogre for 2 turns.
    role: plain
    clauses: [12a, 12c]
    play: siege
    target: ogre
    expect:
      verdict: allowed
      rules: [12]
      red: {lasting: {banner: 2, siege: 2}}

  - say:
      it: >-
        Il Blu gioca l’Amuleto, che protegge l’Orco per 3 turni, e lo infila sotto il tovagliolo.
        Chissà che faccia farà il Rosso.
      en: >-
        Blue plays Amulet, which protects the Ogre for 3 turns, and slips it under a napkin. Red is
        in for a shock.
    role: mistake
    clauses: [12b]
    by: blue
    play: amulet
    target: ogre
    hidden: true
    expect:
      verdict: burned
      rules: [12]
      blue: {hand: [], lasting: {vigil: 2}, protected: []}

  - say:
      it: >-
        Lo Sperone fa avanzare il Cavaliere di 3, e nient’altro. Deve restare in vista anche questa
        carta?
      en: Spur advances the Knight by 3, and nothing more. Must this card stay in view too?
    role: border
    play: spur
    target: knight
    expect:
      verdict: allowed
      not_rules: [12]
      red: {grave: [spur], lasting: {banner: 2, siege: 2}}

  - say:
      it: Il Rosso chiude il turno.
      en: Red ends the turn.
    end_turn: true
    expect:
      verdict: allowed
      turn: blue

  - say:
      it: >-
        La Veglia, del Blu, è sul tavolo dal turno scorso con sopra due fiches. Il Blu lancia i
        lifi: tienile d’occhio.
      en: >-
        Blue’s Vigil has been on the table since last turn, with two chips on it. Blue throws the
        lifi: keep an eye on those chips.
    role: plain
    clauses: [12c]
    throw: [attack, attack, defence, defence]
    expect:
      verdict: allowed
      rules: [12]
      blue: {lasting: {vigil: 1}}
