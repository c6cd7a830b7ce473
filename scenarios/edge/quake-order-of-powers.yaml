format: 1
title:
  it: "Terremoto: mi fa scartare la carta che sto per pescare?"
  en: "A Quake: must I discard the card I am about to draw?"
story:
  it: >-
    Il Terremoto del Rosso travolge il Bombardiere, che fa scartare, e Pulcinella, che fa pescare.
    Il Blu ha in mano solo il Veleno.
  en: >-
    Red’s Quake takes the Gunner, who forces a discard, and Punch, who draws. Blue holds only the
    Poison.
rules: [28, 5]
position:
  red: {hand: [quake], field: {gunner: 5}}
  blue: {hand: [poison], deck: [jinx], field: {punch: 25}}
steps:
  - play: quake
    expect:
      verdict: allowed
      rules: [5, 28]
      blue: {hand: [jinx], grave: [punch, poison]}
