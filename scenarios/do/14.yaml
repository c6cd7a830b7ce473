format: 1
title:
  it: Corazza o Veto?
  en: Armour or Veto?
rules: [14]

position:
  turn: blue
  red: {hand: [armour, veto], field: {knight: 13}}
  blue: {hand: [bolt], deck: [poison], field: {ogre: 20}}

goal:
  say:
    it: Il Blu gioca il Fulmine. Salva il Cavaliere e non lasciare che il Blu peschi.
    en: Blue plays Bolt. Save your Knight, and do not let Blue draw.
  reach: {red: {in_play: [knight]}, blue: {grave: [bolt], hand: []}}
  opponent:
    - {play: bolt, target: knight}
  fixed: [off_turn]
  hints:
    - it: Il Fulmine ha due effetti. Quale delle tue carte li ferma entrambi?
      en: Bolt has two effects. Which of your cards stops them both?
    - it: Rispondi con il Veto.
      en: Answer with Veto.
  wrong:
    - move: {play: armour}
      say:
        it: Il Cavaliere è salvo, ma guarda la mano del Blu.
        en: Your Knight is safe, but look at Blue’s hand.

steps:
  - play: bolt
    target: knight
    then:
      - {by: red, play: veto}
    expect:
      verdict: annulled
      rules: [14]
      red: {field: {knight: 13}}
      blue: {grave: [bolt], hand: []}
