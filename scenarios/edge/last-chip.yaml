format: 1
title:
  it: "Resta una sola fiche: l’effetto vale ancora?"
  en: "One chip left: do I still get the effect?"
story:
  it: Sullo Stendardo è rimasta l’ultima fiche, e il Rosso sta per lanciare i lifi.
  en: The Banner is down to its last chip, and Red is about to throw the lifi.
rules: [36, 12]
position:
  phase: throw
  red: {lasting: {banner: 1}}
steps:
  - throw: [defence]
    expect:
      verdict: allowed
      rules: [12, 36]
      red: {lifi: {attack: 1, defence: 1}, lasting: {}, grave: [banner]}
