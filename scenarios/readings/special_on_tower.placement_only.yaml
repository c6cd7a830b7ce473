format: 1
title:
  it: I dadi portano il Gigante su una torre vuota
  en: The dice take the Giant to an empty tower
rules: [1]
readings: {special_on_tower: placement_only}
position:
  red: {field: {giant: 2}}
steps:
  - move: giant
    dice: [1, 3]
    expect:
      verdict: allowed
      rules: [1]
      red: {field: {giant: 6}}
