format: 1
title:
  it: L’Araldo torna in vita
  en: The Herald comes back to life
rules: [29]
position:
  red: {hand: [miracle], deck: [squire], grave: [herald]}
steps:
  - play: miracle
    target: herald
    expect:
      verdict: allowed
      red: {field: {herald: 1}, hand: [], deck: [squire]}
