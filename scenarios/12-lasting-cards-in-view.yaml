format: 1
title:
  it: Carte in tavola
  en: Cards on the table
story:
  it: >-
    Alcune profezie durano più turni. Rosso le sventola davanti a tutti, Blu preferisce l’effetto
    sorpresa.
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

position:
  phase: throw
  red: {hand: [siege, spur], field: {knight: 10}, lasting: {banner: 2}}
  blue: {hand: [amulet], field: {ogre: 20}}

steps:
  - say:
      it: >-
        Stendardo è sul tavolo dal turno scorso, con sopra due fiches. Rosso lancia i lifi: tienile
        d’occhio.
      en: >-
        Banner has been on the table since last turn, with two chips on it. Red throws the lifi:
        keep an eye on those chips.
    role: plain
    clauses: [12c]
    throw: [attack, attack, defence, defence]
    expect:
      verdict: allowed
      rules: [12]
      red: {lasting: {banner: 1}}

  - say:
      it: Rosso gioca Assedio, che blocca l’Orco per 2 turni, e lo posa scoperto in mezzo al tavolo.
      en: >-
        Red plays Siege, which blocks the Ogre for 2 turns, and lays it face up in the middle of the
        table.
    role: plain
    clauses: [12a, 12c]
    play: siege
    target: ogre
    expect:
      verdict: allowed
      rules: [12]
      red: {lasting: {banner: 1, siege: 2}}

  - say:
      it: >-
        Blu gioca Amuleto, che protegge l’Orco per 3 turni, e lo infila sotto il tovagliolo. Chissà
        che faccia farà Rosso.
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
      blue: {hand: [], lasting: {}, protected: []}

  - say:
      it: >-
        Sperone fa avanzare il Cavaliere di 3, e nient’altro. Deve restare in vista anche questa
        carta?
      en: Spur advances the Knight by 3, and nothing more. Must this card stay in view too?
    role: border
    play: spur
    target: knight
    expect:
      verdict: allowed
      not_rules: [12]
      red: {grave: [spur], lasting: {banner: 1, siege: 2}}
