format: 1
title:
  it: Un mazzo troppo sottile
  en: A deck worn thin
rules: [16]

position:
  turn: blue
  red: {deck: [knight, boar, bolt], field: {squire: 10}}
  blue: {deck: [wolf, shield, charm], field: {ogre: 20}}

steps:
  - say:
      it: Nel mazzo del Blu resta un solo mercenario, e il Rosso sarebbe d’accordo a unire i mazzi.
      en: Blue’s deck is down to one mercenary, and Red would agree to pool the decks.
    mix: decks
    expect:
      verdict: refused
      rules: [16]
      blue: {deck: [wolf, shield, charm]}

question:
  ask:
    it: Si può fare?
    en: May they?
  choices:
    - say:
        it: No, ogni mazzo resta com’è
        en: No, each deck stays as it is
      claim: {verdict: refused, blue: {deck: [wolf, shield, charm]}}
    - say:
        it: Sì, tutti in un mazzo solo
        en: Yes, all in a single deck
      claim: {verdict: allowed, red: {deck: []}}
      why:
        it: La regola non fa eccezioni, né per un mazzo agli sgoccioli né per chi è d’accordo.
        en: >-
          The rule makes no exception, either for a deck that is running out or for players who
          agree.
    - say:
        it: Solo i due mazzi dei mercenari
        en: Only the two mercenary decks
      claim: {verdict: allowed, red: {deck: [bolt]}}
      why:
        it: "Essere dello stesso tipo non basta: i mazzi non si mischiano tra loro."
        en: "Being of one kind is not enough: decks are not mixed with each other."
