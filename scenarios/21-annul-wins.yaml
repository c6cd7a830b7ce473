format: 1
title:
  it: L’ultima parola
  en: The last word
story:
  it: >-
    Il Blu ha un Cecchino, il Rosso un Usciere. Quando un colpo incontra un timbro, qualcuno deve
    pur cedere.
  en: Blue has a Sniper, Red a Bailiff. When a bullet meets a rubber stamp, something has to give.
rules: [21, 14]

cards:
  lawyer:
    name: {it: Avvocato, en: Lawyer}
    kind: normal
    attack: 1
    defence: 2
    art: book
    text: "discard 1: annul"
  sniper:
    name: {it: Cecchino, en: Sniper}
    kind: normal
    attack: 2
    defence: 1
    art: eye
    text: "any time: destroy 1 enemy mercenary"
  bailiff:
    name: {it: Usciere, en: Bailiff}
    kind: normal
    attack: 1
    defence: 2
    art: key
    text: "annul"

position:
  red: {hand: [boar, bolt, veto, spur], deck: [omen], field: {archer: 10, lawyer: 3, bailiff: 5}}
  blue: {hand: [shield, charm], field: {ogre: 20, sniper: 25}}

steps:
  - say:
      it: >-
        Il Cecchino, che spara «in qualsiasi momento», mira all’Arciere. L’Usciere del Rosso ha il
        potere «annulla»: quale dei due la spunta?
      en: >-
        The Sniper, who fires at “any time”, aims at the Archer. Red’s Bailiff has the power
        “annul”: which of the two prevails?
    role: plain
    clauses: [21a]
    by: blue
    power: sniper
    target: archer
    then:
      - {by: red, power: bailiff, against: sniper}
    expect:
      verdict: annulled
      rules: [21]
      red: {field: {archer: 10, lawyer: 3, bailiff: 5}}

  - say:
      it: >-
        Il Rosso scaglia il Fulmine, e il Blu protegge l’Orco con lo Scudo, sicuro che basti. Ma
        contro lo Scudo arriva il Veto: «annulla».
      en: >-
        Red hurls Bolt, and Blue protects the Ogre with Shield, sure that this will do. But
        Shield is met by Veto: “annul”.
    role: mistake
    clauses: [21a]
    play: bolt
    target: ogre
    then:
      - {by: blue, play: shield, target: ogre, expect: {verdict: annulled}}
      - {play: veto, against: shield}
    expect:
      verdict: allowed
      rules: [21]
      blue: {field: {sniper: 25}, grave: [shield, ogre]}

  - say:
      it: >-
        Il Rosso gioca lo Sperone sull’Arciere, il Blu risponde «annulla» con lo Scongiuro, e
        l’Avvocato del Rosso ribatte «annulla». E adesso?
      en: >-
        Red plays Spur on the Archer, Blue answers “annul” with Charm, and Red’s Lawyer retorts
        “annul”. Now what?
    role: border
    play: spur
    target: archer
    then:
      - {by: blue, play: charm, expect: {verdict: annulled}}
      - {power: lawyer, against: charm, pay: [boar]}
    expect:
      verdict: allowed
      rules: [21]
      red: {field: {archer: 13, lawyer: 3, bailiff: 5}}
