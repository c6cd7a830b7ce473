format: 1
title:
  it: Carte in vista
  en: Cards on show
rules: [12]

position:
  phase: end
  red: {hand: [amulet], field: {knight: 10}}
  blue: {hand: [poison], field: {wolf: 23}}

goal:
  say:
    it: Appena chiudi il turno, il Blu giocherà il Veleno sul Cavaliere. Salvalo con l’Amuleto.
    en: As soon as you end your turn, Blue will play Poison on your Knight. Save it with Amulet.
  reach: {red: {in_play: [knight, amulet]}, blue: {grave: [poison]}}
  also:
    - {play: amulet, target: knight, hidden: true}
  opponent:
    - {throw: [attack, attack, defence, defence]}
    - {play: poison, target: knight}
  hints:
    - it: L’Amuleto dura tre turni. Dove va tenuta una carta che dura?
      en: Amulet lasts three turns. Where must a lasting card be kept?
    - it: Gioca l’Amuleto senza nasconderlo, poi chiudi il turno.
      en: Play Amulet without hiding it, then end your turn.
  wrong:
    - move: {hidden: any}
      say:
        it: >-
          La sorpresa costa cara: prova a carte scoperte.
        en: >-
          The surprise costs you dear: try it in plain view.

steps:
  - play: amulet
    target: knight
    expect: {verdict: allowed, rules: [12]}
  - end_turn: true
    expect: {verdict: allowed}
  - throw: [attack, attack, defence, defence]
    expect: {verdict: allowed}
  - play: poison
    target: knight
    expect: {verdict: allowed, red: {field: {knight: 10}}, blue: {grave: [poison]}}
