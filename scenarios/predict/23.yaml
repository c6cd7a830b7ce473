format: 1
title:
  it: Il trucco del Cinghiale
  en: The trick with the Boar
rules: [23]

position:
  red: {hand: [pact, miracle], field: {boar: 14}, spent: [boar]}
  blue: {field: {ogre: 20}}

steps:
  - play: pact
    pay: [boar]
    expect: {verdict: allowed}
  - say:
      it: Il Cinghiale aveva già usato l’aggressività. Il Rosso lo ha sacrificato apposta.
      en: The Boar had already used his aggression. Red sacrificed him on purpose.
    play: miracle
    target: boar
    expect:
      verdict: allowed
      rules: [23]
      red: {field: {boar: 1}, spent: [boar]}

question:
  ask:
    it: Come torna il Cinghiale?
    en: How does the Boar come back?
  given:
    reviving:
      it: Supponi che chi torna in vita riparta dalla prima casella.
      en: Suppose that whoever is revived starts from the first square.
  choices:
    - say:
        it: Con l’aggressività ancora spesa
        en: With his aggression still spent
      claim: {red: {field: {boar: 1}, spent: [boar]}}
    - say:
        it: Con l’aggressività di nuovo pronta
        en: With his aggression ready again
      claim: {red: {field: {boar: 1}, spent: []}}
      why:
        it: >-
          Passare dalla tomba non basta: il mercenario dev’essere stato distrutto, e sacrificare non
          è distruggere.
        en: >-
          A trip to the grave is not enough: the mercenary must have been destroyed, and sacrificing
          is not destroying.
    - say:
        it: "Non torna: è stato sacrificato"
        en: "He does not: he was sacrificed"
      claim: {red: {field: {}}}
      why:
        it: >-
          Nessuna regola vieta di riportare in vita un sacrificato. La differenza sta in quello che
          riacquista.
        en: >-
          No rule forbids reviving a mercenary that was sacrificed. The difference lies in what he
          gets back.
