format: 1
title:
  it: Offro io
  en: My round
rules: [31]

position:
  phase: end
  red: {hand: [toast], deck: [poison]}
  blue: {deck: [wolf, flood], field: {ogre: 20}}

goal:
  say:
    it: Veleno è in cima al tuo mazzo. Pescalo prima che peschi Blu, e distruggi l’Orco.
    en: Poison is on top of your deck. Draw it before Blue draws, and destroy the Ogre.
  reach: {blue: {grave: [ogre]}}
  hints:
    - it: Brindisi fa pescare entrambi. Chi comincia?
      en: Toast lets both players draw. Who goes first?
    - it: Gioca Brindisi, poi Veleno.
      en: Play Toast, then Poison.
  wrong:
    - move: {end_turn: any}
      say:
        it: Tocca a te alzare il calice.
        en: It is up to you to raise the glass.

steps:
  - play: toast
    expect: {verdict: allowed, rules: [31]}
  - play: poison
    target: ogre
    expect: {verdict: allowed, blue: {grave: [ogre]}}
