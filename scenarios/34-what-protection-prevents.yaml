format: 1
title:
  it: In una botte di ferro
  en: Safe as houses
story:
  it: >-
    Il Cavaliere ha una Corazza nuova e si crede immortale. Il Rosso vuole scoprire fino a che punto
    ha ragione.
  en: >-
    The Knight has new Armour and thinks himself immortal. Red means to find out how far he is
    right.
rules: [34, 14, 33]

position:
  red: {hand: [armour, quake, pact], field: {knight: 20, squire: 7}}
  blue: {hand: [shield], field: {dragon: 20, wolf: 25}}

steps:
  - say:
      it: >-
        Il Rosso gioca la Corazza sul Cavaliere: «proteggi 1 tuo mercenario».
      en: >-
        Red plays Armour on the Knight: “protect 1 own mercenary”.
    play: armour
    target: knight
    expect:
      verdict: allowed
      red: {protected: [knight]}

  - say:
      it: >-
        Il Rosso scatena il Terremoto: «distruggi tutti i mercenari». Il Blu corre a proteggere il
        Drago con lo Scudo: chi resta in piedi?
      en: >-
        Red unleashes Quake: “destroy all mercenaries”. Blue rushes to protect the Dragon with
        Shield: who is left standing?
    role: plain
    clauses: [34a]
    play: quake
    then:
      - {by: blue, play: shield, target: dragon}
    expect:
      verdict: allowed
      rules: [34]
      red: {field: {knight: 20}}
      blue: {field: {dragon: 20}}

  - say:
      it: >-
        Il Patto dà 3 lifi Attacco in cambio di un sacrificio. Il Rosso offre il Cavaliere: è suo,
        potrà ben farne quel che vuole.
      en: >-
        Pact gives 3 Attack lifi in return for a sacrifice. Red offers the Knight: surely you can do
        as you like with your own man.
    role: mistake
    clauses: [34b, 34c, 34d]
    play: pact
    pay: [knight]
    expect:
      verdict: burned
      rules: [34]
      red: {field: {knight: 20}, lifi: {}, grave: [armour, quake, squire, pact]}

  - say:
      it: >-
        Ormai spavaldo, il Cavaliere sfida il Drago: 4 in attacco contro 5 in difesa. Tanto ha la
        Corazza.
      en: >-
        Thoroughly cocky by now, the Knight takes on the Dragon: 4 in attack against 5 in defence.
        He has his Armour, after all.
    role: border
    attack: dragon
    with: knight
    expect:
      verdict: allowed
      red: {field: {}}
      blue: {field: {dragon: 20}}
