format: 1
title:
  it: Tra due colossi
  en: Between two colossi
rules: [8]

position:
  turn: blue
  red: {field: {giant: 19}}
  blue: {field: {dragon: 19, peasant: 23}}

steps:
  - say:
      it: Il tiro porta sulla 19, dove ci sono già il Drago e il Gigante.
      en: The roll leads to 19, where the Dragon and the Giant already stand.
    move: peasant
    dice: [1, 3]
    expect:
      verdict: allowed
      rules: [8]
      red: {field: {giant: 19}}
      blue: {field: {dragon: 19, peasant: 19}}

question:
  ask:
    it: Dove finisce il Contadino?
    en: Where does the Peasant end up?
  choices:
    - say:
        it: Sulla 19, con gli altri due
        en: On 19, with the other two
      claim: {red: {field: {giant: 19}}, blue: {field: {dragon: 19, peasant: 19}}}
    - say:
        it: "Sulla 20: la 19 è piena"
        en: On 20, as 19 is full
      claim: {blue: {field: {dragon: 19, peasant: 20}}}
      why:
        it: >-
          Una casella non si riempie mai: la regola dice «due o più», senza un massimo e senza
          eccezioni per gli speciali.
        en: >-
          A square is never full: the rule says “two or more”, with no maximum and no exception for
          specials.
    - say:
        it: Sulla 19, e il Gigante arretra
        en: On 19, and the Giant is pushed back
      claim: {red: {field: {giant: 18}}, blue: {field: {dragon: 19, peasant: 19}}}
      why:
        it: "Chi arriva non scaccia nessuno: mercenari di giocatori diversi possono stare insieme."
        en: "A newcomer turns nobody out: both players’ mercenaries may stand together."
