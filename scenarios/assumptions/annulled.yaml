format: 1
title:
  it: Un Patto pagato e poi annullato
  en: A Pact paid for, then annulled
rules: [14, 17]
position:
  red: {hand: [pact], field: {squire: 5}}
  blue: {hand: [charm]}
steps:
  - play: pact
    pay: [squire]
    then: [{by: blue, play: charm}]
    expect:
      verdict: annulled
      rules: [14]
      red: {grave: [pact, squire], lifi: {}}
