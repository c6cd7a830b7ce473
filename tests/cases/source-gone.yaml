title: A power whose mercenary is destroyed in answer
rules: [14]
cards:
  sage: {kind: normal, attack: 1, defence: 1, text: "draw 1 prophecy"}
  dart: {kind: prophecy, text: "any time: destroy 1 mercenary"}
position:
  red: {field: {sage: 5}, deck: [omen]}
  blue: {hand: [dart]}
steps:
  - power: sage
    then: [{by: blue, play: dart, target: sage}]
    expect: {verdict: allowed, red: {hand: [omen], grave: [sage]}}
