format: 1
title:
  it: L’Orco sulla torre
  en: The Ogre on the tower
rules: [7]

position:
  phase: battle
  red: {field: {boar: 21}, lifi: {attack: 2}}
  blue: {field: {ogre: 21}}

steps:
  - say:
      it: >-
        Su una torre del Blu, il Cinghiale ha attacco 3 e l’Orco difesa 4. Il Rosso prova ad
        aggiungere due lifi.
      en: On Blue’s tower, the Boar has attack 3 and the Ogre defence 4. Red tries to add two lifi.
    attack: ogre
    with: boar
    then: [{use: attack}, {use: attack}]
    expect:
      verdict: allowed
      rules: [7]
      red: {grave: [boar]}

question:
  ask:
    it: Chi viene distrutto?
    en: Who is destroyed?
  given:
    battle:
      it: Supponi che ogni lifo valga 1 e che perda il totale più basso.
      en: Suppose that a lifo is worth 1, and the lower total loses.
  choices:
    - say:
        it: "Il Cinghiale: 3 contro 4"
        en: "The Boar: 3 against 4"
      claim: {red: {grave: [boar]}}
    - say:
        it: "L’Orco: 5 contro 4"
        en: "The Ogre: 5 against 4"
      claim: {blue: {grave: [ogre]}}
      why:
        it: >-
          Hai contato i lifi come in una battaglia qualsiasi. Chi occupa una torre va sconfitto
          senza lifi.
        en: >-
          You counted the lifi as in any other battle. Whoever holds a tower must be beaten without
          lifi.
    - say:
        it: "Nessuno: 4 contro 4"
        en: "Nobody: 4 against 4"
      claim: {red: {grave: []}, blue: {grave: []}}
      why:
        it: "Sulla torre i lifi di chi attacca non sono ridotti a uno: non se ne usa nessuno."
        en: "On a tower the attacker is not cut down to one lifo: none may be used."
