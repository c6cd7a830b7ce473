format: 1
title:
  it: "Sulla torre niente lifi: e le profezie?"
  en: "No lifi on a tower: what about prophecies?"
story:
  it: >-
    Il Cavaliere assalta la torre difesa dal Lupo. Il Rosso cerca un lifo Attacco, il Blu la
    Polenta.
  en: >-
    The Knight storms the tower held by the Wolf. Red reaches for an Attack lifo, Blue for the
    Polenta.
rules: [7, 4]
position:
  red: {field: {knight: 21}, lifi: {attack: 1}}
  blue: {hand: [polenta], field: {wolf: 21}}
steps:
  - attack: wolf
    with: knight
    then:
      - {use: attack, expect: {verdict: refused}}
      - {by: blue, play: polenta, target: wolf, expect: {verdict: allowed}}
    expect:
      verdict: allowed
      rules: [4, 7]
      red: {field: {knight: 21}, lifi: {attack: 1}}
      blue: {field: {wolf: 21}}
