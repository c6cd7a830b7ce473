title: {it: Niente doppioni, en: No duplicates}
text:
  it: I doppioni sono vietati, sia nei mazzi dei mercenari sia in quelli delle profezie.
  en: Duplicate cards are banned, both in the mercenary decks and in the prophecy decks.
phases: []
chapter: {id: decks, place: 1}
questions:
  it: |
    posso avere due carte uguali nel mazzo?
    sono ammessi i doppioni?
    quante copie di una carta posso mettere nel mazzo
    posso mettere due volte lo stesso mercenario nel mazzo?
    due profezie identiche si possono avere?
    le carte del mazzo devono essere tutte diverse
    ci sono vincoli per costruire il mazzo?
    io e l'avversario possiamo avere la stessa carta?
    ho due orchi, li posso mettere tutti e due nel mazzo
    carte doppie
    si può ripetere una profezia nel mazzo
    il mio avversario ha giocato due volte la stessa carta, ne ha due copie: è regolare?
    massimo di esemplari per carta
  en: |
    can I have duplicates in my deck?
    how many copies of a card can I run?
    can I include the same mercenary twice
    are two identical prophecies allowed?
    must every card in the deck be unique?
    deck building restrictions
    can I run 3 of the same spell
    are repeats allowed in a deck
    is this a singleton format
    I own two of one merc, may both go in my deck
