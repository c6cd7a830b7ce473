format: 1
title:
  it: Dopo il veleno, il diluvio
  en: After the poison, the flood
rules: [2]

position:
  turn: blue
  red: {field: {giant: 14, squire: 10}}
  blue: {hand: [poison, flood], field: {dragon: 20}}

steps:
  - play: poison
    target: giant
    expect: {verdict: burned}
  - say:
      it: Il Veleno non ha fatto niente al Gigante. Il Blu ci riprova.
      en: Poison did nothing to the Giant. Blue tries again.
    play: flood
    expect:
      verdict: allowed
      rules: [2]
      red: {field: {}}
      blue: {field: {}}

question:
  ask:
    it: Chi resta in campo?
    en: Who is left on the board?
  choices:
    - say:
        it: Nessuno
        en: Nobody
      claim: {red: {field: {}}, blue: {field: {}}}
    - say:
        it: Il Gigante e il Drago
        en: The Giant and the Dragon
      claim: {red: {field: {giant: 14}}, blue: {field: {dragon: 20}}}
      why:
        it: >-
          Gli speciali non sono immuni a tutte le profezie: resistono a quelle che colpiscono in
          singolo, non a quelle che distruggono in massa.
        en: >-
          Specials are not immune to every prophecy: they withstand those that pick one target, not
          those that destroy in mass.
    - say:
        it: Solo il Drago
        en: Only the Dragon
      claim: {red: {field: {}}, blue: {field: {dragon: 20}}}
      why:
        it: >-
          Il Diluvio non risparmia chi lo gioca: dice «tutti i mercenari», e contro una profezia di
          massa essere speciale non basta.
        en: >-
          Flood does not spare whoever plays it: it says “all mercenaries”, and being special is no
          help against a mass prophecy.
