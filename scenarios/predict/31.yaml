format: 1
title:
  it: Un brindisi fuori turno
  en: A toast out of turn
rules: [31]

position:
  turn: blue
  red: {hand: [toast], deck: [omen], field: {knight: 10}}
  blue: {deck: [shield], field: {ogre: 20}}

steps:
  - say:
      it: È il turno del Blu.
      en: It is Blue’s turn.
    by: red
    play: toast
    expect:
      verdict: allowed
      rules: [31]
      draws: [red, blue]

question:
  ask:
    it: Chi pesca per primo?
    en: Who draws first?
  choices:
    - say:
        it: Il Rosso, poi il Blu
        en: Red, then Blue
      claim: {draws: [red, blue]}
    - say:
        it: Il Blu, poi il Rosso
        en: Blue, then Red
      claim: {draws: [blue, red]}
      why:
        it: "Non conta di chi è il turno: pesca per primo chi ha attivato la carta."
        en: "Whose turn it is does not matter: whoever activated the card draws first."
    - say:
        it: "Nessuno: non è il turno del Rosso"
        en: "Nobody: it is not Red’s turn"
      claim: {draws: []}
      why:
        it: >-
          Il Brindisi dice «in qualsiasi momento», quindi si può giocare anche nel turno avversario.
        en: Toast says “any time”, so it may be played in the opponent’s turn too.
