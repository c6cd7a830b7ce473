format: 1
title:
  it: "Annullo il suo annulla: chi vince?"
  en: "I annul their annul: who wins?"
story:
  it: Il Rosso gioca il Terremoto. Il Blu risponde con il Notaio, e il Rosso ribatte con il Veto.
  en: Red plays the Quake. Blue answers with the Notary, and Red hits back with the Veto.
rules: [21, 14]
position:
  red: {hand: [quake, veto]}
  blue: {hand: [peasant], field: {notary: 30}}
steps:
  - play: quake
    then:
      - {by: blue, power: notary, pay: [peasant], expect: {verdict: annulled}}
      - {play: veto}
    expect:
      verdict: allowed
      rules: [14, 21]
      blue: {field: {}, grave: [peasant, notary]}
