format: 1
title:
  it: Una torre occupata lungo la strada
  en: An occupied tower on the way
rules: [7, 6]
readings: {roadblock: passing}
position:
  red: {field: {knight: 19}}
  blue: {field: {ogre: 21}}
steps:
  - move: knight
    dice: [1, 3]
    expect:
      verdict: allowed
      rules: [7]
      red: {field: {knight: 21}}
