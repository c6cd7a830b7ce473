format: 1
title:
  it: Un Fulmine sul Drago
  en: A Bolt at the Dragon
rules: [2]
readings: {single_on_special: resolves}
position:
  red: {hand: [bolt], deck: [omen]}
  blue: {field: {dragon: 20}}
steps:
  - play: bolt
    target: dragon
    expect:
      verdict: allowed
      rules: [2]
      red: {hand: [omen]}
      blue: {field: {dragon: 20}}
