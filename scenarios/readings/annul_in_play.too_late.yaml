format: 1
title:
  it: Scongiuro contro uno Stendardo già in gioco
  en: Charm against a Banner already in play
rules: [14, 12]
readings: {annul_in_play: too_late}
position:
  turn: blue
  red: {lasting: {banner: 2}}
  blue: {hand: [charm]}
steps:
  - play: charm
    against: banner
    expect:
      verdict: burned
      rules: [14, 10]
      red: {lasting: {banner: 2}}
