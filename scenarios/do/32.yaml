format: 1
title:
  it: Tabula rasa
  en: A clean slate
rules: [32]

position:
  phase: throw
  red: {field: {knight: 3}, lifi: {block_attack: 1}}
  blue: {field: {ogre: 30}, lifi: {defence: 2, attack: 1}}

goal:
  say:
    it: >-
      Nessuna battaglia in vista, ed è uscito il Copiatore. Svuota la tabella lifi del Blu in questo
      turno.
    en: There is no battle in sight, and Copy has come up. Empty Blue’s lifi table this turn.
  reach: {blue: {lifi: {attack: 0, defence: 0}}}
  faces: [attack, block_defence, copy, defence]
  hints:
    - it: Il Blu ha un Attacco e due Difesa. Quale blocco ti manca?
      en: Blue has one Attack and two Defence lifi. Which block are you short of?
    - it: Copia Blocca difesa, poi spendi subito i tre blocchi.
      en: Copy Block Defence, then spend all three blocks at once.
  wrong:
    - move: {copy: any}
      say:
        it: >-
          Conta i lifi Difesa del Blu: un blocco solo non basta.
        en: >-
          Count Blue’s Defence lifi: one block is not enough.
    - move: {end_turn: any}
      say:
        it: Non c’era nessuna battaglia da aspettare.
        en: There was no battle to wait for.

steps:
  - throw: [attack, block_defence, copy, defence]
    then:
      - {copy: block_defence}
    expect: {verdict: allowed}
  - use: block_attack
    expect: {verdict: allowed, rules: [32]}
  - use: block_defence
    expect: {verdict: allowed, rules: [32]}
  - use: block_defence
    expect: {verdict: allowed, rules: [32], blue: {lifi: {}}}
