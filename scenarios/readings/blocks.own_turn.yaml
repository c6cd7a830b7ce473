format: 1
title:
  it: Un Blocca attacco mentre ci si difende
  en: A Block Attack while defending
rules: [32]
readings: {blocks: own_turn}
position:
  red: {field: {squire: 20}, lifi: {attack: 1}}
  blue: {field: {peasant: 20}, lifi: {block_attack: 1}}
steps:
  - attack: peasant
    with: squire
    then:
      - {use: attack}
      - {by: blue, use: block_attack, expect: {verdict: refused}}
    expect:
      verdict: allowed
      rules: [32]
      blue: {grave: [peasant], lifi: {block_attack: 1}}
