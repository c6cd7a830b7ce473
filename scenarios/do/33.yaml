format: 1
title:
  it: Il prezzo dello Stregone
  en: The Wizard’s price
rules: [33]

position:
  red: {deck: [veto, omen], field: {wizard: 7, punch: 10, goat: 13}}
  blue: {field: {ogre: 20}}

goal:
  say:
    it: Distruggi l’Orco con lo Stregone, e scegli il sacrificio che ti fa pescare.
    en: Destroy the Ogre with the Wizard, and choose the sacrifice that lets you draw.
  reach: {red: {hand: [veto]}, blue: {grave: [ogre]}}
  hints:
    - it: Pulcinella dice «se viene distrutto», il Caprone «se viene sacrificato».
      en: Punch says “if destroyed”, the Goat “if sacrificed”.
    - it: Usa lo Stregone e sacrifica il Caprone.
      en: Use the Wizard and sacrifice the Goat.
  wrong:
    - move: {sacrifice: punch}
      say:
        it: Pulcinella aspettava un’altra fine.
        en: Punch was waiting for a different end.

steps:
  - power: wizard
    target: ogre
    then:
      - {sacrifice: [goat]}
    expect: {verdict: allowed, rules: [33], red: {hand: [veto, omen]}, blue: {grave: [ogre]}}
