format: 1
title:
  it: Fulmine sull’amuleto
  en: A bolt on the amulet
rules: [14, 34]

position:
  red: {hand: [bolt], deck: [omen], field: {knight: 10}}
  blue: {field: {wolf: 20}, lasting: {amulet: 2}, protected: [wolf]}

steps:
  - say:
      it: Il Lupo è già protetto dall’Amuleto, e il Rosso lo sa.
      en: The Amulet already protects the Wolf, and Red knows it.
    play: bolt
    target: wolf
    expect:
      verdict: allowed
      rules: [14]
      red: {hand: [omen]}
      blue: {field: {wolf: 20}}

question:
  ask:
    it: Che cosa succede?
    en: What happens?
  choices:
    - say:
        it: Il Lupo si salva, e il Rosso pesca
        en: The Wolf is safe, and Red draws
      claim: {red: {hand: [omen]}, blue: {field: {wolf: 20}}}
    - say:
        it: Il Lupo si salva, e il Rosso non pesca
        en: The Wolf is safe, and Red does not draw
      claim: {red: {hand: []}, blue: {field: {wolf: 20}}}
      why:
        it: >-
          Hai preso «proteggi» per «annulla». La protezione salva il mercenario, ma il resto della
          carta si applica lo stesso.
        en: >-
          You are treating “protect” as “annul”. Protection saves the mercenary, but the rest of the
          card still happens.
    - say:
        it: Il Lupo è distrutto, e il Rosso pesca
        en: The Wolf is destroyed, and Red draws
      claim: {red: {hand: [omen]}, blue: {grave: [wolf]}}
      why:
        it: >-
          È vero che il Fulmine non viene annullato, ma un mercenario protetto non può essere
          distrutto da una carta.
        en: True, Bolt is not annulled, but a card cannot destroy a protected mercenary.
