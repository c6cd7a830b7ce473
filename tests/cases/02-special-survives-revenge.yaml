format: 1
title: A special survives "destroy the one that destroyed it"
rules: [2]
cards:
  wasp: {kind: normal, attack: 1, defence: 1, text: "Se viene distrutto in battaglia, distruggi il mercenario che lo ha distrutto."}
  hornet: {kind: normal, attack: 1, defence: 1, text: "Se viene distrutto in battaglia, distruggi il mercenario che lo ha distrutto."}
position:
  red: {field: {giant: 8, knight: 10}}
  blue: {field: {wasp: 8, hornet: 10}}
steps:
  - {attack: wasp, expect: {rules: [2], red: {field: {giant: 8, knight: 10}}, blue: {grave: [wasp]}}}
  - {end_turn: true}
  - {throw: [attack]}
  - {attack: knight, expect: {not_rules: [2], red: {grave: [knight]}, blue: {grave: [wasp, hornet]}}}
