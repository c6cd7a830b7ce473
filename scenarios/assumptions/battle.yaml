format: 1
title:
  it: Il Cavaliere attacca il Contadino
  en: The Knight attacks the Peasant
rules: [9]
position:
  red: {field: {knight: 20}}
  blue: {field: {peasant: 20}}
steps:
  - attack: peasant
    with: knight
    expect:
      verdict: allowed
      red: {field: {knight: 20}}
      blue: {grave: [peasant]}
