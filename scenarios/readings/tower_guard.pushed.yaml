format: 1
title:
  it: Spingere l’Orco giù dalla torre
  en: Pushing the Ogre off the tower
rules: [7, 41]
readings: {tower_guard: pushed}
position:
  red: {field: {knight: 21}, lifi: {back: 1}}
  blue: {field: {ogre: 21}}
steps:
  - use: back
    target: ogre
    expect:
      verdict: allowed
      rules: [7, 41]
      blue: {field: {ogre: 22}}
