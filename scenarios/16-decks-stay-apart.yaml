format: 1
title:
  it: Un mazzo solo, per comodità
  en: One deck, to save room
story:
  it: >-
    Ogni giocatore ha un mazzo di mercenari e uno di profezie. Il tavolo dell’osteria è piccolo, e
    al Rosso viene un’idea.
  en: >-
    Each player has a deck of mercenaries and a deck of prophecies. The tavern table is small, and
    Red has an idea.
rules: [16, 30]

position:
  phase: throw
  red: {deck: [knight, boar, bolt, omen]}
  blue: {deck: [shield, charm]}

steps:
  - say:
      it: >-
        Per fare posto ai bicchieri, il Rosso vuole mischiare i suoi due mazzi in uno solo. In fondo
        sono tutte carte sue.
      en: >-
        To make room for the glasses, Red wants to shuffle both decks into one. They are all Red’s
        own cards, after all.
    role: mistake
    clauses: [16a]
    mix: decks
    expect:
      verdict: refused
      rules: [16]
      red: {deck: [knight, boar, bolt, omen]}

  - say:
      it: >-
        Il Rosso lancia i lifi, i dadi con i simboli, ed esce un Pesca. Gli serve gente: vorrebbe un
        mercenario.
      en: >-
        Red throws the lifi, the dice with symbols, and gets a Draw. Red is short of men and would
        like a mercenary.
    role: plain
    throw: [draw, attack, defence, defence]
    then:
      - {draw: [mercenary]}
    expect:
      verdict: allowed
      red: {hand: [knight], deck: [boar, bolt, omen]}

  - say:
      it: >-
        Il Blu ha finito il mazzo dei mercenari e vorrebbe rimpolparlo con un po’ di profezie. Un
        mazzo vuoto fa eccezione?
      en: >-
        Blue’s mercenary deck has run out, and Blue would like to pad it with a few prophecies. Is
        an empty deck an exception?
    role: border
    clauses: [16a]
    by: blue
    mix: decks
    expect:
      verdict: refused
      rules: [16]
      blue: {deck: [shield, charm]}
