format: 1
title:
  it: Giocare una carta che è ancora nel mazzo
  en: Playing a card that is still in the deck
rules: [15, 16]
position:
  red: {deck: [omen]}
steps:
  - play: omen
    expect:
      verdict: refused
      red: {deck: [omen], grave: []}
