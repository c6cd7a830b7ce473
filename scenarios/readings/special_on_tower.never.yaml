format: 1
title:
  it: Il Gigante va all’assalto di una torre
  en: The Giant goes for a tower
rules: [1, 7]
readings: {special_on_tower: never}
position:
  red: {field: {giant: 17}}
  blue: {field: {peasant: 21}}
steps:
  - move: giant
    dice: [1, 3]
    expect:
      verdict: refused
      rules: [1]
      red: {field: {giant: 17}}
