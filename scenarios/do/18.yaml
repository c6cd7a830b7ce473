format: 1
title:
  it: Tutti in campo
  en: All aboard
rules: [18]

position:
  red: {hand: [herald, squire], deck: [giant]}

goal:
  say:
    it: Metti in campo tre mercenari prima di chiudere il turno.
    en: Put three mercenaries on the board before you end your turn.
  reach: {red: {in_play: [herald, squire, giant]}}
  fixed: [summon_cost]
  given: [summoning]
  hints:
    - it: In mano ne hai due, ma leggi che cosa fa l’Araldo.
      en: You hold only two, but read what the Herald does.
    - it: Evoca l’Araldo, lo Scudiero e il Gigante che hai pescato.
      en: Summon the Herald, the Squire, and the Giant that you draw.
  wrong:
    - move: {end_turn: any}
      say:
        it: Perché fermarsi? Nessuno ti ha posto un limite.
        en: Why stop? Nobody has set you a limit.

steps:
  - summon: herald
    expect: {verdict: allowed}
  - summon: squire
    expect: {verdict: allowed, rules: [18]}
  - summon: giant
    expect: {verdict: allowed, rules: [18], red: {field: {herald: 1, squire: 1, giant: 1}}}
