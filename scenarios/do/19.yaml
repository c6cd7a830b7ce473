format: 1
title:
  it: Nebbia al momento giusto
  en: Fog at the right moment
rules: [19]

position:
  phase: end
  red: {hand: [fog]}
  blue: {field: {ogre: 14}}

goal:
  say:
    it: Nel suo turno il Blu porterà l’Orco sulla tua torre. Tienilo fermo con la Nebbia.
    en: In its turn Blue will move the Ogre onto your tower. Keep it still with Fog.
  reach: {turn: red, phase: throw, blue: {field: {ogre: 14}}}
  opponent:
    - {throw: [attack, attack, defence, defence]}
    - {move: ogre, dice: [1, 1]}
    - {end_turn: true}
  given: [blocking, moving]
  hints:
    - it: >-
        La Nebbia dice «in questo turno»: c’è un solo momento buono.
      en: >-
        Fog says “this turn”: there is just one right moment.
    - it: Chiudi il turno e gioca la Nebbia prima che il Blu lanci i lifi.
      en: End your turn, and play Fog before Blue throws the lifi.
  wrong:
    - move: {pass: any}
      say:
        it: >-
          Hai aspettato troppo: il turno del Blu era già cominciato.
        en: >-
          You waited too long: Blue’s turn was already under way.

steps:
  - end_turn: true
    expect: {verdict: allowed}
  - by: red
    play: fog
    expect: {verdict: allowed, rules: [19]}
  - throw: [attack, attack, defence, defence]
    expect: {verdict: allowed}
  - move: ogre
    dice: [1, 1]
    expect: {verdict: refused}
  - end_turn: true
    expect: {verdict: allowed, turn: red, phase: throw, blue: {field: {ogre: 14}}}
