format: 1
title:
  it: Veleno per nessuno
  en: Poison for nobody
rules: [10]

position:
  turn: blue
  red: {hand: [knight]}
  blue: {hand: [poison], field: {ogre: 20}}

steps:
  - say:
      it: Il Blu non si è accorto che il Rosso non ha mercenari in campo.
      en: Blue has not noticed that Red has no mercenary on the board.
    play: poison
    expect:
      verdict: burned
      rules: [10]
      blue: {hand: [], grave: [poison], field: {ogre: 20}}

question:
  ask:
    it: Che ne è della carta?
    en: What becomes of the card?
  choices:
    - say:
        it: Finisce nella tomba senza effetto
        en: It goes to the grave with no effect
      claim: {blue: {hand: [], grave: [poison], field: {ogre: 20}}}
    - say:
        it: Il Blu se la riprende in mano
        en: Blue takes it back
      claim: {blue: {hand: [poison]}}
      why:
        it: >-
          Qui una svista si paga: la carta che non c’entra con la situazione non torna in mano,
          viene bruciata.
        en: >-
          Here a slip has a price: a card that does not fit the situation is not taken back, it is
          burned.
    - say:
        it: Resta in gioco, in attesa di un bersaglio
        en: It stays in play, waiting for a target
      claim: {blue: {lasting: {poison: null}}}
      why:
        it: >-
          La carta non aspetta il momento buono: la regola dice che viene bruciata «immediatamente».
        en: >-
          The card does not wait for a better moment: the rule says that it is burned “immediately”.
