format: 1
title:
  it: Pesca grossa
  en: A good catch
story:
  it: >-
    Il lifo Pesca fa prendere una carta da un mazzo. Oggi i dadi sono generosi, e resta solo
    l’imbarazzo della scelta.
  en: >-
    A Draw lifo takes one card from a deck. The dice are generous today, and the only trouble is
    choosing.
rules: [27, 26]

position:
  phase: throw
  red: {deck: [knight, boar, squire, bolt, omen]}
  blue: {deck: [ogre, shield, charm]}

steps:
  - say:
      it: Al Rosso escono due Pesca nello stesso lancio. Vorrebbe un mercenario e una profezia.
      en: Red gets two Draws in the same throw, and would like one mercenary and one prophecy.
    role: plain
    clauses: [27a]
    throw: [draw, draw, defence, attack]
    then:
      - {draw: [mercenary, prophecy]}
    expect:
      verdict: allowed
      rules: [27]
      red: {hand: [knight, bolt]}

  - say:
      it: Il Rosso chiude il turno.
      en: Red ends the turn.
    end_turn: true
    expect:
      verdict: allowed
      turn: blue

  - say:
      it: >-
        Due Pesca anche per il Blu, che vuole due profezie. «Eh no: una per mazzo, come ho fatto
        io», dice il Rosso.
      en: >-
        Two Draws for Blue too, who wants two prophecies. “Oh no: one from each deck, as I did,”
        says Red.
    role: mistake
    clauses: [27b]
    throw: [draw, draw, defence, attack]
    then:
      - {draw: [prophecy, prophecy]}
    expect:
      verdict: allowed
      rules: [27]
      blue: {hand: [shield, charm], deck: [ogre]}

  - say:
      it: Il Blu chiude il turno.
      en: Blue ends the turn.
    end_turn: true
    expect:
      verdict: allowed
      turn: red

  - say:
      it: >-
        Stavolta al Rosso esce un solo Pesca, ma con il Moltiplicatore. Prova di nuovo a servirsi da
        tutti e due i mazzi.
      en: >-
        This time Red throws just one Draw, but with a Multiplier. Red tries taking from both decks
        again.
    role: border
    throw: [draw, multiplier, defence, attack]
    then:
      - {multiply: draw}
      - {draw: [mercenary, prophecy], expect: {verdict: refused, rules: [27]}}
      - {draw: [mercenary, mercenary]}
    expect:
      verdict: allowed
      rules: [27]
      red: {hand: [knight, bolt, boar, squire]}
