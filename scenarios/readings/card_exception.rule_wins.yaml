format: 1
title:
  it: L’Elisir non ridà l’aggressività
  en: The Elixir does not give aggression back
rules: [23]
readings: {card_exception: rule_wins}
cards:
  elixir: {name: {it: Elisir, en: Elixir}, kind: prophecy, text: "Rigenera l'aggressività di un tuo mercenario."}
position:
  red: {hand: [elixir], field: {knight: 7}, spent: [knight]}
steps:
  - {play: elixir, target: knight, expect: {verdict: allowed, rules: [23], red: {spent: [knight]}}}
