title: {it: Le tombe restano separate, en: Graves stay apart}
text:
  it: >-
    Ogni tomba resta per conto suo: non puoi mescolarne le carte con quelle di un’altra.
  en: >-
    Each grave stays by itself: you may not mix its cards with those of another.
phases: []
related: [16, 29]
chapter: {id: decks, place: 3}
questions:
  it: |
    posso mischiare le tombe?
    i cimiteri vanno tenuti separati?
    mercenari e profezie vanno nella stessa tomba
    si può fare un'unica pila degli scarti?
    posso unire la mia tomba con quella dell'avversario?
    le carte morte si mettono tutte insieme?
    la tomba è in comune o ognuno ha la sua
    cimitero
    le profezie usate le butto sopra i mercenari morti?
    si possono mescolare gli scarti dei due giocatori
    un solo cimitero per tutto va bene?
    le tombe devono restare divise
    i mercenari scartati e le profezie scartate si tengono insieme o separati?
    gli scarti si possono unire?
  en: |
    can the graveyards be mixed?
    do I keep the discard piles separate?
    can dead mercenaries and used prophecies go in one pile
    do we share a graveyard?
    can I combine my grave with my opponent's?
    graveyard
    can we throw all the dead cards in the same heap
    one graveyard for both card types?
    is it ok to shuffle the graves together
