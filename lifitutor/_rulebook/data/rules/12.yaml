title: {it: Le carte durature restano in vista, en: Lasting cards stay in view}
text:
  it: >-
    Le carte promemoria e quelle con un effetto che dura a lungo vanno tenute dove l’avversario le
    vede bene; se non lo fai, vengono bruciate dal gioco. Per tenerne il conto si usano le fiches.
  en: >-
    Reminder cards, and cards whose effect lasts a long time, must be kept where your opponent can
    plainly see them; otherwise they are burned from the game. You keep track of them with chips.
phases: [upkeep, play]
related: [36, 37]
chapter: {id: prophecies, place: 3}
questions:
  it: |
    le carte promemoria devono stare scoperte?
    posso tenere nascosta una carta con effetto duraturo?
    a cosa servono le fiches
    come tengo il conto dei turni di una carta?
    dove metto le carte a lungo periodo?
    se non mostro all'avversario una carta permanente che succede?
    ho dimenticato di mettere in vista la carta attiva, viene bruciata?
    l'avversario deve vedere le mie carte che durano più turni
    teneva coperta una carta ancora attiva
    bisogna usare i segnalini per gli effetti continui?
    una carta che vale per tre turni la posso tenere in mano?
    il mio avversario aveva una carta attiva sotto il mazzo e non l'ho vista
    cosa sono le carte promemoria
    come si segnano i turni che restano a un effetto
    gettoni sulle carte
    le carte a effetto prolungato vanno lasciate sul tavolo?
    devo far vedere all'altro le carte ancora attive
  en: |
    do ongoing cards have to be face up?
    can I hide a lasting card from my opponent?
    what are the chips for
    how do I keep track of long-term effects?
    what if a reminder card isn't kept in plain sight?
    where do I put a card that lasts several turns
    must I show my active cards to the other player?
    is a hidden continuous card burned?
    do persistent effects need to be displayed
    I forgot to leave my 3 turn card out on the table
    should I put tokens on cards to count turns?
    what are reminder cards
