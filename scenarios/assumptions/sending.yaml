format: 1
title:
  it: Bandire uno speciale non è distruggerlo
  en: Banishing a special is not destroying it
rules: [2]
cards:
  exile: {name: {it: Esilio, en: Exile}, kind: prophecy, text: "Bandisci un mercenario."}
position:
  red: {hand: [exile]}
  blue: {field: {dragon: 20}}
steps:
  - {play: exile, target: dragon, expect: {verdict: allowed, blue: {removed: [dragon], grave: []}}}
