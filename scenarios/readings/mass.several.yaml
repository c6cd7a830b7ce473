format: 1
title:
  it: Una frana su due mercenari, uno dei quali speciale
  en: A landslide on two mercenaries, one of them special
rules: [2, 28]
readings: {mass: several}
cards:
  landslide:
    name: {it: Frana, en: Landslide}
    kind: prophecy
    text: destroy 2 mercenaries
    art: tower
position:
  red: {hand: [landslide]}
  blue: {field: {dragon: 20, wolf: 22}}
steps:
  - play: landslide
    target: [dragon, wolf]
    expect:
      verdict: allowed
      rules: [2]
      blue: {field: {}, grave: [dragon, wolf]}
