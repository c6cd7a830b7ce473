format: 1
title:
  it: Due contro due
  en: Two against two
rules: [9]
position:
  red: {field: {squire: 20}}
  blue: {field: {peasant: 20}}
steps:
  - attack: peasant
    with: squire
    expect:
      verdict: allowed
      red: {field: {squire: 20}}
      blue: {field: {peasant: 20}}
