format: 1
title:
  it: Posso annullare il suo Scudo?
  en: Can I annul their Shield?
story:
  it: Il Rosso lancia il Fulmine sull’Orco e il Blu alza lo Scudo. Ma il Rosso ha ancora il Veto.
  en: Red hurls the Bolt at the Ogre and Blue raises the Shield. But Red still has the Veto.
rules: [14, 21, 4]
position:
  red: {hand: [bolt, veto], deck: [omen]}
  blue: {hand: [shield], field: {ogre: 20}}
steps:
  - play: bolt
    target: ogre
    then:
      - {by: blue, play: shield, target: ogre, expect: {verdict: annulled}}
      - {play: veto, against: shield}
    expect:
      verdict: allowed
      rules: [4, 14, 21]
      red: {hand: [omen]}
      blue: {grave: [shield, ogre]}
