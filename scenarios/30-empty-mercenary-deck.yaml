format: 1
title:
  it: Finite le reclute
  en: No more recruits
story:
  it: >-
    Il Rosso ha arruolato mezzo mondo, e il suo mazzo dei mercenari è vuoto. Il Blu sta già
    stappando il vino.
  en: >-
    Red has hired half the world, and the mercenary deck is empty. Blue is already uncorking the
    wine.
rules: [30, 29]

cards:
  levy:
    name: {it: Leva, en: Levy}
    kind: prophecy
    art: banner
    text: "draw 1 mercenary"

position:
  red: {hand: [levy, pact, herald, miracle], deck: [omen], field: {knight: 7, boar: 10}}
  blue: {field: {ogre: 25}}

steps:
  - say:
      it: >-
        Il Rosso gioca la Leva: «pesca 1 mercenario». «Non puoi pescare: ho vinto!» esulta il Blu.
      en: >-
        Red plays Levy: “draw 1 mercenary”. “You cannot draw, so I win!” crows Blue.
    role: mistake
    clauses: [30a]
    play: levy
    expect:
      verdict: allowed
      rules: [30]
      winner: null

  - say:
      it: Il Rosso gioca il Patto e sacrifica il Cinghiale, che finisce nella tomba.
      en: Red plays Pact and sacrifices the Boar, who goes to the grave.
    play: pact
    pay: [boar]
    expect:
      verdict: allowed
      red: {field: {knight: 7}}

  - say:
      it: >-
        Il Rosso evoca l’Araldo, che entrando in campo fa pescare un mercenario. A mazzo finito, può
        pescare il Cinghiale dalla tomba?
      en: >-
        Red summons the Herald, whose arrival draws a mercenary. With the deck gone, may Red draw
        the Boar from the grave?
    role: border
    clauses: [30a]
    summon: herald
    expect:
      verdict: allowed
      rules: [30]
      winner: null
      red: {hand: [miracle]}

  - say:
      it: >-
        Nella tomba del Rosso c’è il Cinghiale, e in mano il Miracolo: «riporta in vita 1
        mercenario». Funziona anche a mazzo finito?
      en: >-
        Red has the Boar in the grave and Miracle in hand: “revive 1 mercenary”. Does it work with
        the deck gone?
    role: border
    clauses: [30c]
    play: miracle
    target: boar
    expect:
      verdict: allowed
      rules: [29]
      red: {field: {knight: 7, herald: 1, boar: 1}}

  - say:
      it: Il Cavaliere era già per strada. Il Rosso tira i dadi e prova a farlo avanzare.
      en: The Knight was already on the road. Red rolls the dice and tries to move him on.
    role: plain
    clauses: [30b]
    move: knight
    dice: [1, 3]
    expect:
      verdict: allowed
      winner: null
      red: {field: {knight: 11, herald: 1, boar: 1}}
