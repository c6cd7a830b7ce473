format: 1
title:
  it: Il Paggio cade al posto dell’Orco
  en: The Page falls in the Ogre’s place
rules: [34]
cards:
  page: {name: {it: Paggio, en: Page}, kind: normal, attack: 2, defence: 2, text: "Se un altro tuo mercenario sta per essere distrutto, puoi distruggere questo al suo posto."}
position:
  red: {hand: [bolt], deck: [omen]}
  blue: {field: {page: 20, ogre: 22}}
steps:
  - {play: bolt, target: ogre, then: [{choose: true}], expect: {blue: {field: {ogre: 22}, grave: [page]}}}
