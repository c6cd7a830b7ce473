format: 1
title:
  it: Ressa in piazza
  en: A crowd in the square
story:
  it: È giorno di mercato e tutti vanno nello stesso posto. Quanta gente ci sta, su una casella?
  en: It is market day and everyone is heading the same way. How many people fit on one square?
rules: [8, 6, 22]

position:
  red: {hand: [pit, spur], field: {squire: 11, boar: 14, knight: 10, smith: 16}, lifi: {forward: 1}}
  blue: {field: {peasant: 17, ogre: 17, wolf: 17}}

steps:
  - say:
      it: >-
        Il Rosso gioca lo Sperone, che fa avanzare lo Scudiero di 3. Sulla 14, però, c’è già il suo
        Cinghiale.
      en: Red plays Spur, which advances the Squire by 3. But Red’s own Boar is already on 14.
    role: plain
    clauses: [8a]
    play: spur
    target: squire
    expect:
      verdict: allowed
      rules: [8]
      red: {field: {squire: 14, boar: 14, knight: 10, smith: 16}}

  - say:
      it: >-
        Un lifo Avanzamento fa fare un passo al Fabbro. Davanti a lui, sulla 17, ci sono tre
        mercenari del Blu.
      en: >-
        A Forward lifo moves the Smith one step. Ahead of him, on 17, stand three of Blue’s
        mercenaries.
    role: plain
    clauses: [8b]
    use: forward
    target: smith
    expect:
      verdict: allowed
      rules: [8]
      red: {field: {squire: 14, boar: 14, knight: 10, smith: 17}}

  - say:
      it: >-
        Con 3 e 4 anche il Cavaliere arriverebbe sulla 17. «Siamo già in quattro, è pieno!» protesta
        il Blu.
      en: >-
        A roll of 3 and 4 would bring the Knight to 17 as well. “There are four there already, it is
        full!” protests Blue.
    role: mistake
    clauses: [8c]
    move: knight
    dice: [3, 4]
    expect:
      verdict: allowed
      rules: [8]
      red: {field: {squire: 14, boar: 14, knight: 17, smith: 17}}

  - say:
      it: >-
        In quella ressa, pensa il Rosso, ci starà pure un trabocchetto. Prova a piazzare la Botola
        sulla 17.
      en: >-
        In a crush like that, thinks Red, there must be room for a trap. Red tries to lay Pit on 17.
    role: border
    clauses: [22a]
    play: pit
    square: 17
    expect:
      verdict: refused
      rules: [22]
      red: {hand: [pit], traps: {}}
