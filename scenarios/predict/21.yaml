format: 1
title:
  it: La corazza e la carta bollata
  en: Armour and red tape
rules: [21]

position:
  turn: blue
  red: {hand: [armour], field: {knight: 14}}
  blue: {hand: [poison, peasant], field: {notary: 25}}

steps:
  - play: poison
    target: knight
    then: [{by: red, play: armour, target: knight}, {power: notary, against: armour, pay: [peasant]}]
    expect:
      verdict: allowed
      rules: [21]
      red: {grave: [armour, knight]}

question:
  ask:
    it: Chi la spunta?
    en: Who comes out on top?
  choices:
    - say:
        it: "Il Notaio: il Cavaliere è distrutto"
        en: "The Notary: the Knight is destroyed"
      claim: {red: {grave: [armour, knight]}}
    - say:
        it: "La Corazza: il Cavaliere è protetto"
        en: "Armour: the Knight is protected"
      claim: {red: {field: {knight: 14}, protected: [knight]}}
      why:
        it: "Non vince chi arriva prima, né chi difende: nello scontro vince sempre l’annulla."
        en: >-
          It is not the first to be played that wins, nor the one that defends: in a clash the annul
          always wins.
    - say:
        it: "Nessuno: salta tutto, anche il Veleno"
        en: "Nobody: it is all annulled, Poison too"
      claim: {verdict: annulled}
      why:
        it: "L’annulla non fa piazza pulita: ferma la carta contro cui è usato, qui la Corazza."
        en: >-
          An annul does not wipe the slate: it stops the card that it is used against, here Armour.
