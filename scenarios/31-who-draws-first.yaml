format: 1
title:
  it: Prego, prima lei
  en: After you
story:
  it: >-
    Certe carte fanno pescare tutti e due i giocatori. Due mani partono insieme verso i mazzi: chi
    ha la precedenza?
  en: >-
    Some cards make both players draw. Two hands reach for the decks at once: who has right of way?
rules: [31, 4]

cards:
  fair:
    name: {it: Sagra, en: Fair}
    kind: prophecy
    art: drum
    text: "any time: both draw 1 prophecy"
  minstrel:
    name: {it: Cantastorie, en: Minstrel}
    kind: normal
    attack: 1
    defence: 2
    art: mask
    text: "both draw 1 mercenary"

position:
  red: {hand: [toast], deck: [knight, bolt, omen], field: {minstrel: 3}}
  blue: {hand: [fair], deck: [ogre, shield, charm]}

steps:
  - say:
      it: >-
        Nel proprio turno, il Rosso gioca il Brindisi: «entrambi pescano 1 profezia».
      en: >-
        It is Red’s turn, and Red plays Toast: “both draw 1 prophecy”.
    role: plain
    clauses: [31a]
    play: toast
    expect:
      verdict: allowed
      rules: [31]
      red: {hand: [bolt]}
      blue: {hand: [fair, shield]}

  - say:
      it: >-
        Il Blu ricambia subito con la Sagra, che dice la stessa cosa. «Il turno è mio, quindi
        comincio io», sostiene il Rosso.
      en: >-
        Blue promptly returns the favour with Fair, which says the same. “It is my turn, so I go
        first,” claims Red.
    role: mistake
    clauses: [31a]
    by: blue
    play: fair
    expect:
      verdict: allowed
      rules: [31]
      red: {hand: [bolt, omen]}
      blue: {hand: [shield, charm]}

  - say:
      it: >-
        Il Cantastorie del Rosso fa pescare un mercenario a entrambi. Non è una profezia ma un
        potere: cambia qualcosa?
      en: >-
        Red’s Minstrel makes both players draw a mercenary. This is a power, not a prophecy: does
        that change anything?
    role: border
    clauses: [31a]
    power: minstrel
    expect:
      verdict: allowed
      rules: [31]
      red: {hand: [bolt, omen, knight]}
      blue: {hand: [shield, charm, ogre]}
