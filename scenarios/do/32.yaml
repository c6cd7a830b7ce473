format: 1
title:
  it: Disarma la guardia
  en: Disarm the guard
rules: [32]

position:
  red: {field: {gunner: 21}, lifi: {block_defence: 1, block_attack: 1}}
  blue: {field: {boar: 21}, lifi: {defence: 1, attack: 1}}

goal:
  say:
    it: Sconfiggi il Cinghiale sulla torre. Se può, Blu spenderà il suo lifo Difesa.
    en: Beat the Boar on the tower. Blue will spend its Defence lifo if it can.
  reach: {blue: {grave: [boar]}}
  answers:
    - {use: defence}
  given: [battle]
  hints:
    - it: Sulla torre combatti senza lifi. Ma prima della battaglia?
      en: On a tower you fight without lifi. But before the battle?
    - it: Usa Blocca difesa, poi attacca.
      en: Use Block Defence, then attack.
  wrong:
    - move: {attack: any}
      say:
        it: Il lifo Difesa di Blu andava tolto di mezzo prima.
        en: Blue’s Defence lifo had to go first.

steps:
  - use: block_defence
    expect: {verdict: allowed, rules: [32]}
  - attack: boar
    with: gunner
    then:
      - {occupy: true}
    expect: {verdict: allowed, blue: {grave: [boar]}}
