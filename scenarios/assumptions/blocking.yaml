format: 1
title:
  it: Un mercenario bloccato prova ad attaccare
  en: A blocked mercenary tries to attack
rules: [9]
position:
  red: {field: {knight: 20}, blocked: [knight]}
  blue: {field: {peasant: 20}}
steps:
  - attack: peasant
    with: knight
    expect:
      verdict: refused
      blue: {field: {peasant: 20}}
