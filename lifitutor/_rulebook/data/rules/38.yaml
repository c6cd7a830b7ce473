title: {it: Si scarta a fine turno, en: Discard when your turn ends}
text:
  it: >-
    Se hai in mano più carte del consentito, non devi liberartene subito. Scarti quelle di troppo
    nel momento in cui dichiari finito il tuo turno.
  en: >-
    If you hold more cards than the limit, you need not get rid of them at once. You discard the
    extra ones at the moment when you declare your turn over.
phases: [end]
chapter: {id: turn, place: 3}
questions:
  it: |
    quando scarto le carte in eccesso?
    ho troppe carte in mano, devo scartare subito?
    si scarta a fine turno o appena supero il limite
    ho pescato la quinta carta, posso tenerla fino alla fine del turno?
    posso superare il limite di carte durante il turno?
    in che momento devo tornare a 4 carte
    cosa succede quando dichiaro la fine del turno?
    ho sei carte in mano, quando butto quelle in più?
    che faccio con le carte di troppo
    sono a 6 profezie dopo aver pescato, posso giocarle prima di scartare?
    le carte in più si buttano prima o dopo la battaglia
    ho sforato il limite nel turno dell'avversario, quando scarto
    scarto di fine turno
    cosa succede se ho più di 4 carte in mano
    prima di passare il turno devo scartare?
    posso tenere più di quattro carte finché è il mio turno?
  en: |
    when do I discard excess cards?
    I have too many cards, must I discard immediately?
    can I go over the hand limit during my turn
    do I discard down to four at the end of my turn?
    I drew a fifth card, can I keep it until I end my turn?
    what do I do with the extra cards
    when is the hand limit checked?
    I'm over the limit after drawing, can I play some before discarding
    end of turn discard
    what happens if I have more than four cards
    at what point do I get rid of surplus cards
