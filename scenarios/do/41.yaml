format: 1
title:
  it: Fatti più in là
  en: Move over
rules: [41]

position:
  red: {field: {squire: 11}, lifi: {back: 1, forward: 1}}
  blue: {field: {ogre: 12}}

goal:
  say:
    it: L’Orco occupa la tua torre. Riprendila con lo Scudiero, da solo e senza combattere.
    en: The Ogre is on your tower. Take it back with the Squire, alone and without a fight.
  reach: {red: {field: {squire: 12}}, blue: {field: {ogre: 13}}}
  given: [kept_lifi, tower_siege]
  hints:
    - it: Il lifo Indietro vale solo per i tuoi mercenari?
      en: Does the Back lifo work only on your own mercenaries?
    - it: Indietro sull’Orco, Avanzamento sullo Scudiero.
      en: Back on the Ogre, Forward on the Squire.
  wrong:
    - move: {use: back, target: squire}
      say:
        it: Non è lo Scudiero che deve indietreggiare.
        en: It is not the Squire who should give way.

steps:
  - use: forward
    target: squire
    expect: {verdict: allowed}
  - use: back
    target: ogre
    expect:
      verdict: allowed
      rules: [41]
      red: {field: {squire: 12}}
      blue: {field: {ogre: 13}}
