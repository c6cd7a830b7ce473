format: 1
title: A card forbids the opponent to summon, to play prophecies and to attack
rules: [18]
cards:
  edict:
    kind: prophecy
    text: "any time: opponent cannot summon, then opponent cannot play prophecies, then opponent cannot attack"
position:
  red: {hand: [ogre, omen], deck: [bolt], field: {smith: 14}}
  blue: {hand: [edict], field: {ogre: 14}}
steps:
  - {by: blue, play: edict, expect: {verdict: allowed}}
  - {summon: ogre, expect: {verdict: refused}}
  - {play: omen, expect: {verdict: refused}}
  - {attack: blue.ogre, with: smith, expect: {verdict: refused}}
