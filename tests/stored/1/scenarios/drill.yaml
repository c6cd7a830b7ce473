format: 1
title: {it: Esercizio sulla regola 1, en: A drill on rule 1}
rules: [1]
board:
  squares: 32
  towers: [6, 12, 21, 27]
  special: {4: draw 1 prophecy, 9: discard 1, 15: block this mercenary, 18: block this mercenary, 24: discard 1, 29: draw 1 prophecy}
cards:
  giant:
    kind: special
    attack: 6
    defence: 6
    name: {it: Gigante, en: Giant}
    flavour: {it: Nella torre non ci sta. Ci ha provato., en: He does not fit in the tower. He has tried.}
    art: axe
position:
  turn: blue
  phase: play
  blue:
    hand: [giant]
question:
  ask: {it: 'Blu vuole evocare Gigante (speciale) sulla sua torre 27, che è libera. Gigante deve restare in mano?', en: 'Blue wants to summon Giant (a special) onto their own empty tower 27. Must Giant stay in hand?'}
  choices:
  - say: {it: Sì, en: 'Yes'}
    claim:
      blue:
        hand: [giant]
  - say: {it: 'No', en: 'No'}
    claim:
      blue:
        hand: []
steps:
- summon: giant
  square: 27
  expect:
    verdict: refused
    rules: [1]
    turn: blue
    phase: play
    winner: null
    red: {}
    blue:
      hand: [giant]
