format: 1
title:
  it: Cercasi volontario
  en: Volunteer wanted
story:
  it: >-
    Lo Stregone del Blu distrugge un nemico in cambio di un sacrificio. Al villaggio, di colpo,
    hanno tutti un impegno.
  en: >-
    Blue’s Wizard will destroy an enemy in return for a sacrifice. Suddenly everyone in the village
    is busy.
rules: [33, 2]

position:
  turn: blue
  red: {field: {squire: 10, giant: 13}}
  blue: {hand: [betrayal, peasant], deck: [shield], field: {wizard: 25, punch: 23}}

steps:
  - say:
      it: >-
        Il Blu ha un’idea: sacrificare il Gigante del Rosso per distruggere lo Scudiero. Due
        piccioni con una fava.
      en: >-
        Blue has an idea: sacrifice Red’s Giant to destroy the Squire. Two birds with one stone.
    role: mistake
    clauses: [33b]
    power: wizard
    target: squire
    pay: [giant]
    expect:
      verdict: refused
      rules: [33]
      red: {field: {squire: 10, giant: 13}}

  - say:
      it: >-
        Allora tocca a Pulcinella, che dice «se viene distrutto: pesca 1 profezia». Il Blu lo
        sacrifica: pescherà?
      en: >-
        It will have to be Punch, who says “if destroyed: draw 1 prophecy”. Blue sacrifices him:
        will there be a draw?
    role: plain
    clauses: [33a, 33b]
    power: wizard
    target: squire
    pay: [punch]
    expect:
      verdict: allowed
      rules: [33]
      red: {grave: [squire]}
      blue: {hand: [betrayal, peasant], deck: [shield], grave: [punch]}

  - say:
      it: >-
        Il Blu gioca il Tradimento: «l’avversario sacrifica 1». Al Rosso resta solo il Gigante, uno
        speciale, che quasi niente riesce a distruggere.
      en: >-
        Blue plays Betrayal: “opponent sacrifices 1”. Red has only the Giant left, a special, whom
        hardly anything can destroy.
    role: border
    clauses: [33a, 33b]
    play: betrayal
    pay: [peasant]
    expect:
      verdict: allowed
      rules: [33]
      red: {field: {}, grave: [squire, giant]}
