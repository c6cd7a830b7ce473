format: 1
title:
  it: Un mercenario bloccato passa per il Portale
  en: A blocked mercenary goes through the Portal
rules: [13]
cards:
  portal: {name: {it: Portale, en: Portal}, kind: prophecy, text: "Sposta un tuo mercenario su una casella a tua scelta."}
position:
  red: {hand: [portal], field: {knight: 7}, blocked: [knight]}
  blue: {traps: {soap: 20}}
steps:
  - {play: portal, target: knight, square: 20, expect: {rules: [13], red: {field: {knight: 16}}}}
