title: {it: Le carte fuori luogo si bruciano, en: Pointless cards are burned}
text:
  it: >-
    Se giochi una carta che non c’entra con quello che sta succedendo in partita, la perdi: viene
    bruciata all’istante e finisce nella tomba.
  en: >-
    If you play a card that has no bearing on what is happening in the game, you lose it: it is
    burned on the spot and ends up in the grave.
phases: [play]
related: [12, 17, 19, 34]
chapter: {id: prophecies, place: 2}
questions:
  it: |
    cosa succede se gioco una carta che non c'entra niente?
    ho giocato una carta per sbaglio, posso riprenderla?
    quando viene bruciata una carta
    che vuol dire carta non inerente?
    se uso una profezia senza bersagli validi che fine fa?
    c'è una penalità per chi gioca la carta sbagliata
    ho usato una carta nel momento sbagliato, la perdo?
    dove vanno le carte bruciate?
    posso giocare una carta inutile solo per liberarmene
    gioco distruggi ma non ci sono mercenari in campo
    una carta che non ha effetto nella situazione torna in mano o va nella tomba?
    ho buttato giù una profezia che non serviva a niente, me la riprendo?
    ho giocato annulla ma non c'era niente da annullare
    carta giocata a vuoto
    cosa si rischia a giocare una carta che non si può usare in quel momento
    perché mi hanno bruciato la carta?
    carta usata a sproposito finisce al cimitero?
    gioco una profezia che non può avere nessun effetto, che fine fa?
    ho attivato una profezia ma non c'era nulla da colpire
    ho usato una profezia che non c'entrava con la situazione
  en: |
    what happens if I play a card that doesn't apply?
    I played the wrong card by mistake, can I take it back?
    what does burned mean
    I cast a spell with no valid target, do I lose it?
    is there a penalty for an irrelevant card?
    where does a misplayed card go
    what if a card has nothing to do with the game situation?
    I used a card at the wrong time and it does nothing
    oops I played a card that makes no sense right now
    I used a cancel but there was nothing to cancel
    why was my card burnt
    do I get a card back if it couldn't do anything?
    my prophecy couldn't do anything when I played it, is it lost?
    I cast a spell with nothing to affect, does it go back to my hand
    played a prophecy that had no use
