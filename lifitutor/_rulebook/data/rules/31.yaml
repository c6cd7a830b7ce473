title: {it: Chi pesca per primo, en: Who draws first}
text:
  it: >-
    Quando una carta fa pescare tutti e due i giocatori, comincia chi l’ha attivata, che si tratti
    di un potere o di un effetto.
  en: >-
    When a card makes both players draw, whoever activated it goes first, whether it is a power or
    an effect.
phases: [play]
chapter: {id: prophecies, place: 4}
questions:
  it: |
    chi pesca per primo se una carta fa pescare entrambi?
    tutti e due dobbiamo pescare, in che ordine?
    pesco prima io o l'avversario
    ho attivato un effetto che fa pescare tutti i giocatori, chi comincia?
    la sua carta dice entrambi pescano: chi ha la precedenza?
    ordine di pesca tra i giocatori
    carta che fa pescare sia me che lui, chi inizia
    l'ha giocata lui la carta che fa pescare tutti e due, pesca prima lui?
    si pesca contemporaneamente quando l'effetto vale per entrambi
    a chi tocca pescare per primo
  en: |
    who draws first when a card makes both players draw?
    we both have to draw, in what order?
    do I draw before my opponent if I played the card
    each player draws a card: who goes first?
    draw order for an effect that makes everyone draw
    card says everybody draws, who starts
    does the player who activated it draw first
    shared draw effect order
