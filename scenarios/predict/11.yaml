format: 1
title:
  it: Scongiuri al casello
  en: A charm at the toll gate
rules: [11]

position:
  turn: blue
  red: {field: {knight: 10}}
  blue: {hand: [charm, wolf], field: {ogre: 28}}

steps:
  - say:
      it: La casella 24 dice «scarta 1», e il Blu tiene molto al suo Lupo.
      en: Square 24 says “discard 1”, and Blue is fond of the Wolf.
    move: ogre
    dice: [1, 3]
    then: [{play: charm, against: square}]
    expect:
      verdict: allowed
      rules: [11]
      blue: {field: {ogre: 24}, hand: [wolf]}

question:
  ask:
    it: Che cosa succede?
    en: What happens?
  choices:
    - say:
        it: L’Orco resta sulla 24 e il Lupo in mano
        en: The Ogre stays on 24 and the Wolf in hand
      claim: {blue: {field: {ogre: 24}, hand: [wolf]}}
    - say:
        it: Il Blu deve scartare il Lupo lo stesso
        en: Blue must discard the Wolf all the same
      claim: {blue: {grave: [charm, wolf]}}
      why:
        it: >-
          Ricordi il divieto ma non l’eccezione: una profezia che annulla ferma anche una casella
          speciale.
        en: >-
          You remember the ban but not the exception: a prophecy that annuls does stop a special
          square.
    - say:
        it: L’Orco torna sulla 28
        en: The Ogre goes back to 28
      claim: {blue: {field: {ogre: 28}}}
      why:
        it: Lo Scongiuro è giocato contro la casella, non contro la mossa che ci ha portato l’Orco.
        en: Charm is played against the square, not against the move that took the Ogre there.
