format: 1
title:
  it: Permesso, devo passare
  en: Excuse me, coming through
story:
  it: >-
    Quattro mercenari del Rosso, e ognuno trova un nemico sulla sua strada. Nessuno dei quattro ha
    voglia di menare le mani.
  en: >-
    Four of Red’s mercenaries each find an enemy in their way. Not one of them is in the mood for
    a fight.
rules: [6, 7, 8]

position:
  red: {field: {squire: 10, knight: 21, smith: 24, boar: 31}, lifi: {forward: 3}}
  blue: {field: {ogre: 10, peasant: 21, goat: 24, wolf: 32}}

steps:
  - say:
      it: >-
        Sulla 10, una casella qualunque, lo Scudiero si ritrova accanto all’Orco. Tira i dadi e
        prova ad andarsene fischiettando.
      en: >-
        On 10, an ordinary square, the Squire finds himself next to the Ogre. He rolls the dice and
        tries to stroll off, whistling.
    role: plain
    clauses: [6a]
    move: squire
    dice: [1, 2]
    expect:
      verdict: allowed
      rules: [6]
      red: {field: {squire: 13, knight: 21, smith: 24, boar: 31}}

  - say:
      it: >-
        Il Cavaliere vuole fare lo stesso con il Contadino, sulla torre alla 21. Il Rosso spende per
        lui un lifo Avanzamento, che vale un passo.
      en: >-
        The Knight wants to do the same to the Peasant, on the tower at 21. Red spends a Forward
        lifo, worth one step, on him.
    role: mistake
    clauses: [6c]
    use: forward
    target: knight
    expect:
      verdict: refused
      rules: [6, 7]
      red: {lifi: {forward: 3}}

  - say:
      it: Il Fabbro divide con il Caprone la 24, una casella speciale. Tocca a lui provarci.
      en: The Smith shares 24, a special square, with the Goat. It is his turn to try.
    role: border
    clauses: [6d]
    use: forward
    target: smith
    expect:
      verdict: allowed
      rules: [6]
      red: {field: {squire: 13, knight: 21, smith: 25, boar: 31}}

  - say:
      it: >-
        Con un altro Avanzamento il Cinghiale arriva alla 32, la prima casella del Blu, e ci trova
        il Lupo.
      en: Another Forward takes the Boar to 32, Blue’s first square, where he finds the Wolf.
    use: forward
    target: boar
    expect:
      verdict: allowed
      red: {lifi: {forward: 1}}

  - say:
      it: Resta un ultimo Avanzamento. Il Cinghiale può tirare dritto?
      en: One Forward is left. Can the Boar carry straight on?
    role: border
    clauses: [6b]
    use: forward
    target: boar
    expect:
      verdict: refused
      rules: [6]
      winner: null

  - say:
      it: >-
        Il Cavaliere si rassegna e sguaina la spada contro il Contadino. Se vince, gli piacerebbe
        restare a godersi il panorama.
      en: >-
        The Knight sighs and draws his sword on the Peasant. If he wins, he would like to stay and
        enjoy the view.
    role: plain
    clauses: [6c, 7d]
    attack: peasant
    with: knight
    then:
      - {occupy: true}
    expect:
      verdict: allowed
      rules: [7]
      red: {field: {squire: 13, knight: 21, smith: 25, boar: 32}}
      blue: {grave: [peasant]}
