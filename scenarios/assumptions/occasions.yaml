format: 1
title:
  it: La Vendetta si gioca nel suo momento
  en: Revenge is played at its moment
rules: [4]
cards:
  revenge: {name: {it: Vendetta, en: Revenge}, kind: prophecy, text: "Attiva solo quando un tuo mercenario viene distrutto in battaglia. Distruggi un mercenario avversario."}
position:
  red: {field: {knight: 8}}
  blue: {hand: [revenge], field: {peasant: 8}}
steps:
  - {attack: peasant, then: [{by: blue, play: revenge}], expect: {red: {grave: [knight]}}}
