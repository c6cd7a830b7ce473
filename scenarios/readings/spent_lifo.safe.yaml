format: 1
title:
  it: Blocca difesa su una Difesa già spesa
  en: Block Defence on a Defence already spent
rules: [32]
readings: {spent_lifo: safe}
position:
  red: {field: {knight: 20}, lifi: {block_defence: 1}}
  blue: {field: {innkeeper: 20}, lifi: {defence: 1}}
steps:
  - attack: innkeeper
    then:
      - {by: blue, use: defence}
      - {use: block_defence, expect: {verdict: refused}}
    expect:
      rules: [32]
      red: {lifi: {block_defence: 1}}
