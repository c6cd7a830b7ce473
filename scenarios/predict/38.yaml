format: 1
title:
  it: La quinta profezia
  en: The fifth prophecy
rules: [38]

position:
  turn: blue
  red: {field: {knight: 10}}
  blue: {hand: [shield, charm, poison, jinx], deck: [flood], field: {wolf: 32}}

steps:
  - say:
      it: La casella 29 fa pescare una profezia, ma il Blu ne ha già 4.
      en: Square 29 draws a prophecy, but Blue already holds 4.
    move: wolf
    dice: [1, 2]
    expect:
      verdict: allowed
      rules: [38]
      blue: {hand: [shield, charm, poison, jinx, flood]}

question:
  ask:
    it: Che cosa succede?
    en: What happens?
  choices:
    - say:
        it: Pesca, e per ora ne tiene 5
        en: Blue draws, and keeps 5 for now
      claim: {blue: {hand: [shield, charm, poison, jinx, flood]}}
    - say:
        it: Pesca, e ne scarta subito una
        en: Blue draws, and discards one at once
      claim: {blue: {deck: [], grave: [jinx]}}
      why:
        it: >-
          Il limite non si controlla a ogni pescata: le carte in più si scartano quando dichiari
          finito il turno.
        en: >-
          The limit is not checked at every draw: extra cards go when you declare your turn over.
    - say:
        it: "Non pesca: la mano è piena"
        en: "Blue does not draw: the hand is full"
      claim: {blue: {deck: [flood]}}
      why:
        it: "Una mano piena non impedisce di pescare: durante il turno puoi superare il limite."
        en: "A full hand does not stop a draw: you may go over the limit during the turn."
