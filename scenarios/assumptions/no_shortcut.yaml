format: 1
title:
  it: L’Orco corrotto sulla porta di casa non fa vincere
  en: The Ogre bribed on its own doorstep wins nothing
rules: [6]
cards:
  bribe: {name: {it: Corruzione, en: Bribe}, kind: prophecy, text: "Prendi il controllo di un mercenario avversario."}
position:
  red: {hand: [bribe]}
  blue: {field: {ogre: 32}}
steps:
  - {play: bribe, target: ogre, expect: {red: {controls: [ogre]}}}
  - {move: ogre, dice: [1, 2], expect: {verdict: refused}}
