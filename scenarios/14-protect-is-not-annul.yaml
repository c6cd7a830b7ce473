format: 1
title:
  it: Tuoni sull’Orco
  en: Thunder over the Ogre
story:
  it: >-
    Sul villaggio del Blu si addensa un temporale, e lo manda il Rosso. Meglio uno scudo o uno
    scongiuro?
  en: >-
    A storm is gathering over Blue’s village, and Red sent it. Which is better, a shield or a charm?
rules: [14, 34, 4]

cards:
  thunder:
    name: {it: Saetta, en: Thunderclap}
    kind: prophecy
    art: bolt
    text: "destroy 1 mercenary, then draw 1 prophecy"

position:
  red: {hand: [bolt], deck: [thunder, omen], field: {knight: 13}}
  blue: {hand: [shield, charm, poison], field: {ogre: 20, notary: 23}}

steps:
  - say:
      it: >-
        Il Rosso scaglia il Fulmine sull’Orco: «distruggi 1 mercenario, poi pesca 1 profezia». Il
        Blu risponde con lo Scudo, che protegge: che ne sarà dell’Orco, e della pescata?
      en: >-
        Red hurls Bolt at the Ogre: “destroy 1 mercenary, then draw 1 prophecy”. Blue answers with
        Shield, which protects: what becomes of the Ogre, and of the draw?
    role: plain
    clauses: [14a, 14c, 14d, 14e]
    play: bolt
    target: ogre
    then:
      - {by: blue, play: shield, target: ogre}
    expect:
      verdict: allowed
      rules: [14, 34]
      red: {hand: [thunder], grave: [bolt]}
      blue: {field: {ogre: 20, notary: 23}, grave: [shield]}

  - say:
      it: >-
        Il Rosso ci riprova sul Notaio con la Saetta, identica al Fulmine: male che vada, pensa,
        pescherà ancora. Stavolta il Blu risponde con lo Scongiuro, che dice «annulla».
      en: >-
        Red tries the Notary with Thunderclap, Bolt’s twin, counting on another draw at the very
        least. This time Blue answers with Charm, which says “annul”.
    role: mistake
    clauses: [14a, 14f]
    play: thunder
    target: notary
    then:
      - {by: blue, play: charm}
    expect:
      verdict: annulled
      rules: [14]
      red: {hand: [], deck: [omen], grave: [bolt, thunder]}
      blue: {field: {ogre: 20, notary: 23}}

  - say:
      it: >-
        Finiti i fulmini, il Rosso tira i dadi e muove il Cavaliere. Il Notaio ha il potere «scarta
        1: annulla», ma una mossa non è una carta: può fermarla?
      en: >-
        Out of lightning, Red rolls the dice and moves the Knight. The Notary has the power “discard
        1: annul”, but a move is not a card: can he stop it?
    role: border
    clauses: [14b]
    move: knight
    dice: [1, 3]
    then:
      - {by: blue, power: notary, pay: [poison]}
    expect:
      verdict: annulled
      rules: [14]
      red: {field: {knight: 13}}
      blue: {hand: []}
