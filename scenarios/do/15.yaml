format: 1
title:
  it: A ciascuno la sua tomba
  en: Each to their own grave
rules: [15]

position:
  red: {hand: [miracle, pact], field: {knight: 3}}
  blue: {grave: [ogre]}

goal:
  say:
    it: >-
      Metti un mercenario sulla torre della casella 12. Nella tomba del Blu c’è un Orco che farebbe
      comodo…
    en: Put a mercenary on the tower at square 12. There is a handy Ogre in Blue’s grave…
  reach: {red: {squares: [12]}}
  also:
    - {mix: graves}
  given: [reviving]
  hints:
    - it: Il Miracolo cerca nella tua tomba. Come ci mandi qualcuno?
      en: Miracle looks in your own grave. How can you send somebody there?
    - it: Sacrifica il Cavaliere con il Patto, poi riportalo in vita sulla 12.
      en: Sacrifice the Knight with Pact, then revive it on square 12.
  wrong:
    - move: {mix: any}
      say:
        it: >-
          L’Orco resta dov’è: dovrai arrangiarti con i tuoi.
        en: >-
          The Ogre stays where it is: you will have to manage with your own.

steps:
  - play: pact
    expect: {verdict: allowed}
  - play: miracle
    target: knight
    then:
      - {square: 12}
    expect: {verdict: allowed, red: {field: {knight: 12}}}
