title: {it: Quante carte per mano, en: How many cards in each hand}
text:
  it: >-
    Puoi tenere in mano fino a 4 carte di ciascun mazzo: 4 mercenari e 4 profezie. I due limiti si
    contano separatamente.
  en: >-
    You may hold up to 4 cards from each deck: 4 mercenaries and 4 prophecies. The two limits are
    counted separately.
phases: [end]
related: [38]
chapter: {id: turn, place: 2}
questions:
  it: |
    quante carte posso tenere in mano?
    qual è il limite di carte in mano
    il limite di 4 è totale o per ogni mazzo?
    posso avere cinque profezie in mano?
    quanti mercenari posso avere in mano al massimo
    posso tenere 4 mercenari e 4 profezie, otto carte in tutto?
    posso avere 6 mercenari e 2 profezie?
    numero massimo di carte
    quante profezie si possono tenere?
    mano
    ho 5 mercenari e 3 profezie in mano, va bene?
    quante carte max
    mercenari e profezie si contano insieme per il limite?
    cosa significa 4/4
    fino a quante carte si può arrivare in mano
    posso avere 8 carte in mano
  en: |
    what's the hand limit?
    how many cards can I hold?
    is it four cards in total or four per deck
    can I have five prophecies in my hand?
    maximum hand size
    how many mercenaries can I keep in hand?
    do both kinds of card count towards the same limit?
    is holding 7 cards ok
    how big can my hand be
    card cap per deck in hand
    how many prophecies am I allowed to have at once
