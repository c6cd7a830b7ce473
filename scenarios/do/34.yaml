format: 1
title:
  it: Troppo protetto
  en: Too well protected
rules: [34]

position:
  red: {hand: [pact], field: {knight: 13, squire: 10}, protected: [squire]}

goal:
  say:
    it: Ottieni tre lifi Attacco con il Patto.
    en: Gain three Attack lifi with Pact.
  reach: {red: {lifi: {attack: 3}}}
  also:
    - {play: pact, pay: [squire]}
    - {play: pact, pay: [knight]}
  hints:
    - it: >-
        Guarda i segnalini: uno dei due mercenari ha lo scudo della protezione.
      en: >-
        Look at the tokens: one of the two wears the shield of protection.
    - it: Paga con il Cavaliere.
      en: Pay with the Knight.
  wrong:
    - move: {pay: squire}
      say:
        it: Era il più debole, ma anche quello protetto.
        en: It was the weaker one, but also the protected one.

steps:
  - play: pact
    pay: [knight]
    expect: {verdict: allowed, red: {lifi: {attack: 3}}}
