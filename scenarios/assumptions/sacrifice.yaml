format: 1
title:
  it: Lo Stregone si offre volontario
  en: The Wizard volunteers
rules: [33, 17]
position:
  turn: blue
  red: {field: {knight: 10}}
  blue: {field: {wizard: 30, peasant: 25}}
steps:
  - power: wizard
    target: knight
    pay: [wizard]
    expect:
      verdict: refused
      red: {field: {knight: 10}}
      blue: {field: {wizard: 30, peasant: 25}}
