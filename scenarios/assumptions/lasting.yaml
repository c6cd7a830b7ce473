format: 1
title:
  it: L’ultima fiche dello Stendardo
  en: The Banner’s last chip
rules: [12]
position:
  phase: throw
  red: {lasting: {banner: 1}}
steps:
  - throw: [defence]
    expect:
      verdict: allowed
      rules: [12]
      red: {lasting: {}, grave: [banner]}
