format: 1
title:
  it: "Mi annulla il Patto: riprendo il sacrificato?"
  en: "My Pact is annulled: do I get the sacrifice back?"
story:
  it: Il Rosso sacrifica lo Scudiero per il Patto. Il Blu lascia fare, poi gioca lo Scongiuro.
  en: Red sacrifices the Squire for the Pact. Blue waits until it is done, then plays the Charm.
rules: [14, 33]
position:
  red: {hand: [pact], field: {squire: 5}}
  blue: {hand: [charm]}
steps:
  - play: pact
    pay: [squire]
    then: [{by: blue, play: charm}]
    expect:
      verdict: annulled
      rules: [14, 33]
      red: {field: {}, grave: [pact, squire], lifi: {}}
