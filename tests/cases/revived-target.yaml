title: A target that dies and comes back before the card resolves
rules: [23]
cards:
  axe: {kind: prophecy, text: "destroy 1 enemy mercenary"}
  rite: {kind: prophecy, text: "any time: destroy 1 own mercenary, then revive 1 mercenary"}
position:
  red: {hand: [axe]}
  blue: {hand: [rite], field: {ogre: 20}, grave: [wolf]}
steps:
  - play: axe
    target: ogre
    then: [{by: blue, play: rite, target: ogre}, {target: ogre}]
    expect: {verdict: allowed, blue: {field: {}}}
