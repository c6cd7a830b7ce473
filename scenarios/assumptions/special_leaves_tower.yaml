format: 1
title:
  it: Il Gigante libera una torre
  en: The Giant clears a tower
rules: [1, 7]
position:
  red: {field: {giant: 21}}
  blue: {field: {peasant: 21}}
steps:
  - attack: peasant
    with: giant
    expect:
      verdict: allowed
      rules: [1]
      red: {field: {giant: 22}}
