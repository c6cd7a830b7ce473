format: 1
title:
  it: Un Drago in soffitta
  en: A Dragon in the attic
rules: [1]

position:
  turn: blue
  red: {field: {knight: 22}}
  blue: {hand: [dragon], field: {peasant: 27}}

steps:
  - say:
      it: La torre è del Blu, e c’è già il suo Contadino a fare la guardia.
      en: The tower is Blue’s own, and Blue’s Peasant already stands guard on it.
    summon: dragon
    square: 27
    expect:
      verdict: refused
      rules: [1]
      blue: {field: {peasant: 27}}

question:
  ask:
    it: Il Drago può salire sulla torre?
    en: May the Dragon go on the tower?
  choices:
    - say:
        it: No, sulla torre resta solo il Contadino
        en: No, the Peasant stays there alone
      claim: {blue: {field: {peasant: 27}}}
    - say:
        it: Sì, accanto al Contadino
        en: Yes, beside the Peasant
      claim: {blue: {field: {peasant: 27, dragon: 27}}}
      why:
        it: >-
          Forse pensi che il divieto riguardi solo le torri avversarie, o quelle vuote. La regola non
          distingue: conta che il Drago è speciale.
        en: >-
          You take the ban to cover only enemy towers, or empty ones. The rule draws no such line:
          what counts is that the Dragon is special.
    - say:
        it: Sì, ma il Contadino torna in mano
        en: Yes, but the Peasant goes back to the hand
      claim: {blue: {field: {dragon: 27}, hand: [peasant]}}
      why:
        it: >-
          Non è una questione di posto: anche con la torre libera, un mercenario speciale non ci si
          può posizionare.
        en: >-
          It is not a matter of room: a special mercenary cannot be placed there even when the tower
          is free.
