format: 1
title:
  it: Il Contadino sulla torre
  en: The Peasant in the tower
story:
  it: >-
    Il Blu ha due torri e un solo Contadino per difenderle. Il Rosso arriva con la tabella piena di
    lifi e molta fiducia.
  en: >-
    Blue has two towers and a single Peasant to hold them. Red arrives with a table full of lifi and
    plenty of confidence.
rules: [7, 6]

position:
  red: {field: {knight: 17, boar: 26}, lifi: {back: 1, attack: 2, forward: 2}}
  blue: {field: {peasant: 21}}

steps:
  - say:
      it: >-
        Il Rosso fa 1 e 3 con i dadi. Il Cavaliere va dritto verso la torre alla 21, dove lo aspetta
        il Contadino.
      en: >-
        Red rolls 1 and 3. The Knight heads straight for the tower on 21, where the Peasant is
        waiting.
    role: plain
    clauses: [7a]
    move: knight
    dice: [1, 3]
    expect:
      verdict: allowed
      rules: [7]
      red: {field: {knight: 21, boar: 26}}

  - say:
      it: >-
        Perché sporcare la spada? Il Rosso prova a far sgusciare via il Cavaliere con un lifo
        Avanzamento.
      en: Why dirty a sword? Red tries to slip the Knight past with a Forward lifo.
    role: mistake
    clauses: [7a]
    use: forward
    target: knight
    expect:
      verdict: refused
      rules: [7]
      red: {field: {knight: 21, boar: 26}}

  - say:
      it: >-
        Allora che se ne vada lui! Il Rosso punta un lifo Indietro sul Contadino, per spingerlo giù
        dalla torre.
      en: >-
        Then let him be the one to go! Red points a Back lifo at the Peasant, to push him off the
        tower.
    role: border
    clauses: [7b]
    use: back
    target: peasant
    expect:
      verdict: refused
      rules: [7, 41]

  - say:
      it: >-
        Il Cinghiale è a un passo dall’altra torre, la 27, dove non c’è nessuno. Il Rosso spende per
        lui un Avanzamento.
      en: >-
        The Boar is one step from the other tower, 27, where nobody is home. Red spends a Forward on
        him.
    role: border
    clauses: [7d]
    use: forward
    target: boar
    expect:
      verdict: allowed
      rules: [7]
      red: {field: {knight: 21, boar: 27}}

  - say:
      it: >-
        Il Cavaliere attacca, e per sicurezza il Rosso vuole aggiungere un lifo Attacco. In caso di
        vittoria, poi, preferirebbe non fermarsi lassù.
      en: >-
        The Knight attacks, and to be safe Red wants to add an Attack lifo. If he wins, Red would
        rather not leave him up there.
    role: mistake
    clauses: [7b, 7c]
    attack: peasant
    with: knight
    then:
      - {use: attack, expect: {verdict: refused, rules: [7]}}
      - {occupy: false}
    expect:
      verdict: allowed
      rules: [7]
      red: {field: {knight: 22, boar: 27}, lifi: {back: 1, attack: 2, forward: 1}}
      blue: {grave: [peasant]}
