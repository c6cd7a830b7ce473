format: 1
title:
  it: Il passo del gambero
  en: One step back
story:
  it: >-
    L’Orco è quasi alle porte del Rosso, e il Lupo lo segue da lontano. Al Rosso servirebbe proprio
    un po’ di retromarcia.
  en: >-
    The Ogre is nearly at Red’s gates, with the Wolf some way behind. Red could do with a reverse
    gear.
rules: [41, 13]

position:
  phase: throw
  red: {field: {knight: 14}, traps: {pit: 11}, lifi: {back: 2}}
  blue: {field: {ogre: 2, wolf: 10}}

steps:
  - say:
      it: >-
        Il Rosso lancia i lifi, e tra le facce c’è un Indietro. Per il momento non vuole usarlo:
        andrà perso?
      en: >-
        Red throws the lifi, and one face is a Back. Red does not want to use it just yet: will it
        be lost?
    role: plain
    clauses: [41a]
    throw: [attack, back, defence, defence]
    expect:
      verdict: allowed
      red: {lifi: {back: 3, attack: 1, defence: 2}}

  - say:
      it: Il Cavaliere si è spinto troppo avanti. Il Rosso spende un Indietro su di lui.
      en: The Knight has gone too far ahead. Red spends a Back on him.
    role: plain
    clauses: [41c]
    use: back
    target: knight
    expect:
      verdict: allowed
      rules: [41]
      red: {field: {knight: 13}}

  - say:
      it: >-
        Il Rosso punta il secondo Indietro sull’Orco. «Giù le mani, i tuoi lifi valgono per i tuoi!»
        ringhia il Blu.
      en: >-
        Red points the second Back at the Ogre. “Hands off, your lifi are for your own men!” growls
        Blue.
    role: mistake
    clauses: [41b]
    use: back
    target: ogre
    expect:
      verdict: allowed
      rules: [41]
      blue: {field: {ogre: 3, wolf: 10}}

  - say:
      it: >-
        Alle spalle del Lupo c’è la Botola, un trabocchetto che distrugge. Al Rosso resta un
        Indietro, e gli viene un’idea.
      en: Just behind the Wolf lies Pit, a trap that destroys. Red has one Back left, and an idea.
    role: border
    clauses: [41b, 13e]
    use: back
    target: wolf
    expect:
      verdict: allowed
      rules: [41, 13]
      blue: {field: {ogre: 3}, grave: [wolf]}
