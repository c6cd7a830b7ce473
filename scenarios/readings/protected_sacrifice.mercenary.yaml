format: 1
title:
  it: Un Patto pagato con un mercenario protetto
  en: A Pact paid for with a protected mercenary
rules: [34]
readings: {protected_sacrifice: mercenary}
position:
  red: {hand: [pact], field: {squire: 5}, protected: [squire]}
steps:
  - play: pact
    pay: [squire]
    expect:
      verdict: burned
      rules: [34]
      red: {field: {}, lifi: {}}
