format: 1
title:
  it: Sacrificare un Fantasma
  en: Sacrificing a Ghost
rules: [34]

position:
  turn: blue
  red: {field: {knight: 14}}
  blue: {field: {wizard: 25, ghost: 20}}

steps:
  - power: wizard
    target: knight
    pay: [ghost]
    expect:
      verdict: burned
      rules: [34]
      red: {field: {knight: 14}}

question:
  ask:
    it: Che ne è del Cavaliere?
    en: What becomes of the Knight?
  choices:
    - say:
        it: È salvo, e una carta del Blu viene bruciata
        en: He is safe, and a card of Blue’s is burned
      claim: {verdict: burned, red: {field: {knight: 14}}}
    - say:
        it: È salvo, e il Blu non perde niente
        en: He is safe, and Blue loses nothing
      claim: {red: {field: {knight: 14}}, blue: {field: {wizard: 25, ghost: 20}}}
      why:
        it: >-
          Il tentativo non è gratis: se sacrifichi un mercenario protetto, una carta viene bruciata
          automaticamente.
        en: >-
          The attempt is not free: if you sacrifice a protected mercenary, a card is burned
          automatically.
    - say:
        it: È distrutto, e il Fantasma sacrificato
        en: He is destroyed, and the Ghost sacrificed
      claim: {red: {grave: [knight]}, blue: {grave: [ghost]}}
      why:
        it: >-
          La protezione vale anche contro il proprietario: un mercenario protetto non si può
          sacrificare.
        en: "Protection holds against the owner too: a protected mercenary cannot be sacrificed."
    - say:
        it: È distrutto, e il Fantasma resta
        en: He is destroyed, and the Ghost stays
      claim: {red: {grave: [knight]}, blue: {grave: []}}
      why:
        it: >-
          La protezione non regala il costo: se il sacrificio non avviene, il potere non si attiva.
        en: "Protection does not waive the cost: with no sacrifice, the power is not activated."
