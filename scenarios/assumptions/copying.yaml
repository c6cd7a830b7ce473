format: 1
title:
  it: L’Eco ripete il Patto senza sacrificio
  en: The Echo repeats the Pact with no sacrifice
rules: [17]
cards:
  echo: {name: {it: Eco, en: Echo}, kind: prophecy, text: "Copia l'effetto di una profezia nella tua tomba."}
position:
  red: {hand: [echo], grave: [pact], field: {squire: 2}}
steps:
  - {play: echo, expect: {red: {lifi: {attack: 3}, field: {squire: 2}}}}
