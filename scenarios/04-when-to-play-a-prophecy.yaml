format: 1
title:
  it: Ogni cosa a suo tempo
  en: All in good time
story:
  it: >-
    È il turno del Rosso, che ha già mosso. Il Blu ha tre profezie in mano e nessuna voglia di
    aspettare.
  en: >-
    It is Red’s turn, and the move is already made. Blue holds three prophecies and is in no mood to
    wait.
rules: [4, 10]

position:
  phase: battle
  red: {hand: [spur], field: {knight: 10}}
  blue: {hand: [poison, jinx, polenta], field: {ogre: 20}}

steps:
  - say:
      it: >-
        A dadi già tirati, il Rosso si ricorda dello Sperone, che fa avanzare un suo mercenario di
        3. È troppo tardi per giocarlo?
      en: >-
        With the dice already rolled, Red remembers Spur, which advances one of Red’s mercenaries by
        3. Is it too late to play it?
    role: plain
    clauses: [4a]
    play: spur
    target: knight
    expect:
      verdict: allowed
      rules: [4]
      red: {field: {knight: 13}}

  - say:
      it: >-
        Allora vale sempre, pensa il Blu, e gioca il Veleno sul Cavaliere. La carta dice soltanto
        «distruggi 1 mercenario avversario».
      en: >-
        So any moment will do, thinks Blue, and plays Poison on the Knight. The card says only
        “destroy 1 enemy mercenary”.
    role: mistake
    clauses: [4c]
    by: blue
    play: poison
    target: knight
    expect:
      verdict: burned
      rules: [4, 10]
      red: {field: {knight: 13}}
      blue: {grave: [poison]}

  - say:
      it: >-
        Il Blu insiste con il Malocchio: «blocca 1 mercenario avversario». Il turno è sempre quello
        del Rosso.
      en: >-
        Blue tries again with Jinx: “block 1 enemy mercenary”. It is still Red’s turn.
    role: border
    clauses: [4b]
    by: blue
    play: jinx
    target: knight
    expect:
      verdict: allowed
      rules: [4]
      red: {blocked: [knight]}

  - say:
      it: >-
        Resta la Polenta, che non annulla, non protegge e non blocca: «in qualsiasi momento» dà +2
        in difesa. Il Blu la serve all’Orco.
      en: >-
        That leaves Polenta, which does not annul, protect or block: it gives +2 defence at “any
        time”. Blue serves it to the Ogre.
    role: border
    clauses: [4b, 4d]
    by: blue
    play: polenta
    target: ogre
    expect:
      verdict: allowed
      rules: [4]
      blue: {hand: [], grave: [poison, jinx, polenta]}
