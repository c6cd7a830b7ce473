format: 1
title:
  it: Sulla torre posso usare l’aggressività?
  en: Can I use aggression on a tower?
story:
  it: >-
    Il Cinghiale attacca l’Oste sulla torre, tre contro tre. La sua aggressività è ancora intatta.
  en: >-
    The Boar attacks the Innkeeper on the tower, three against three. Its aggression is still
    unspent.
rules: [7, 23]
position:
  red: {field: {boar: 21}}
  blue: {field: {innkeeper: 21}}
steps:
  - attack: innkeeper
    with: boar
    then:
      - {aggression: boar}
      - {occupy: true}
    expect:
      verdict: allowed
      rules: [7, 23]
      red: {field: {boar: 21}, spent: [boar]}
      blue: {grave: [innkeeper]}
