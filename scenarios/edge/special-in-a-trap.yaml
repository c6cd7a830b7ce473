format: 1
title:
  it: Un trabocchetto distrugge uno speciale?
  en: Does a trap destroy a special?
story:
  it: Il Rosso ha piazzato la Botola sulla casella 20, e i dadi ci portano proprio il Drago.
  en: Red has laid the Pit on square 20, and the dice take the Dragon straight to it.
rules: [2, 13]
position:
  turn: blue
  red: {traps: {pit: 20}}
  blue: {field: {dragon: 25}}
steps:
  - move: dragon
    dice: [2, 3]
    expect:
      verdict: allowed
      rules: [2, 13]
      red: {traps: {}, grave: [pit]}
      blue: {field: {dragon: 20}}
