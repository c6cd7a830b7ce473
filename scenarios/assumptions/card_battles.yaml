format: 1
title:
  it: Il Fromboliere attacca da lontano, e perde
  en: The Slinger attacks from afar, and loses
rules: [9]
cards:
  slinger: {name: {it: Fromboliere, en: Slinger}, kind: normal, attack: 2, defence: 2, text: "Può attaccare un mercenario distante fino a 2 caselle."}
position:
  red: {field: {slinger: 8}}
  blue: {field: {ogre: 10}}
steps:
  - {attack: ogre, expect: {verdict: allowed, red: {grave: [slinger]}, blue: {field: {ogre: 10}}}}
