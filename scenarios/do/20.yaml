format: 1
title:
  it: Scartato, non distrutto
  en: Discarded, not destroyed
rules: [20]

position:
  phase: play
  red: {hand: [punch, harlequin], deck: [veto], field: {archer: 10}}
  blue: {field: {ogre: 20}}

goal:
  say:
    it: Distruggi l’Orco con l’Arciere, e paga in modo da pescare una profezia.
    en: Destroy the Ogre with the Archer, and pay in a way that draws you a prophecy.
  reach: {red: {hand: [veto]}, blue: {grave: [ogre]}}
  hints:
    - it: Pulcinella e Arlecchino fanno pescare entrambi, ma non nello stesso caso.
      en: Punch and Harlequin both let you draw, but not on the same occasion.
    - it: Usa l’Arciere e scarta Arlecchino.
      en: Use the Archer and discard Harlequin.
  wrong:
    - move: {discard: punch}
      say:
        it: >-
          Rileggi Pulcinella: che cosa deve capitargli?
        en: >-
          Read Punch again: what has to happen to him?

steps:
  - power: archer
    target: ogre
    then:
      - {discard: [harlequin]}
    expect: {verdict: allowed, rules: [20], red: {hand: [punch, veto]}, blue: {grave: [ogre]}}
