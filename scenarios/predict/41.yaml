format: 1
title:
  it: Un passo indietro, Gigante
  en: One step back, Giant
rules: [41]

position:
  turn: blue
  red: {field: {giant: 26}}
  blue: {field: {peasant: 19}, lifi: {back: 1}}

steps:
  - say:
      it: Il Gigante del Rosso è arrivato fino alla 26.
      en: Red’s Giant has come as far as 26.
    use: back
    target: giant
    expect:
      verdict: allowed
      rules: [41]
      red: {field: {giant: 25}}

question:
  ask:
    it: Chi arretra?
    en: Who goes back?
  given:
    kept_lifi:
      it: Supponi che un lifo sposti di una casella.
      en: Suppose that a lifo moves a mercenary one square.
  choices:
    - say:
        it: Il Gigante
        en: The Giant
      claim: {red: {field: {giant: 25}}}
    - say:
        it: "Nessuno: il Gigante è speciale"
        en: "Nobody: the Giant is special"
      claim: {red: {field: {giant: 26}}, blue: {field: {peasant: 19}}}
      why:
        it: >-
          Uno speciale è difficile da distruggere, non da spostare: la regola vale per un mercenario
          avversario qualsiasi.
        en: "A special is hard to destroy, not to move: the rule covers any enemy mercenary."
    - say:
        it: "Il Contadino: il lifo è del Blu"
        en: "The Peasant: the lifo is Blue’s"
      claim: {blue: {field: {peasant: 20}}}
      why:
        it: >-
          Indietro non è una penalità per chi lo ha in tabella: si può usare anche su un avversario.
        en: "Back is not a penalty for whoever holds it: it may be used on an enemy too."
