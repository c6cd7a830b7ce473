format: 1
title:
  it: Le ultime volontà
  en: Last wishes
story:
  it: >-
    Molti mercenari hanno un potere che dice «se viene distrutto». Rosso sta per metterli alla
    prova, e non uno alla volta.
  en: >-
    Many mercenaries have a power that says “if destroyed”. Red is about to put them to the test,
    and not one at a time.
rules: [28, 17, 2]

cards:
  firebrand:
    name: {it: Piromane, en: Firebrand}
    kind: normal
    attack: 2
    defence: 1
    art: flame
    text: "destroy all enemy mercenaries"
  miser:
    name: {it: Avaro, en: Miser}
    kind: normal
    attack: 1
    defence: 2
    art: coin
    text: "if destroyed, discard 2: gain 3 defence lifi"
  basilisk:
    name: {it: Basilisco, en: Basilisk}
    kind: special
    attack: 5
    defence: 4
    art: eye
    text: "if destroyed: gain 1 attack lifo"

position:
  red: {hand: [bolt, quake], deck: [omen], field: {firebrand: 7, gunner: 10}}
  blue: {deck: [shield], field: {punch: 20, miser: 23, basilisk: 26}}

steps:
  - say:
      it: >-
        Per cominciare, un bersaglio solo. Fulmine colpisce Pulcinella, che dice «se viene
        distrutto: pesca 1 profezia».
      en: >-
        A single target, to begin with. Bolt strikes Punch, who says “if destroyed: draw 1
        prophecy”.
    role: border
    play: bolt
    target: punch
    expect:
      verdict: allowed
      not_rules: [28]
      blue: {hand: [shield], grave: [punch]}

  - say:
      it: >-
        Il Piromane ha il potere «distruggi tutti i mercenari avversari». Blu, con una carta in
        mano, conta sull’Avaro: se viene distrutto, dà 3 lifi per 2 scarti.
      en: >-
        The Firebrand has the power “destroy all enemy mercenaries”. Blue, holding one card, counts
        on the Miser: if destroyed, he gives 3 lifi for 2 discards.
    role: mistake
    clauses: [28b, 2d]
    power: firebrand
    expect:
      verdict: allowed
      rules: [28, 17, 2]
      blue: {hand: [shield], field: {basilisk: 26}, lifi: {}}

  - say:
      it: >-
        Terremoto: «distruggi tutti i mercenari». Se distrutti, il Bombardiere di Rosso fa scartare
        l’avversario e il Basilisco di Blu dà un lifo: a chi tocca?
      en: >-
        Quake: “destroy all mercenaries”. If destroyed, Red’s Gunner makes the opponent discard and
        Blue’s Basilisk gives a lifo: who gets his wish?
    role: plain
    clauses: [28a]
    play: quake
    expect:
      verdict: allowed
      rules: [28]
      red: {field: {}}
      blue: {hand: [], field: {}, lifi: {attack: 1}}
