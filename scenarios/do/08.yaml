format: 1
title:
  it: C’è posto per tutti
  en: Room for everyone
rules: [8]

position:
  red: {field: {knight: 7, squire: 10}, lifi: {forward: 1}}
  blue: {field: {ogre: 11}}

goal:
  say:
    it: Riunisci il Cavaliere e lo Scudiero alla casella 11, dove c’è già l’Orco.
    en: Bring the Knight and the Squire together on square 11, where the Ogre already stands.
  reach: {red: {field: {knight: 11, squire: 11}}, blue: {field: {ogre: 11}}}
  dice: [1, 3]
  given: [kept_lifi, moving]
  hints:
    - it: A uno servono quattro passi, all’altro uno solo.
      en: One of them needs four steps, the other just one.
    - it: I dadi al Cavaliere, il lifo Avanzamento allo Scudiero.
      en: Give the dice to the Knight, and the Forward lifo to the Squire.
  wrong:
    - move: {move: squire}
      say:
        it: >-
          Conta le caselle: a chi servono quattro passi?
        en: >-
          Count the squares: who needs four steps?

steps:
  - move: knight
    dice: [1, 3]
    expect: {verdict: allowed, rules: [8]}
  - use: forward
    target: squire
    expect:
      verdict: allowed
      rules: [8]
      red: {field: {knight: 11, squire: 11}}
      blue: {field: {ogre: 11}}
