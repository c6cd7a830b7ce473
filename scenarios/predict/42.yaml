format: 1
title:
  it: Una porzione in più
  en: A second helping
rules: [42]

position:
  turn: blue

steps:
  - say:
      it: Prima del torneo, il Blu fa controllare le sue carte.
      en: Before the tournament, Blue has the cards checked.
    register: [ogre, polenta, wolf, shield, dragon, polenta, charm]
    expect:
      verdict: refused
      rules: [42]

question:
  ask:
    it: Che cosa dice il giudice?
    en: What does the judge say?
  choices:
    - say:
        it: La lista non va bene così
        en: The list will not do as it is
      claim: {verdict: refused}
    - say:
        it: "Va bene: i mercenari sono tutti diversi"
        en: "It is fine: the mercenaries all differ"
      claim: {verdict: allowed, blue: {grave: []}}
      why:
        it: Il divieto di doppioni vale anche per le profezie, e la Polenta compare due volte.
        en: The ban on duplicates covers prophecies too, and Polenta is there twice.
    - say:
        it: Va bene, ma una Polenta parte nella tomba
        en: It is fine, but one Polenta starts in the grave
      claim: {verdict: allowed, blue: {grave: [polenta]}}
      why:
        it: >-
          La regola non prevede penalità che mettano a posto un doppione: nel mazzo non ci deve
          essere.
        en: "The rule has no penalty that makes a duplicate good: it must not be in the deck."
