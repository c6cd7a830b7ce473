format: 1
title:
  it: Uno Stendardo tenuto nascosto
  en: A Banner kept hidden
rules: [12]
readings: {hidden_card: grave}
position:
  red: {hand: [banner]}
steps:
  - play: banner
    hidden: true
    expect:
      verdict: burned
      rules: [12]
      red: {grave: [banner], removed: []}
