format: 1
title:
  it: Un lifo Attacco per riprendersi la propria torre
  en: An Attack lifo to win back your own tower
rules: [7, 6]
position:
  red: {field: {squire: 6}, lifi: {attack: 1}}
  blue: {field: {peasant: 6}}
steps:
  - attack: peasant
    with: squire
    then: [{use: attack, expect: {verdict: refused}}]
    expect:
      verdict: allowed
      red: {lifi: {attack: 1}}
      blue: {field: {peasant: 6}}
