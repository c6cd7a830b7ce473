format: 1
title:
  it: Nebbia all’ultimo momento
  en: Fog at the last moment
rules: [19]

position:
  phase: throw
  red: {field: {knight: 7}}
  blue: {hand: [fog], field: {ogre: 20}}

steps:
  - throw: [attack, attack, defence, defence]
    expect: {verdict: allowed}
  - say:
      it: Il Blu ha aspettato di vedere i dadi.
      en: Blue waited to see the dice.
    move: knight
    dice: [1, 2]
    then: [{by: blue, play: fog}]
    expect:
      verdict: allowed
      rules: [19]
      red: {field: {knight: 10}, blocked: []}

question:
  ask:
    it: Che ne è del Cavaliere?
    en: What becomes of the Knight?
  choices:
    - say:
        it: Arriva sulla 10, libero
        en: He reaches 10, and is free
      claim: {red: {field: {knight: 10}, blocked: []}}
    - say:
        it: Resta sulla 7, bloccato
        en: He stays on 7, blocked
      claim: {red: {field: {knight: 7}, blocked: [knight]}}
      why:
        it: >-
          «In questo turno» non vuol dire «quando vuoi, in questo turno»: la carta va attivata
          all’inizio del turno avversario, non dopo.
        en: >-
          “This turn” does not mean “whenever you like this turn”: the card must be activated as the
          opponent’s turn begins, not later.
    - say:
        it: Arriva sulla 10, poi è bloccato
        en: He reaches 10, then is blocked
      claim: {red: {field: {knight: 10}, blocked: [knight]}}
      why:
        it: >-
          Giocata in ritardo, la carta non vale per quel che resta del turno: non si attiva affatto.
        en: >-
          Played late, the card does not cover what is left of the turn: it is not activated at all.
