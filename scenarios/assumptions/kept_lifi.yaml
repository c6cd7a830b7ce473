format: 1
title:
  it: Un Avanzamento preso dalla tabella
  en: A Forward from the table
rules: [9, 41]
position:
  red: {field: {squire: 1}, lifi: {forward: 1}}
steps:
  - use: forward
    target: squire
    expect:
      verdict: allowed
      red: {field: {squire: 2}, lifi: {}}
