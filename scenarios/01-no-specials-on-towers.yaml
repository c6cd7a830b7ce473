format: 1
title:
  it: Una torre per il Gigante
  en: A tower for the Giant
story:
  it: >-
    Il Gigante e il Condottiero sono mercenari speciali, i pezzi grossi della compagnia. E i pezzi
    grossi vogliono la camera con vista.
  en: >-
    The Giant and the Captain are special mercenaries, the big names of the company. And big names
    want a room with a view.
rules: [1, 7]

position:
  red: {hand: [captain, squire], field: {giant: 17}}
  blue: {field: {peasant: 21}}

steps:
  - say:
      it: La torre del Rosso alla casella 6 è libera. Il Rosso vuole evocarci il Condottiero.
      en: Red’s tower on square 6 is empty. Red wants to summon the Captain onto it.
    role: plain
    clauses: [1a]
    summon: captain
    square: 6
    expect:
      verdict: refused
      rules: [1]
      red: {hand: [captain, squire]}

  - say:
      it: Sulla stessa torre il Rosso prova a evocare lo Scudiero, un mercenario normale.
      en: Red tries the same tower with the Squire, a normal mercenary.
    role: border
    summon: squire
    square: 6
    expect:
      verdict: allowed
      not_rules: [1]
      red: {field: {giant: 17, squire: 6}}

  - say:
      it: >-
        E arrivandoci a piedi? Mettiamo che i dadi diano 4 e 6: il Gigante finirebbe sulla torre
        vuota alla 27.
      en: >-
        What about walking there? Suppose the dice show 4 and 6: the Giant would land on the empty
        tower at 27.
    role: mistake
    clauses: [1a]
    move: giant
    dice: [4, 6]
    expect:
      verdict: refused
      rules: [1]
      red: {field: {giant: 17, squire: 6}}

  - say:
      it: >-
        Mettiamo invece che diano 1 e 3. Il Gigante finirebbe sulla torre alla 21, difesa dal
        Contadino: cambia qualcosa?
      en: >-
        Suppose they show 1 and 3 instead. The Giant would land on the tower at 21, held by the
        Peasant: does that change anything?
    role: border
    move: giant
    dice: [1, 3]
    expect:
      verdict: allowed
      rules: [1, 7]
      red: {field: {giant: 21, squire: 6}}

  - say:
      it: Il Gigante attacca il Contadino. Se vince, la torre sarà sua?
      en: The Giant attacks the Peasant. If he wins, is the tower his?
    role: border
    clauses: [1a]
    attack: peasant
    with: giant
    expect:
      verdict: allowed
      rules: [1]
      red: {field: {giant: 22, squire: 6}}
      blue: {grave: [peasant]}
