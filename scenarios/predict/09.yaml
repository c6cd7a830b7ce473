format: 1
title:
  it: Rinforzi in ritardo
  en: Late reinforcements
rules: [9]

position:
  red: {hand: [boar], field: {knight: 7}}
  blue: {field: {ogre: 10}}

steps:
  - move: knight
    dice: [1, 2]
    expect: {verdict: allowed}
  - say:
      it: Visto dov’è finito il Cavaliere, il Rosso vorrebbe rinforzi.
      en: Seeing where the Knight has ended up, Red would like reinforcements.
    summon: boar
    expect:
      verdict: refused
      rules: [9]
      red: {field: {knight: 10}}

question:
  ask:
    it: Può evocare adesso?
    en: May Red summon now?
  choices:
    - say:
        it: No, il Cinghiale non entra in campo
        en: No, the Boar does not come on
      claim: {red: {field: {knight: 10}}}
    - say:
        it: Sì, il turno non è ancora finito
        en: Yes, the turn is not over yet
      claim: {red: {field: {knight: 10, boar: 1}}}
      why:
        it: >-
          Il turno non è un elenco di cose da fare in ordine libero: si evoca prima di tirare i dadi
          numerati.
        en: >-
          A turn is not a list of things to do in any order: you summon before you roll the numbered
          dice.
    - say:
        it: Sì, ma il Cavaliere torna sulla 7
        en: Yes, but the Knight goes back to 7
      claim: {red: {field: {knight: 7, boar: 1}}}
      why:
        it: >-
          Le fasi hanno un ordine, e nessuna regola permette di disfare una mossa per tornare a
          quella prima.
        en: The phases have an order, and no rule lets you undo a move to return to an earlier one.
