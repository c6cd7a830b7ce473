format: 1
title:
  it: Una Fenice che non trova pace
  en: A Phoenix that finds no rest
rules: [28]
cards:
  phoenix:
    name: {it: Fenice, en: Phoenix}
    kind: normal
    attack: 1
    defence: 1
    text: "if destroyed: revive 1 mercenary, then destroy all own mercenaries"
    art: bird
position:
  red: {hand: [quake], field: {phoenix: 5}}
steps:
  - play: quake
    expect:
      verdict: allowed
      turn: red
      phase: play
      winner: null
