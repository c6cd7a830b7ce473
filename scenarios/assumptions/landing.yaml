format: 1
title:
  it: Su una casella speciale con un lifo
  en: Onto a special square with a lifo
rules: [11]
position:
  red: {deck: [bolt], field: {squire: 3}, lifi: {forward: 1}}
steps:
  - use: forward
    target: squire
    expect:
      verdict: allowed
      rules: [11]
      red: {field: {squire: 4}, hand: [bolt]}
