format: 1
title:
  it: L’Araldo impaziente
  en: The impatient Herald
rules: [39]

position:
  phase: throw
  red: {hand: [herald], deck: [giant, boar]}
  blue: {field: {ogre: 20}}

steps:
  - say:
      it: Il Rosso ha in mano solo l’Araldo e vorrebbe evocarlo. In cima al mazzo c’è il Gigante.
      en: Red holds only the Herald, and would like to summon him. The Giant is on top of the deck.
    throw: [summon, attack, swap, defence]
    expect:
      verdict: allowed
      rules: [39]
      red: {field: {giant: 1}, deck: [boar, herald]}

question:
  ask:
    it: Chi entra in campo?
    en: Who comes on?
  given:
    summoning:
      it: Supponi che si evochi sulla propria prima casella.
      en: Suppose that you summon onto your first square.
  choices:
    - say:
        it: Il Gigante; l’Araldo va in fondo al mazzo
        en: The Giant; the Herald goes under the deck
      claim: {red: {field: {giant: 1}, deck: [boar, herald]}}
    - say:
        it: L’Araldo, prima di ogni cambio
        en: The Herald, before any swap
      claim: {red: {field: {herald: 1}}}
      why:
        it: >-
          L’ordine non lo scegli tu, né lo decidono i dadi: prima si cambia, poi si evoca la carta
          pescata.
        en: >-
          Neither you nor the dice choose the order: first you swap, then you summon the card that
          you drew.
    - say:
        it: Il Gigante; l’Araldo va nella tomba
        en: The Giant; the Herald goes to the grave
      claim: {red: {field: {giant: 1}, grave: [herald]}}
      why:
        it: "Cambiare non è scartare: la carta cambiata va in fondo al mazzo."
        en: "Swapping is not discarding: the swapped card goes under the deck."
