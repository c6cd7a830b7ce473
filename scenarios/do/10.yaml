format: 1
title:
  it: Non bruciare il Miracolo
  en: Do not burn your Miracle
rules: [10]

position:
  red: {hand: [miracle, quake], field: {knight: 10}}
  blue: {field: {ogre: 20}}

goal:
  say:
    it: Distruggi l’Orco e ritrovati con il Cavaliere in campo.
    en: Destroy the Ogre, and end up with your Knight on the board.
  reach: {red: {in_play: [knight]}, blue: {grave: [ogre]}}
  given: [reviving]
  hints:
    - it: >-
        La tua tomba è vuota: con il Miracolo, adesso, chi riporteresti in vita?
      en: >-
        Your grave is empty: whom would Miracle revive just now?
    - it: Prima il Terremoto, poi il Miracolo sul Cavaliere.
      en: Quake first, then Miracle on the Knight.
  wrong:
    - move: {play: miracle}
      say:
        it: >-
          Troppo presto: aspetta che nella tomba ci sia qualcuno.
        en: >-
          Too soon: wait until there is somebody in your grave.

steps:
  - play: quake
    expect: {verdict: allowed}
  - play: miracle
    target: knight
    then:
      - {square: 1}
    expect: {verdict: allowed, red: {field: {knight: 1}}, blue: {grave: [ogre]}}
