format: 1
title:
  it: Il Lupo tra due fuochi
  en: The Wolf between two fires
rules: [6]

position:
  turn: blue
  red: {field: {knight: 11, giant: 11}}
  blue: {field: {wolf: 11}}

steps:
  - say:
      it: Il Lupo è sulla 11, nel terreno del Rosso, con due avversari addosso.
      en: The Wolf is on 11, in Red’s half, with two enemies on top of him.
    move: wolf
    dice: [1, 2]
    expect:
      verdict: allowed
      rules: [6]
      blue: {field: {wolf: 8}}

question:
  ask:
    it: Può andarsene senza combattere?
    en: May he leave without a fight?
  choices:
    - say:
        it: Sì, e arriva sulla 8
        en: Yes, and he reaches 8
      claim: {blue: {field: {wolf: 8}}}
    - say:
        it: No, resta sulla 11
        en: No, he stays on 11
      claim: {blue: {field: {wolf: 11}}}
      why:
        it: >-
          Gli avversari non trattengono, per quanti siano. Le sole eccezioni sono la prima casella e
          le torri, e la 11 non è né l’una né l’altra.
        en: >-
          Enemies do not hold you, however many they are. The only exceptions are the first square
          and the towers, and 11 is neither.
    - say:
        it: Ci prova, ma viene distrutto nella fuga
        en: He tries, but is destroyed as he flees
      claim: {blue: {grave: [wolf]}}
      why:
        it: >-
          Il colpo a chi scappa c’è in altri giochi. Qui chi prosegue non deve affrontare nessuna
          battaglia.
        en: >-
          Other games give a free blow at whoever runs. Here, whoever goes on has no battle to face.
