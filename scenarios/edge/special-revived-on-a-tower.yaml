format: 1
title:
  it: Posso riportare in vita uno speciale su una torre?
  en: Can I revive a special on a tower?
story:
  it: >-
    Il Gigante è nella tomba e la torre sulla casella 12 è libera. Il Rosso ha un Miracolo e
    vorrebbe risparmiarsi un po’ di strada.
  en: >-
    The Giant is in the grave and the tower on square 12 is empty. Red has a Miracle and would like
    to save some walking.
rules: [1, 29]
position:
  red: {hand: [miracle], grave: [giant]}
steps:
  - play: miracle
    target: giant
    square: 12
    expect:
      verdict: refused
      rules: [1]
      red: {hand: [miracle], field: {}}
  - play: miracle
    target: giant
    square: 1
    expect:
      verdict: allowed
      rules: [29]
      red: {field: {giant: 1}, grave: [miracle]}
