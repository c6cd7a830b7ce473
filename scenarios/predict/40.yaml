format: 1
title:
  it: Fulmine di passaggio
  en: A passing Bolt
rules: [40]

position:
  phase: throw
  red: {deck: [bolt, omen, spur], field: {knight: 10}}
  blue: {field: {ogre: 20}}

steps:
  - say:
      it: Il Rosso, a mani vuote, pesca dalle profezie. In cima c’è il Fulmine, e sotto il Presagio.
      en: Red, empty-handed, draws from the prophecies. Bolt is on top, with Omen under it.
    throw: [attack, draw, swap, defence]
    then: [{draw: [prophecy]}]
    expect:
      verdict: allowed
      rules: [40]
      red: {hand: [omen]}

question:
  ask:
    it: Che cosa gli resta in mano?
    en: What is Red left holding?
  choices:
    - say:
        it: Il Presagio
        en: Omen
      claim: {red: {hand: [omen]}}
    - say:
        it: Il Fulmine
        en: Bolt
      claim: {red: {hand: [bolt]}}
      why:
        it: >-
          Il cambio non va a vuoto perché la mano era vuota: prima si pesca, poi si cambia proprio
          quella carta.
        en: >-
          The swap is not lost because the hand was empty: first you draw, then you swap that very
          card.
    - say:
        it: Il Fulmine e il Presagio
        en: Bolt and Omen
      claim: {red: {hand: [bolt, omen]}}
      why:
        it: "Il cambio non è una seconda pescata: la prima carta torna in fondo al mazzo."
        en: "A swap is not a second draw: the first card goes back under the deck."
