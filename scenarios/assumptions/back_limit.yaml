format: 1
title:
  it: Una scivolata a due passi da casa
  en: A slip two steps from home
rules: [41]
position:
  red: {field: {squire: 1}}
  blue: {traps: {soap: 3}}
steps:
  - move: squire
    dice: [1, 1]
    expect:
      verdict: allowed
      red: {field: {squire: 1}}
      blue: {grave: [soap]}
