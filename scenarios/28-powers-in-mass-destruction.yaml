format: 1
title:
  it: Le ultime volontà
  en: Last wishes
story:
  it: >-
    Molti mercenari hanno un potere che dice «se viene distrutto». Il Rosso sta per metterli alla
    prova, e non uno alla volta.
  en: >-
    Many mercenaries have a power that says “if destroyed”. Red is about to put them to the test,
    and not one at a time.
rules: [28, 17, 2]

cards:
  plague:
    name: {it: Peste, en: Plague}
    kind: prophecy
    art: skull
    text: "destroy all enemy normal mercenaries"
  miser:
    name: {it: Avaro, en: Miser}
    kind: special
    attack: 1
    defence: 2
    art: coin
    text: "if destroyed, discard 2: gain 3 defence lifi"
  firebrand:
    name: {it: Piromane, en: Firebrand}
    kind: normal
    attack: 2
    defence: 1
    art: flame
    text: "destroy all enemy mercenaries"

position:
  red: {hand: [plague, quake], field: {firebrand: 7, gunner: 10}}
  blue: {deck: [shield], field: {punch: 20, peasant: 22, miser: 23}}

steps:
  - say:
      it: >-
        La Peste distrugge tutti i mercenari normali del Blu. Tra loro c’è Pulcinella, che dice «se
        viene distrutto: pesca 1 profezia».
      en: >-
        Plague destroys all of Blue’s normal mercenaries. Among them is Punch, who says “if
        destroyed: draw 1 prophecy”.
    role: plain
    clauses: [28a]
    play: plague
    expect:
      verdict: allowed
      rules: [28]
      blue: {hand: [shield], grave: [punch, peasant]}

  - say:
      it: >-
        Resta l’Avaro, uno speciale. Il Piromane ha il potere «distruggi tutti i mercenari
        avversari»: basta per distruggerlo?
      en: >-
        That leaves the Miser, a special. The Firebrand has the power “destroy all enemy
        mercenaries”: is that enough to destroy him?
    role: border
    clauses: [2d]
    power: firebrand
    expect:
      verdict: allowed
      rules: [2]
      not_rules: [28]
      blue: {field: {miser: 23}, lifi: {}}

  - say:
      it: >-
        Il Terremoto travolge tutti. Il Blu, con una sola carta in mano, conta sull’Avaro: se viene
        distrutto, dà 3 lifi per 2 scarti. Anche il Bombardiere del Rosso ha un ultimo desiderio.
      en: >-
        Quake takes everyone. Blue, holding one card, counts on the Miser: if destroyed, he gives 3
        lifi for 2 discards. Red’s Gunner has a last wish too.
    role: mistake
    clauses: [28a, 28b]
    play: quake
    expect:
      verdict: allowed
      rules: [28, 17]
      red: {field: {}}
      blue: {hand: [], field: {}, lifi: {}}
