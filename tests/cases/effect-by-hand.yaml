format: 1
title: An effect applied by hand still has its cost paid
rules: [17]
cards:
  riddle: {kind: prophecy, text: "discard 1: by hand"}
position:
  red: {hand: [riddle, omen]}
steps:
  - play: riddle
    pay: [omen]
    expect:
      verdict: allowed
      red: {hand: [], grave: [omen, riddle]}
