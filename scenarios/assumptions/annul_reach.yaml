format: 1
title:
  it: Un Veto contro un blocco già risolto
  en: A Veto against a block that has resolved
rules: [14, 10]
position:
  red: {hand: [veto], field: {knight: 10}, blocked: [knight]}
steps:
  - play: veto
    expect:
      verdict: burned
      red: {blocked: [knight], grave: [veto]}
