format: 1
title:
  it: Copia conforme
  en: A true copy
rules: [35]

position:
  turn: blue
  phase: throw
  red: {field: {knight: 10}}
  blue: {field: {ogre: 20}}

steps:
  - say:
      it: La faccia uscita più volte è Attacco, ma al Blu serve altro.
      en: Attack came up most often, but Blue needs something else.
    throw: [attack, back, copy, attack]
    then: [{copy: back}]
    expect:
      verdict: allowed
      rules: [35]
      blue: {lifi: {attack: 2, back: 2}}

question:
  ask:
    it: Che cosa segna il Blu in tabella?
    en: What goes in Blue’s lifi table?
  choices:
    - say:
        it: "2 Attacco e 2 Indietro"
        en: "2 Attack and 2 Back"
      claim: {blue: {lifi: {attack: 2, back: 2}}}
    - say:
        it: "3 Attacco e 1 Indietro"
        en: "3 Attack and 1 Back"
      claim: {blue: {lifi: {attack: 3, back: 1}}}
      why:
        it: "Il Copiatore non segue la maggioranza: copia il lifo che scegli tu tra quelli usciti."
        en: >-
          Copy does not follow the majority: it copies whichever lifo you choose among those that
          came up.
    - say:
        it: "4 Attacco e 2 Indietro"
        en: "4 Attack and 2 Back"
      claim: {blue: {lifi: {attack: 4, back: 2}}}
      why:
        it: Il Copiatore copia un solo lifo, non tutto il lancio.
        en: Copy copies one lifo, not the whole throw.
    - say:
        it: "2 Attacco e 1 Indietro"
        en: "2 Attack and 1 Back"
      claim: {blue: {lifi: {attack: 2, back: 1}}}
      why:
        it: "La copia non prende il posto dell’originale: valgono tutti e due."
        en: "The copy does not take the original’s place: both count."
