format: 1
title:
  it: Sapone ai piedi della torre
  en: Soap at the foot of the tower
rules: [13]

position:
  turn: blue
  red: {field: {knight: 25}}
  blue: {hand: [soap], field: {peasant: 27}}

steps:
  - say:
      it: La 26 è vuota, stretta tra il Cavaliere e una torre.
      en: Square 26 is empty, with the Knight on one side and a tower on the other.
    play: soap
    square: 26
    expect:
      verdict: allowed
      rules: [13]
      red: {field: {knight: 25}}
      blue: {traps: {soap: 26}}

question:
  ask:
    it: Che cosa succede?
    en: What happens?
  choices:
    - say:
        it: Il trabocchetto resta lì, in attesa
        en: The trap lies there, waiting
      claim: {red: {field: {knight: 25}}, blue: {traps: {soap: 26}}}
    - say:
        it: Lì non si può piazzare
        en: It cannot be laid there
      claim: {red: {field: {knight: 25}}, blue: {traps: {}}}
      why:
        it: Sono vietate le torri, le caselle speciali e quelle occupate, non le caselle lì accanto.
        en: >-
          Towers, special squares and occupied squares are barred, but the squares next to them are
          not.
    - say:
        it: Scatta subito, e il Cavaliere arretra
        en: It goes off at once, and the Knight slides back
      claim: {red: {field: {knight: 21}}}
      why:
        it: "Stare vicino non basta: il trabocchetto scatta con il mercenario che ci finisce sopra."
        en: "Being near is not enough: a trap goes off under the mercenary that lands on it."
