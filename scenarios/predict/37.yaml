format: 1
title:
  it: Tamburo e campana
  en: The drum and the bell
rules: [37]

position:
  phase: throw
  red: {field: {drummer: 10}}
  blue: {field: {watchman: 25}}

steps:
  - say:
      it: Comincia il turno del Rosso. I due mercenari sono in campo da un pezzo.
      en: Red’s turn begins. Both mercenaries have been on the board for a while.
    throw: [attack, attack, defence, defence]
    expect:
      verdict: allowed
      rules: [37]
      red: {lifi: {attack: 2, defence: 2, forward: 1}}
      blue: {lifi: {block_attack: 1}}

question:
  ask:
    it: Chi dà il suo lifo?
    en: Who gives a lifo?
  choices:
    - say:
        it: Tutti e due
        en: Both of them
      claim: {red: {lifi: {attack: 2, defence: 2, forward: 1}}, blue: {lifi: {block_attack: 1}}}
    - say:
        it: Solo il Tamburino
        en: Only the Drummer
      claim: {red: {lifi: {attack: 2, defence: 2, forward: 1}}, blue: {lifi: {}}}
      why:
        it: >-
          Hai letto «ogni turno» come «ogni turno tuo». Invece scatta all’inizio del turno
          avversario, al lancio dei lifi.
        en: >-
          You read “each turn” as “each of your turns”. It goes off as the opponent’s turn begins,
          when the lifi are thrown.
    - say:
        it: Solo il Campanaro
        en: Only the Watchman
      claim: {red: {lifi: {attack: 2, defence: 2}}, blue: {lifi: {block_attack: 1}}}
      why:
        it: >-
          Un potere non esclude l’altro: questo è un turno del Rosso, quindi vale anche il suo «ogni
          turno tuo».
        en: >-
          One power does not shut out the other: this is Red’s turn, so Red’s “each of your turns”
          applies as well.
