title: {it: I mazzi restano separati, en: Decks stay apart}
text:
  it: >-
    Ogni mazzo resta per conto suo: non puoi mescolarne le carte con quelle di un altro.
  en: >-
    Each deck stays by itself: you may not mix its cards with those of another.
phases: []
related: [24, 30, 42]
chapter: {id: decks, place: 2}
questions:
  it: |
    posso mischiare i due mazzi?
    il mazzo mercenari e il mazzo profezie vanno tenuti separati?
    si può giocare con un mazzo unico
    posso mescolare insieme profezie e mercenari?
    posso unire il mio mazzo a quello dell'avversario?
    posso mettere delle profezie nel mazzo dei mercenari
    mazzi
    per comodità posso fare un mazzo solo con tutto dentro
    i mazzi si mescolano tra loro?
    profezie e mercenari stanno nello stesso mazzo o in due diversi
    ho mischiato per sbaglio i mazzi
  en: |
    can I shuffle my two decks together?
    do the decks have to stay separate?
    can I mix prophecies and mercenaries into one deck
    can we merge our decks?
    could I play with a single big deck?
    do mercs and spells go in the same deck
    is combining decks allowed
    keep the two draw piles apart?
