format: 1
title:
  it: Un mercenario protetto perde la battaglia
  en: A protected mercenary loses a battle
rules: [14, 34]
readings: {protection: battle_too}
position:
  red: {field: {knight: 20}}
  blue: {field: {peasant: 20}, protected: [peasant]}
steps:
  - attack: peasant
    with: knight
    expect:
      verdict: allowed
      rules: [14]
      blue: {field: {peasant: 20}}
