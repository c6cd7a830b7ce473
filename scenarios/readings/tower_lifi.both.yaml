format: 1
title:
  it: Un lifo Difesa in cima alla torre
  en: A Defence lifo on top of the tower
rules: [7]
readings: {tower_lifi: both}
position:
  red: {field: {squire: 21}}
  blue: {field: {peasant: 21}, lifi: {defence: 1}}
steps:
  - attack: peasant
    with: squire
    then: [{by: blue, use: defence, expect: {verdict: refused}}]
    expect:
      verdict: allowed
      rules: [7]
      red: {field: {squire: 21}}
      blue: {lifi: {defence: 1}}
