format: 1
title:
  it: Sapone sotto il Gigante
  en: Soap under the Giant
rules: [22]

position:
  turn: blue
  red: {field: {giant: 23}}
  blue: {hand: [soap], field: {peasant: 30}}

steps:
  - say:
      it: Il Gigante è sulla 23, in pieno terreno del Blu.
      en: The Giant is on 23, deep in Blue’s half.
    play: soap
    square: 23
    expect:
      verdict: refused
      rules: [22]
      red: {field: {giant: 23}}
      blue: {traps: {}}

question:
  ask:
    it: Che cosa succede?
    en: What happens?
  choices:
    - say:
        it: Lì il trabocchetto non si può piazzare
        en: The trap cannot be laid there
      claim: {red: {field: {giant: 23}}, blue: {traps: {}}}
    - say:
        it: Scatta subito, e il Gigante arretra di 4
        en: It goes off at once, and the Giant slides back 4
      claim: {red: {field: {giant: 19}}}
      why:
        it: >-
          Un trabocchetto non si infila sotto i piedi di qualcuno: va su una casella libera, e
          scatta con chi ci arriva.
        en: >-
          A trap cannot be slipped under someone’s feet: it goes on a free square, and catches
          whoever arrives.
    - say:
        it: Resta lì, per il prossimo che arriva
        en: It lies there for whoever comes next
      claim: {blue: {traps: {soap: 23}}}
      why:
        it: >-
          Il problema non è quando scatta: su una casella con un mercenario non si può proprio
          piazzare.
        en: >-
          The trouble is not when it goes off: it cannot be laid on a square with a mercenary at
          all.
