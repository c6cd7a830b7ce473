format: 1
title:
  it: Una ricerca che non fa mischiare
  en: A search with no shuffle
rules: [16]
cards:
  call: {name: {it: Richiamo, en: Call}, kind: prophecy, text: "Cerca un mercenario speciale nel tuo mazzo e aggiungilo alla tua mano."}
position:
  red: {hand: [call], deck: [squire, giant, knight]}
steps:
  - {play: call, expect: {red: {hand: [giant], deck: [squire, knight]}}}
