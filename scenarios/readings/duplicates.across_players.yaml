format: 1
title:
  it: La stessa carta nei mazzi di tutti e due
  en: The same card in both players’ decks
rules: [42]
readings: {duplicates: across_players}
position:
  blue: {deck: [ogre]}
steps:
  - register: [squire, ogre]
    expect:
      verdict: refused
      rules: [42]
