format: 1
title:
  it: Un Patto senza nessuno da sacrificare
  en: A Pact with nobody to sacrifice
rules: [17, 10]
readings: {unpaid_card: refused}
position:
  red: {hand: [pact]}
steps:
  - play: pact
    expect:
      verdict: refused
      rules: [17]
      red: {hand: [pact], grave: []}
