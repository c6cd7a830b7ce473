format: 1
title:
  it: Un patto con la miccia
  en: A pact with a fuse
rules: [33]

position:
  red: {hand: [pact], field: {gunner: 10}}
  blue: {hand: [shield], field: {ogre: 20}}

steps:
  - say:
      it: Il Rosso spera di prendere due piccioni con una fava.
      en: Red hopes to kill two birds with one stone.
    play: pact
    pay: [gunner]
    expect:
      verdict: allowed
      rules: [33]
      red: {lifi: {attack: 3}}
      blue: {hand: [shield]}

question:
  ask:
    it: Che cosa ottiene?
    en: What does Red get?
  choices:
    - say:
        it: I 3 lifi, e basta
        en: The 3 lifi, and nothing else
      claim: {red: {lifi: {attack: 3}}, blue: {hand: [shield]}}
    - say:
        it: I 3 lifi, e il Blu scarta
        en: The 3 lifi, and Blue discards
      claim: {red: {lifi: {attack: 3}}, blue: {hand: []}}
      why:
        it: "La tomba è la stessa, la parola no: un mercenario sacrificato non è stato distrutto."
        en: >-
          The grave is the same but the word is not: a mercenary that is sacrificed has not been
          destroyed.
    - say:
        it: "Niente: non può eliminare un suo mercenario"
        en: "Nothing: Red cannot do away with a red mercenary"
      claim: {red: {lifi: {}, field: {gunner: 10}}}
      why:
        it: "Il sacrificio è proprio questo: lo fai tu, di tua mano."
        en: "That is just what a sacrifice is: you do it yourself."
