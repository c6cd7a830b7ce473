format: 1
title:
  it: Un lancio rifatto prima di trascriverlo
  en: A throw made again before it is recorded
rules: [25]
cards:
  encore: {name: {it: Secondo lancio, en: Second Throw}, kind: prophecy, text: "Ritira tutti i lifi appena usciti."}
position:
  phase: throw
  red: {hand: [encore]}
steps:
  - {throw: [skip_turn, discard], then: [{play: encore}, {throw: [attack, back]}], expect: {phase: play, red: {lifi: {attack: 1, back: 1}}}}
