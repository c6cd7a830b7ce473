title: {it: Evocazioni senza limite, en: No limit on summoning}
text:
  it: >-
    In un turno puoi evocare quanti mercenari vuoi, normali o speciali. Un limite può venire
    soltanto dall’effetto o dal potere di una carta.
  en: >-
    You may summon as many mercenaries as you like in one turn, normal or special. Only a card’s
    effect or power can set a limit.
phases: [play]
related: [39]
chapter: {id: board, place: 1}
questions:
  it: |
    quanti mercenari posso evocare in un turno?
    c'è un limite alle evocazioni?
    posso evocare più di un mercenario per turno
    posso calare tutti i mercenari che ho in mano?
    quanti speciali posso schierare nello stesso turno?
    quanti mercenari posso avere in campo al massimo
    ho già evocato, posso evocarne un altro?
    posso giocare due o tre mercenari insieme?
    una carta può limitare le mie evocazioni?
    evocazione
    ho 4 mercenari in mano, li posso mettere giù tutti subito?
    si può evocare una volta sola a turno?
    evocazioni multiple
    posso schierare un normale e uno speciale nello stesso turno
    il mio avversario ha evocato tre mostri di fila, è regolare?
    quante pedine posso far entrare in gioco a turno
    mercenario
  en: |
    how many mercenaries can I summon per turn?
    is there a summon limit?
    can I play more than one creature in a turn
    can I deploy my whole hand at once?
    can I summon two specials in the same turn?
    max units on the field
    do I only get one summon each turn?
    he just dropped four mercs in one go, is that legal
    any cap on how many guys I bring in
    can I keep summoning as long as I have cards?
    are special summons limited to one a turn
