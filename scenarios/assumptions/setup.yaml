format: 1
title:
  it: Le mani iniziali e il primo lancio
  en: The opening hands and the first throw
rules: [9, 24]
position:
  phase: throw
  red: {hand: [squire, knight, boar, archer, bolt, veto, armour, pit], deck: [herald, omen]}
  blue: {hand: [peasant, ogre, wolf, notary, shield, charm, poison, soap], deck: [goat, fog]}
steps:
  - throw: [attack, back, defence, forward]
    expect:
      verdict: allowed
      phase: play
      red: {deck: [herald, omen], lifi: {attack: 1, back: 1, defence: 1, forward: 1}}
