format: 1
title: A mercenary that is returned to hand is not destroyed, and its aggression stays spent
rules: [23]
cards:
  giant: {kind: special, attack: 5, defence: 5, aggression: 2, text: "if destroyed: draw 1 prophecy"}
  phoenix: {kind: normal, attack: 1, defence: 1, text: "Se viene distrutto, rimanda questo mercenario in mano."}
  gale: {kind: prophecy, text: "Rimanda in mano un mercenario avversario."}
  bolt: {kind: prophecy, text: "destroy 1 mercenary"}
position:
  red: {hand: [gale, bolt]}
  blue: {deck: [omen], field: {giant: 20, phoenix: 22}, spent: [giant], protected: [giant]}
steps:
  - play: gale
    target: giant
    expect:
      verdict: allowed
      rules: [23]
      blue: {hand: [giant], deck: [omen], field: {phoenix: 22}, grave: [], spent: [giant], protected: []}
  - play: bolt
    target: phoenix
    expect: {blue: {hand: [giant, phoenix], field: {}, grave: []}}
