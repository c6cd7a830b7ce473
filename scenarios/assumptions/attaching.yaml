format: 1
title:
  it: La Spada cade con chi la porta
  en: The Sword falls with its bearer
rules: [12]
cards:
  sword: {name: {it: Spada, en: Sword}, kind: prophecy, text: "Assegna questa carta a un tuo mercenario: ha +2 attacco finché resta in gioco."}
position:
  red: {hand: [sword, quake], field: {squire: 7}}
steps:
  - {play: sword, target: squire, expect: {rules: [12], red: {attached: {sword: squire}}}}
  - {play: quake, expect: {red: {lasting: {}, grave: [squire, quake, sword]}}}
