format: 1
title:
  it: Una di qua, una di là
  en: One from each
rules: [27]

position:
  phase: throw
  red: {deck: [knight, squire, poison, omen]}
  blue: {field: {ogre: 20}}

goal:
  say:
    it: >-
      Sono usciti due Pesca. In cima ai mazzi ci sono il Cavaliere e il Veleno: prendi il Cavaliere
      e distruggi l’Orco.
    en: >-
      Two Draws have come up. The Knight and Poison top your decks: get the Knight and destroy the
      Ogre.
  # The Knight may be kept or summoned: what counts is that one card left each deck.
  reach: {red: {deck: [squire, omen]}, blue: {grave: [ogre]}}
  faces: [draw, attack, draw, defence]
  hints:
    - it: Le due carte devono venire dallo stesso mazzo?
      en: Must both cards come from the same deck?
    - it: Pesca un mercenario e una profezia, poi gioca il Veleno.
      en: Draw one mercenary and one prophecy, then play Poison.
  wrong:
    - move: {draw: any}
      say:
        it: Ti serve una carta da ciascun mazzo.
        en: You need a card from each deck.

steps:
  - throw: [draw, attack, draw, defence]
    then:
      - {draw: [mercenary, prophecy]}
    expect: {verdict: allowed, rules: [27]}
  - play: poison
    target: ogre
    expect: {verdict: allowed, red: {hand: [knight]}, blue: {grave: [ogre]}}
