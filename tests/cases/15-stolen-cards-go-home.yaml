format: 1
title: A stolen card goes to its owner's grave
rules: [15]
cards:
  theft: {kind: prophecy, text: "Ruba una carta a caso dalla mano dell'avversario."}
  bribe: {kind: prophecy, text: "Prendi il controllo di un mercenario avversario."}
position:
  red: {hand: [theft, bribe, pact]}
  blue: {hand: [poison], field: {ogre: 20, wolf: 22}}
steps:
  - {play: theft, expect: {red: {controls: [poison]}}}
  - {play: poison, target: wolf, expect: {rules: [15], red: {grave: [theft]}, blue: {grave: [wolf, poison]}}}
  - {play: bribe, expect: {red: {controls: [ogre]}}}
  - {play: pact, expect: {rules: [15], red: {grave: [theft, bribe, pact]}, blue: {grave: [wolf, poison, ogre]}}}
