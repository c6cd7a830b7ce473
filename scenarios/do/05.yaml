format: 1
title:
  it: Uno scarto che rende
  en: A discard that pays
rules: [5]

position:
  phase: throw
  red: {hand: [armour, omen, polenta], deck: [veto]}

goal:
  say:
    it: È uscito Scarta carte. Scarta in modo da guadagnarci un lifo Difesa.
    en: Discard has come up. Discard so as to gain a Defence lifo.
  reach: {red: {lifi: {defence: 1}}}
  faces: [attack, attack, forward, discard]
  given: [lifi]
  hints:
    - it: Cerca la carta che parla del proprio scarto.
      en: Look for the card that speaks of being discarded.
    - it: Scarta la Polenta.
      en: Discard Polenta.
  wrong:
    - move: {discard: any}
      say:
        it: >-
          Rileggi la carta che hai scartato: dice qualcosa sullo scarto?
        en: >-
          Read the card that you discarded: does it say anything about discarding?

steps:
  - throw: [attack, attack, forward, discard]
    then:
      - {discard: [polenta]}
    expect: {verdict: allowed, rules: [5], red: {lifi: {attack: 2, defence: 1, forward: 1}}}
