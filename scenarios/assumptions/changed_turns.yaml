format: 1
title:
  it: Un turno perso senza moneta
  en: A turn lost with no toss
rules: [25]
cards:
  sleep: {name: {it: Sonno, en: Sleep}, kind: prophecy, text: "L'avversario salta il suo prossimo turno."}
position:
  red: {hand: [sleep]}
steps:
  - {play: sleep, expect: {verdict: allowed}}
  - {end_turn: true, expect: {turn: red, phase: throw}}
