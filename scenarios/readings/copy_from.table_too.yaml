format: 1
title:
  it: Un Copiatore e un Attacco già in tabella
  en: A Copy, and an Attack already in the table
rules: [35]
readings: {copy_from: table_too}
position:
  phase: throw
  red: {lifi: {attack: 1}}
steps:
  - throw: [copy, defence]
    then: [{copy: attack}]
    expect:
      verdict: allowed
      rules: [35]
      red: {lifi: {attack: 2, defence: 1}}
