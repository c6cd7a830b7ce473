format: 1
title:
  it: Lo Scudiero sulla Botola di casa
  en: The Squire on his own side’s Pit
rules: [13]
readings: {trap_victim: enemy}
position:
  red: {field: {squire: 5}, traps: {pit: 10}}
steps:
  - move: squire
    dice: [2, 3]
    expect:
      verdict: allowed
      rules: [13]
      red: {field: {squire: 10}, traps: {pit: 10}}
