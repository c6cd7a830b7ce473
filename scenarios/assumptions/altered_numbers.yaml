format: 1
title:
  it: Prima il bonus, poi il doppio
  en: First the bonus, then the doubling
rules: [9]
cards:
  fury: {name: {it: Furia, en: Fury}, kind: prophecy, text: "Raddoppia l'attacco di un tuo mercenario fino alla fine del turno."}
position:
  red: {hand: [fury], field: {squire: 8, smith: 2}}
  blue: {field: {dragon: 8}}
steps:
  - {power: smith, target: squire, expect: {verdict: allowed}}
  - {play: fury, target: squire, expect: {verdict: allowed}}
  - {attack: dragon, expect: {blue: {grave: [dragon]}}}
