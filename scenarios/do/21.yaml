format: 1
title:
  it: L’ultima parola
  en: The last word
rules: [21]

position:
  red: {hand: [poison, armour, veto], field: {knight: 13}}
  blue: {hand: [shield], field: {ogre: 20}}

goal:
  say:
    it: Distruggi l’Orco con il Veleno. Il Blu proverà a proteggerlo con lo Scudo.
    en: Destroy the Ogre with Poison. Blue will try to protect it with Shield.
  reach: {blue: {grave: [ogre, shield]}}
  fixed: [off_turn]
  answers:
    - {play: shield, target: ogre, against: poison}
  hints:
    - it: Tieni da parte una risposta per lo Scudo.
      en: Keep an answer ready for the Shield.
    - it: Gioca il Veleno; quando arriva lo Scudo, rispondi con il Veto.
      en: Play Poison; when Shield comes, answer with Veto.
  wrong:
    - move: {pass: any}
      say:
        it: Lo Scudo è passato, e avevi di che fermarlo.
        en: The Shield went through, and you had something to stop it.

steps:
  - play: poison
    target: ogre
    then:
      - {by: blue, play: shield, target: ogre, against: poison}
      - {play: veto}
    expect: {verdict: allowed, rules: [21], blue: {grave: [shield, ogre]}}
