format: 1
title:
  it: Tira dritto
  en: Walk on by
rules: [6]

position:
  red: {field: {knight: 12, squire: 13}, lifi: {forward: 1}}
  blue: {field: {wolf: 12, ogre: 13}}

goal:
  say:
    it: Tutti e due i tuoi mercenari hanno un nemico accanto. Portane uno alla casella 17.
    en: Each of your mercenaries has an enemy beside it. Bring one of them to square 17.
  reach: {red: {squares: [17]}}
  dice: [2, 2]
  given: [moving]
  hints:
    - it: Uno dei due sta su una torre, l’altro su una casella qualunque.
      en: One of them is on a tower, the other on an ordinary square.
    - it: Muovi lo Scudiero con i dadi, senza combattere.
      en: Move the Squire with the dice, without a fight.
  wrong:
    - move: {attack: any}
      say:
        it: C’era proprio bisogno di combattere?
        en: Did you really have to fight?

steps:
  - move: squire
    dice: [2, 2]
    expect: {verdict: allowed, rules: [6], red: {field: {knight: 12, squire: 17}}}
