format: 1
title:
  it: L’ultima parola
  en: The last word
story:
  it: >-
    Rosso ha un Arciere, Blu un Notaio. Quando una freccia incontra un timbro, qualcuno deve pur
    cedere.
  en: Red has an Archer, Blue a Notary. When an arrow meets a rubber stamp, something has to give.
rules: [21, 14]

cards:
  lawyer:
    name: {it: Avvocato, en: Lawyer}
    kind: normal
    attack: 1
    defence: 2
    art: book
    text: "discard 1: annul"

position:
  red: {hand: [squire, boar, bolt, veto, spur], deck: [omen], field: {archer: 10, lawyer: 3}}
  blue: {hand: [peasant, shield, charm], field: {ogre: 20, notary: 25}}

steps:
  - say:
      it: >-
        L’Arciere scarta una carta per distruggere l’Orco. Il Notaio ne scarta una per annullare:
        quale potere la spunta?
      en: >-
        The Archer discards a card to destroy the Ogre. The Notary discards one to annul: which
        power prevails?
    role: plain
    clauses: [21a]
    power: archer
    target: ogre
    pay: [squire]
    then:
      - {by: blue, power: notary, pay: [peasant]}
    expect:
      verdict: annulled
      rules: [21]
      blue: {field: {ogre: 20, notary: 25}}

  - say:
      it: >-
        Rosso passa a Fulmine, e Blu protegge l’Orco con Scudo, sicuro che basti. Ma contro Scudo
        arriva Veto: «annulla».
      en: >-
        Red turns to Bolt, and Blue protects the Ogre with Shield, sure that this will do. But
        Shield is met by Veto: “annul”.
    role: mistake
    clauses: [21a]
    play: bolt
    target: ogre
    then:
      - {by: blue, play: shield, target: ogre, expect: {verdict: annulled}}
      - {play: veto}
    expect:
      verdict: allowed
      rules: [21]
      blue: {field: {notary: 25}, grave: [peasant, shield, ogre]}

  - say:
      it: >-
        Rosso gioca Sperone sull’Arciere, Blu risponde «annulla» con Scongiuro, e l’Avvocato di
        Rosso ribatte «annulla». E adesso?
      en: >-
        Red plays Spur on the Archer, Blue answers “annul” with Charm, and Red’s Lawyer retorts
        “annul”. Now what?
    role: border
    play: spur
    target: archer
    then:
      - {by: blue, play: charm, expect: {verdict: annulled}}
      - {power: lawyer, pay: [boar]}
    expect:
      verdict: allowed
      rules: [21]
      red: {field: {archer: 13, lawyer: 3}}
