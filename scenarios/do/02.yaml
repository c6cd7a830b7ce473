format: 1
title:
  it: Abbatti il Drago
  en: Bring down the Dragon
rules: [2]

position:
  red: {hand: [bolt, quake, armour], field: {knight: 10}}
  blue: {field: {dragon: 20}}

goal:
  say:
    it: Distruggi il Drago. Il Cavaliere deve restare vivo, e il Fulmine non va sprecato.
    en: Destroy the Dragon. Your Knight must live, and Bolt must not go to waste.
  reach: {red: {in_play: [knight], hand: [bolt]}, blue: {grave: [dragon]}}
  hints:
    - it: >-
        Il Drago è un mercenario speciale: serve una carta che colpisca tutti.
      en: >-
        The Dragon is a special mercenary: you need a card that hits everyone.
    - it: Proteggi il Cavaliere con la Corazza, poi gioca il Terremoto.
      en: Protect the Knight with Armour, then play Quake.
  wrong:
    - move: {play: bolt, target: dragon}
      say:
        it: Il Fulmine colpisce un mercenario solo. Quale carta li colpisce tutti?
        en: Bolt hits a single mercenary. Which card hits them all?
    - move: {pass: any}
      say:
        it: >-
          Il Terremoto non guarda in faccia a nessuno: pensa anche al Cavaliere.
        en: >-
          Quake spares nobody: think of your Knight too.

steps:
  - play: quake
    then:
      - {play: armour, target: knight}
    expect:
      verdict: allowed
      rules: [2]
      red: {field: {knight: 10}, hand: [bolt]}
      blue: {grave: [dragon]}
