format: 1
title:
  it: Giorno di paga
  en: Pay day
story:
  it: >-
    Si è sparsa la voce che il Rosso oggi paga, e i mercenari fanno la fila. Quanti ne può evocare
    in un turno solo?
  en: >-
    Word has got round that Red is paying today, and the mercenaries are queuing up. How many can be
    summoned in one turn?
rules: [18, 8]

cards:
  toll:
    name: {it: Pedaggio, en: Toll}
    kind: prophecy
    art: coin
    text: "any time: opponent summons at most 4"

position:
  red: {hand: [squire, herald, giant, captain], deck: [boar]}
  blue: {hand: [toll]}

steps:
  - say:
      it: >-
        Evocare vuol dire mettere in campo un mercenario dalla mano. Il Rosso comincia dallo
        Scudiero.
      en: To summon is to put a mercenary from your hand on the board. Red starts with the Squire.
    summon: squire
    expect:
      verdict: allowed
      red: {field: {squire: 1}}

  - say:
      it: >-
        Subito dietro c’è l’Araldo, che entrando fa pescare un altro mercenario. Sarebbe la seconda
        evocazione del turno.
      en: >-
        Right behind him is the Herald, whose arrival draws another mercenary. This would be the
        turn’s second summon.
    role: plain
    clauses: [18a]
    summon: herald
    expect:
      verdict: allowed
      rules: [18]
      red: {hand: [giant, captain, boar]}

  - say:
      it: Il terzo della fila è il Gigante, un mercenario speciale.
      en: Third in the queue is the Giant, a special mercenary.
    role: plain
    clauses: [18b]
    summon: giant
    expect:
      verdict: allowed
      rules: [18]
      red: {hand: [captain, boar]}

  - say:
      it: >-
        «Di speciali, uno per turno!» sostiene il Blu. Il Rosso chiama lo stesso il Condottiero,
        speciale anche lui.
      en: >-
        “Only one special a turn!” claims Blue. Red calls up the Captain, another special, all the
        same.
    role: mistake
    clauses: [18b]
    summon: captain
    expect:
      verdict: allowed
      rules: [18]
      red: {field: {squire: 1, herald: 1, giant: 1, captain: 1}}

  - say:
      it: >-
        Il Blu ne ha abbastanza e gioca il Pedaggio: «in qualsiasi momento: l’avversario evoca al
        massimo 4».
      en: >-
        Blue has seen enough and plays Toll: “any time: opponent summons at most 4”.
    by: blue
    play: toll
    expect:
      verdict: allowed
      blue: {hand: []}

  - say:
      it: In fila resta solo il Cinghiale, il quinto. Entra anche lui?
      en: Only the Boar is left in the queue, and he is the fifth. Does he get in too?
    role: border
    clauses: [18c]
    summon: boar
    expect:
      verdict: refused
      rules: [18]
      red: {hand: [boar]}
