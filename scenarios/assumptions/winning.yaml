format: 1
title:
  it: Il Cavaliere in fondo al percorso
  en: The Knight at the end of the track
rules: [6]
position:
  red: {field: {knight: 32}}
steps:
  - move: knight
    dice: [1, 2]
    expect:
      verdict: allowed
      winner: red
