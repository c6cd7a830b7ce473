format: 1
title:
  it: Manda avanti lo Scudiero
  en: Send the Squire first
rules: [3]

position:
  red: {field: {knight: 14, squire: 14}, lifi: {forward: 3}}

goal:
  say:
    it: >-
      Porta il Cavaliere alla casella 16. Attenzione: la 15 blocca chi ci finisce sopra.
    en: >-
      Bring the Knight to square 16. Beware: square 15 blocks whoever lands on it.
  reach: {red: {field: {knight: 16}}}
  given: [kept_lifi, landing, blocking]
  hints:
    - it: Quante volte può scattare la casella 15 in un turno?
      en: How many times can square 15 go off in one turn?
    - it: Falla scattare con lo Scudiero, poi fai passare il Cavaliere.
      en: Set it off with the Squire, then walk the Knight through.
  wrong:
    - move: {use: forward, target: knight}
      say:
        it: La casella è scattata sul mercenario sbagliato.
        en: The square went off under the wrong mercenary.

steps:
  - use: forward
    target: squire
    expect: {verdict: allowed}
  - use: forward
    target: knight
    expect: {verdict: allowed, rules: [3]}
  - use: forward
    target: knight
    expect: {verdict: allowed, red: {field: {knight: 16, squire: 15}}}
