format: 1
title:
  it: La casella che blocca
  en: The square that blocks
rules: [11]

position:
  red: {hand: [armour, veto], field: {knight: 14}, lifi: {forward: 2}}

goal:
  say:
    it: Porta il Cavaliere alla casella 16. La 15 blocca chi ci finisce sopra.
    en: Bring the Knight to square 16. Square 15 blocks whoever lands on it.
  reach: {red: {field: {knight: 16}}}
  given: [kept_lifi, landing]
  hints:
    - it: >-
        Fai un passo e aspetta che la casella scatti: è allora che puoi rispondere.
      en: >-
        Take one step and wait for the square to go off: that is when you can answer.
    - it: Rispondi alla casella con il Veto, poi fai il secondo passo.
      en: Answer the square with Veto, then take the second step.
  wrong:
    - move: {play: veto}
      say:
        it: Il Veto ha bisogno di qualcosa da annullare.
        en: Veto needs something to annul.
    - move: {pass: any}
      say:
        it: Avevi in mano una carta che annulla.
        en: You were holding a card that annuls.

steps:
  - use: forward
    target: knight
    then:
      - {play: veto}
    expect: {verdict: allowed, rules: [11]}
  - use: forward
    target: knight
    expect: {verdict: allowed, red: {field: {knight: 16}}}
