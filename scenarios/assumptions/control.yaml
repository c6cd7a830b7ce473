format: 1
title:
  it: L’Orco cambia bandiera e verso di marcia
  en: The Ogre changes sides and turns round
rules: [15]
cards:
  bribe: {name: {it: Corruzione, en: Bribe}, kind: prophecy, text: "Prendi il controllo di un mercenario avversario."}
position:
  red: {hand: [bribe]}
  blue: {field: {ogre: 20}}
steps:
  - {play: bribe, target: ogre, expect: {red: {controls: [ogre]}, blue: {field: {ogre: 20}}}}
