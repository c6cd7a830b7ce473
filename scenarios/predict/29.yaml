format: 1
title:
  it: Un riscatto da Drago
  en: A Dragon’s ransom
rules: [29]

position:
  turn: blue
  red: {field: {knight: 10}}
  blue: {hand: [ransom], grave: [dragon, wolf]}

steps:
  - say:
      it: Nella tomba del Blu ci sono il Drago e il Lupo. La carta non nomina gli speciali.
      en: The Dragon and the Wolf lie in Blue’s grave. The card does not mention specials.
    play: ransom
    target: dragon
    expect:
      verdict: allowed
      rules: [29]
      blue: {grave: [wolf, ransom]}

question:
  ask:
    it: Chi esce dalla tomba?
    en: Who leaves the grave?
  given:
    reviving:
      it: Supponi che chi è recuperato torni in mano.
      en: Suppose that whoever is recovered goes to the hand.
  choices:
    - say:
        it: Il Drago
        en: The Dragon
      claim: {blue: {grave: [wolf, ransom]}}
    - say:
        it: Il Lupo, al posto del Drago
        en: The Wolf, in the Dragon’s place
      claim: {blue: {grave: [dragon, ransom]}}
      why:
        it: "Non serve che la carta nomini gli speciali: le profezie recuperano anche loro."
        en: "The card need not mention specials: prophecies recover them too."
    - say:
        it: Nessuno, e la carta è sprecata
        en: Nobody, and the card is wasted
      claim: {blue: {grave: [dragon, wolf, ransom]}}
      why:
        it: >-
          Lo speciale resiste alle profezie che lo distruggono in singolo, non a quelle che lo
          recuperano.
        en: >-
          A special withstands prophecies that single it out for destruction, not those that recover
          it.
