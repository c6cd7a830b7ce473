format: 1
title:
  it: Un fulmine fuori orario
  en: A bolt out of hours
rules: [4]

position:
  turn: blue
  red: {hand: [bolt], deck: [omen], field: {knight: 10}}
  blue: {field: {ogre: 20}}

steps:
  - say:
      it: È il turno del Blu, ma il Rosso non vuole aspettare.
      en: It is Blue’s turn, but Red will not wait.
    move: ogre
    dice: [1, 2]
    then: [{by: red, play: bolt, target: ogre}]
    expect:
      verdict: allowed
      rules: [4]
      red: {hand: []}
      blue: {field: {ogre: 17}}

question:
  ask:
    it: Che ne è dell’Orco?
    en: What becomes of the Ogre?
  choices:
    - say:
        it: Arriva sulla 17, e il Rosso non pesca
        en: He reaches 17, and Red does not draw
      claim: {red: {deck: [omen]}, blue: {field: {ogre: 17}}}
    - say:
        it: Viene distrutto, e il Rosso pesca
        en: He is destroyed, and Red draws
      claim: {red: {hand: [omen]}, blue: {grave: [ogre]}}
      why:
        it: >-
          Ti fermi a «in qualsiasi momento». Nel turno avversario dev’essere la carta a prevederlo,
          e sul Fulmine non c’è scritto.
        en: >-
          You stopped at “at any time”. In the opponent’s turn the card itself must allow it, and
          Bolt does not.
    - say:
        it: Arriva sulla 17, ma il Rosso pesca
        en: He reaches 17, but Red draws
      claim: {red: {hand: [omen]}, blue: {field: {ogre: 17}}}
      why:
        it: >-
          Una profezia giocata quando non si può non funziona a metà: non si attiva proprio, pescata
          compresa.
        en: >-
          A prophecy played when it may not be does not half work: it is not activated at all, and
          that includes the draw.
