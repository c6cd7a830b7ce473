format: 1
title:
  it: Poco posto sul tavolo
  en: A crowded table
rules: [15]

position:
  turn: blue
  red: {grave: [squire, bolt], field: {knight: 10}}
  blue: {grave: [wolf, shield], field: {ogre: 20}}

steps:
  - say:
      it: Nessuno ha in mano carte che recuperano dalla tomba, e il Blu vuole fare spazio.
      en: Nobody holds a card that brings anything back from a grave, and Blue wants to make room.
    mix: graves
    expect:
      verdict: refused
      rules: [15]
      red: {grave: [squire, bolt]}
      blue: {grave: [wolf, shield]}

question:
  ask:
    it: Si possono unire le tombe?
    en: May the graves be put together?
  choices:
    - say:
        it: No, restano tutte separate
        en: No, they all stay apart
      claim: {verdict: refused, red: {grave: [squire, bolt]}, blue: {grave: [wolf, shield]}}
    - say:
        it: Sì, in un mucchio solo
        en: Yes, in a single heap
      claim: {verdict: allowed, blue: {grave: [wolf, shield, squire, bolt]}}
      why:
        it: "Il divieto non dipende dal fatto che le tombe servano ancora: vale sempre."
        en: "The ban does not depend on whether the graves are still needed: it always holds."
    - say:
        it: Solo quelle delle profezie
        en: Only those of the prophecies
      claim: {verdict: allowed, blue: {grave: [wolf, shield, bolt]}}
      why:
        it: "La regola non protegge solo i mercenari: parla delle tombe, senza eccezioni."
        en: "The rule is not only for mercenaries: it speaks of the graves, with no exception."
