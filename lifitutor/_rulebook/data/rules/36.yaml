title: {it: Quando parte «ogni turno tuo», en: When “each of your turns” starts}
text:
  it: >-
    Un effetto con la scritta «ogni turno tuo» non parte subito. Si attiva il turno dopo quello in
    cui hai evocato il mercenario o attivato la carta.
  en: >-
    An effect worded “each of your turns” does not start straight away. It goes off on the turn
    after the one in which you summoned the mercenary or activated the card.
phases: [upkeep]
related: [37]
chapter: {id: timing, place: 1}
questions:
  it: |
    quando si attiva "ogni turno tuo"?
    ogni tuo turno parte subito o dal turno dopo?
    ho appena evocato un mercenario con ogni turno tuo, si attiva già adesso
    cosa significa ogni turno tuo
    l'effetto a ogni mio turno vale anche nel turno in cui gioco la carta?
    devo aspettare il prossimo turno per l'effetto ricorrente dopo l'evocazione?
    differenza tra ogni turno tuo e ogni turno
    la carta dice "ogni turno tuo pesca una carta", pesco già ora che l'ho giocata
    da quando comincia a valere ogni turno tuo
    potere che si ripete in tutti i miei turni, la prima volta quand'è
    ad ogni tuo turno vale anche nel turno dell'evocazione?
  en: |
    when does "each of your turns" start?
    does every turn of yours trigger the turn I summon it?
    what does on each of your turns mean
    I just played a card with an each of my turns effect, does it fire right away?
    do I wait until my next turn for a recurring power after summoning?
    "your every turn" first activation
    merc says every one of your turns gain a lifo, do I get it the turn he enters
    is there a delay on each of your turns abilities
    "every your turn" meaning
