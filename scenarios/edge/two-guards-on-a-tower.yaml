format: 1
title:
  it: "Sulla torre sono in due: basta batterne uno?"
  en: "There are two on the tower: is beating one enough?"
story:
  it: >-
    Il Contadino e il Lupo fanno la guardia alla stessa torre. Arriva il Cavaliere e se la prende
    con il Contadino.
  en: The Peasant and the Wolf guard the same tower. The Knight arrives and picks on the Peasant.
rules: [7, 8]
position:
  red: {field: {knight: 17}}
  blue: {field: {peasant: 21, wolf: 21}}
steps:
  - move: knight
    dice: [2, 2]
    expect:
      verdict: allowed
      rules: [8]
      red: {field: {knight: 21}}
  - attack: peasant
    with: knight
    expect:
      verdict: allowed
      red: {field: {knight: 21}}
      blue: {field: {wolf: 21}}
