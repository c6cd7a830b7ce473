format: 1
title:
  it: Posso avvelenarlo mentre mi attacca?
  en: Can I poison them as they attack me?
story:
  it: >-
    Il Cavaliere attacca il Contadino. Il Blu non vuole aspettare il proprio turno e cala subito il
    Veleno.
  en: >-
    The Knight attacks the Peasant. Blue will not wait for the next turn and plays the Poison at
    once.
rules: [4, 10]
position:
  red: {field: {knight: 20}}
  blue: {hand: [poison], field: {peasant: 20}}
steps:
  - attack: peasant
    with: knight
    then: [{by: blue, play: poison, target: knight, expect: {verdict: burned}}]
    expect:
      verdict: allowed
      rules: [4, 10]
      red: {field: {knight: 20}}
      blue: {grave: [poison, peasant]}
