format: 1
title:
  it: Ogni cosa a suo tempo
  en: Everything in its order
rules: [9]

position:
  red: {field: {gunner: 10, squire: 5}}
  blue: {field: {wolf: 10}}

goal:
  say:
    it: In questo turno sconfiggi il Lupo e porta lo Scudiero alla casella 8.
    en: In this one turn, beat the Wolf and bring your Squire to square 8.
  reach: {red: {field: {squire: 8}}, blue: {grave: [wolf]}}
  dice: [1, 2]
  given: [battle, moving]
  hints:
    - it: >-
        Guarda le fasi in cima al tavolo: quale viene prima?
      en: >-
        Look at the phases above the table: which comes first?
    - it: Prima muovi lo Scudiero, poi attacca con il Bombardiere.
      en: Move the Squire first, then attack with the Gunner.
  wrong:
    - move: {attack: any}
      say:
        it: Le mosse sono giuste, l’ordine no.
        en: The right moves, in the wrong order.

steps:
  - move: squire
    dice: [1, 2]
    expect: {verdict: allowed}
  - attack: wolf
    with: gunner
    expect: {verdict: allowed, red: {field: {gunner: 10, squire: 8}}, blue: {grave: [wolf]}}
