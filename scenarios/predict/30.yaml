format: 1
title:
  it: Il fondo del mazzo
  en: The bottom of the deck
rules: [30]

position:
  turn: blue
  red: {deck: [knight], field: {boar: 10}}
  blue: {hand: [horoscope], deck: [shield], field: {ogre: 20}}

steps:
  - say:
      it: Il Blu deve pescare un mercenario, ma quel mazzo è finito.
      en: Blue has to draw a mercenary, but that deck has run out.
    play: horoscope
    expect:
      verdict: allowed
      rules: [30]
      winner: null
      turn: blue
      red: {deck: [knight]}

question:
  ask:
    it: Che cosa succede?
    en: What happens?
  choices:
    - say:
        it: Il Blu continua con i mercenari che ha
        en: Blue goes on with the mercenaries left
      claim: {winner: null, turn: blue, red: {deck: [knight]}}
    - say:
        it: Il Blu perde la partita
        en: Blue loses the game
      claim: {winner: red}
      why:
        it: >-
          In altri giochi chi non può pescare perde. Qui finire il mazzo dei mercenari non è una
          sconfitta.
        en: >-
          In other games you lose when you cannot draw. Here, running out of mercenaries to draw is
          no defeat.
    - say:
        it: Il Blu pesca dal mazzo del Rosso
        en: Blue draws from Red’s deck
      claim: {red: {deck: []}}
      why:
        it: >-
          Non si prende in prestito: si prosegue con i propri mercenari, anche recuperandoli dalla
          tomba.
        en: >-
          There is no borrowing: you go on with your own mercenaries, and may recover them from the
          grave.
