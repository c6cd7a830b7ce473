format: 1
title:
  it: Ordine al camposanto
  en: Order in the graveyard
story:
  it: >-
    Le carte usate e i mercenari caduti finiscono nelle tombe. Dopo qualche turno, il camposanto
    comincia ad affollarsi.
  en: >-
    Used cards and fallen mercenaries end up in the graves. After a few turns, the graveyard is
    getting crowded.
rules: [15, 29]

position:
  red: {hand: [bolt, miracle], deck: [omen], grave: [squire]}
  blue: {field: {wolf: 20}, grave: [shield]}

steps:
  - say:
      it: >-
        Il Rosso gioca il Fulmine, che distrugge un mercenario, sul Lupo del Blu. Guarda dove vanno
        a finire le due carte.
      en: >-
        Red plays Bolt, which destroys a mercenary, on Blue’s Wolf. Watch where the two cards end
        up.
    role: plain
    play: bolt
    target: wolf
    expect:
      verdict: allowed
      red: {grave: [squire, bolt]}
      blue: {grave: [shield, wolf]}

  - say:
      it: «Tanto sono carte morte», dice il Rosso, e fa per riunire le tombe in un mucchio solo.
      en: “They are only dead cards,” says Red, reaching out to sweep the graves into a single heap.
    role: mistake
    clauses: [15a]
    mix: graves
    expect:
      verdict: refused
      rules: [15]
      red: {grave: [squire, bolt]}
      blue: {grave: [shield, wolf]}

  - say:
      it: >-
        Il Rosso gioca il Miracolo, «riporta in vita 1 mercenario», e cerca lo Scudiero. Si può
        mettere mano a una tomba per questo?
      en: >-
        Red plays Miracle, “revive 1 mercenary”, and looks for the Squire. May a grave be disturbed
        for that?
    role: border
    clauses: [29b]
    play: miracle
    target: squire
    expect:
      verdict: allowed
      rules: [29]
      not_rules: [15]
      red: {field: {squire: 1}, grave: [bolt, miracle]}
