format: 1
title:
  it: "Gioco il Patto senza nessuno da sacrificare: lo riprendo?"
  en: "A Pact with nobody to sacrifice: can I take it back?"
story:
  it: Il Rosso cala il Patto e si accorge che il suo unico mercenario è ancora in mano.
  en: Red plays the Pact, then notices that the only mercenary is still in hand.
rules: [17, 10]
position:
  red: {hand: [pact, squire]}
steps:
  - play: pact
    expect:
      verdict: burned
      rules: [10, 17]
      red: {hand: [squire], grave: [pact], lifi: {}}
