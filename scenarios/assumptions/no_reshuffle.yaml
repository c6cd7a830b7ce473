format: 1
title:
  it: Un Presagio a mazzo finito
  en: An Omen with an empty deck
rules: [30]
position:
  red: {hand: [omen], grave: [bolt]}
steps:
  - play: omen
    expect:
      verdict: allowed
      red: {hand: [], deck: [], grave: [bolt, omen]}
