format: 1
title:
  it: L’Orco corrotto resta nella corsia del Blu
  en: The bribed Ogre stays in Blue’s lane
rules: [9]
board:
  squares: 20
  routes: {red: [1-10], blue: [11-20]}
cards:
  bribe: {name: {it: Corruzione, en: Bribe}, kind: prophecy, text: "Prendi il controllo di un mercenario avversario."}
position:
  red: {hand: [bribe]}
  blue: {field: {ogre: 14}}
steps:
  - {play: bribe, target: ogre, expect: {red: {controls: [ogre]}}}
  - {move: ogre, dice: [1, 2], expect: {verdict: refused}}
