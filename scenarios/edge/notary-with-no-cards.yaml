format: 1
title:
  it: Posso pagare l’annulla con la carta che sto per pescare?
  en: Can I pay for an annul with the card I am about to draw?
story:
  it: >-
    Arriva il Terremoto e il Blu ha la mano vuota. Vorrebbe usare il Notaio, pagandolo con la carta
    che Pulcinella gli farà pescare.
  en: >-
    The Quake comes and Blue’s hand is empty. Blue would like to use the Notary, and pay with the
    card that Punch is going to draw.
rules: [17, 28]
position:
  red: {hand: [quake]}
  blue: {deck: [jinx], field: {notary: 30, punch: 25}}
steps:
  - play: quake
    then: [{by: blue, power: notary, expect: {verdict: refused}}]
    expect:
      verdict: allowed
      rules: [17, 28]
      blue: {hand: [jinx], grave: [notary, punch]}
