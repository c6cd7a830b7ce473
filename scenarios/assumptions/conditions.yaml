format: 1
title:
  it: Una profezia giocata senza la sua condizione
  en: A prophecy played without its condition
rules: [10]
cards:
  hope: {name: {it: Ultima speranza, en: Last Hope}, kind: prophecy, text: "Attivabile solo se hai meno mercenari dell'avversario: riporta in vita un mercenario."}
position:
  red: {hand: [hope], field: {squire: 2}, grave: [knight]}
  blue: {field: {ogre: 22}}
steps:
  - {play: hope, expect: {verdict: burned, rules: [10], red: {grave: [knight, hope]}}}
