format: 1
title:
  it: Il Terremoto distrugge anche uno speciale protetto?
  en: Does a Quake destroy even a protected special?
story:
  it: >-
    Il Rosso scatena il Terremoto. In campo ci sono il Drago, Pulcinella e il Fantasma, che si
    protegge da sé.
  en: >-
    Red unleashes the Quake. On the board are the Dragon, Punch and the Ghost, who protects himself.
rules: [34, 2, 14, 28]
position:
  red: {hand: [quake]}
  blue: {deck: [jinx], field: {ghost: 22, dragon: 20, punch: 25}}
steps:
  - play: quake
    expect:
      verdict: allowed
      rules: [2, 14, 28, 34]
      blue: {field: {ghost: 22}, grave: [dragon, punch], hand: [jinx]}
