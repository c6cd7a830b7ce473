format: 1
title:
  it: "Uno Stendardo nascosto e un Tamburino: quanti lifi prendo?"
  en: "A hidden Banner and a Drummer: how many lifi do I get?"
story:
  it: >-
    Il Rosso ha il Tamburino in campo. Prima di lanciare gioca anche lo Stendardo, ma lo tiene sotto
    il gomito.
  en: >-
    Red has the Drummer on the board. Before throwing, Red plays the Banner too, but keeps it under
    an elbow.
rules: [12, 36]
position:
  phase: throw
  red: {hand: [banner], field: {drummer: 3}}
steps:
  - play: banner
    hidden: true
    expect:
      verdict: burned
      rules: [12]
      red: {lasting: {}, removed: [banner]}
  - throw: [defence]
    expect:
      verdict: allowed
      rules: [36]
      red: {lifi: {defence: 1, forward: 1}}
