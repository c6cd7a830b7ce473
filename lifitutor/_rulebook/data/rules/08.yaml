title: {it: Più mercenari su una casella, en: Sharing a square}
text:
  it: >-
    Sulla stessa casella c’è posto per più mercenari, che siano di un solo giocatore o di
    giocatori diversi.
  en: >-
    One square has room for several mercenaries, whether they belong to one player or to different
    players.
phases: [play, move]
related: [18, 22]
chapter: {id: board, place: 2}
questions:
  it: |
    quanti mercenari possono stare su una casella?
    due pedine possono stare sulla stessa casella?
    posso mettere due miei mercenari nella stessa casella
    posso muovere su una casella già occupata?
    c'è un limite di mercenari per casella?
    il mio mercenario e quello avversario possono condividere la casella?
    si possono impilare più mercenari insieme
    in tre su un'unica casella si può?
    se arrivo dove c'è già un altro mio mercenario che succede
    la casella è già presa da un altro mercenario, ci posso andare lo stesso?
    possono esserci 4 pedine nello stesso punto
    due mercenari nella stessa casella
    devo spostarmi se la casella è occupata da un mio alleato
    una casella può ospitare più di un mercenario?
    mercenari di giocatori diversi possono convivere sullo stesso spazio
  en: |
    can two mercenaries share a square?
    how many units fit on one space?
    can I stack my pieces on the same tile
    can I move onto a square that is already occupied?
    is there a limit of mercenaries per square?
    can mine and my opponent's mercenaries be on the same square together
    can more than one mercenary stand in the same place?
    is it one piece per square or can there be more
    the space I'd land on has my other merc on it, is that ok
    can friendly and enemy units occupy the same spot
    max number of mercs on a tile
