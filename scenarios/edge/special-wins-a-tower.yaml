format: 1
title:
  it: "Il mio speciale ha vinto sulla torre: può restarci?"
  en: "My special won on a tower: can it stay?"
story:
  it: >-
    Il Contadino presidia la torre sulla casella 21. Il Gigante è a quattro passi e ha una gran
    voglia di menare le mani.
  en: >-
    The Peasant holds the tower on square 21. The Giant is four steps away and spoiling for a fight.
rules: [1, 7]
position:
  red: {field: {giant: 17}}
  blue: {field: {peasant: 21}}
steps:
  - move: giant
    dice: [1, 3]
    expect:
      verdict: allowed
      rules: [1]
      red: {field: {giant: 21}}
  - attack: peasant
    with: giant
    expect:
      verdict: allowed
      rules: [1, 7]
      red: {field: {giant: 22}}
      blue: {grave: [peasant]}
