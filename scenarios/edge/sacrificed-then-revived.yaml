format: 1
title:
  it: "Lo sacrifico e lo riporto in vita: torna l’aggressività?"
  en: "I sacrifice it and revive it: is its aggression back?"
story:
  it: >-
    Il Cinghiale ha già usato l’aggressività. Il Rosso ha un piano: prima il Patto, poi il Miracolo.
  en: "The Boar has already used its aggression. Red has a plan: first the Pact, then the Miracle."
rules: [23, 33]
position:
  red: {hand: [pact, miracle], field: {boar: 10}, spent: [boar]}
steps:
  - play: pact
    pay: [boar]
    expect:
      verdict: allowed
      rules: [33]
      red: {grave: [pact, boar]}
  - play: miracle
    target: boar
    expect:
      verdict: allowed
      rules: [23, 33]
      red: {field: {boar: 1}, spent: [boar]}
