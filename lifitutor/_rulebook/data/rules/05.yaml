title: {it: Le carte scartate non si attivano, en: Discarded cards do nothing}
text:
  it: >-
    Se un lifo Scarta carte o un’altra carta ti costringe a scartare, non puoi attivare la carta
    che scarti. Fa eccezione la carta che lo prevede espressamente tra i suoi effetti.
  en: >-
    When a Discard lifo or another card forces you to discard, you cannot activate the card that
    you give up. The exception is a card whose own effect says that you can.
note:
  it: >-
    Il testo del club dice «a patto che», ma qui può voler dire soltanto «a meno che», come
    conferma la regola 20.
  en: >-
    The club’s text says “a patto che” (provided that), but here it can only mean “unless”, as
    rule 20 bears out.
phases: [upkeep, play]
related: [17, 20, 26, 38]
chapter: {id: costs, place: 2}
questions:
  it: |
    se scarto una carta posso attivarne l'effetto?
    le carte scartate col lifo scarta carte si attivano?
    l'avversario mi fa scartare una profezia, posso usarla?
    posso giocare la carta che sono costretto a scartare
    una profezia scartata fa effetto lo stesso?
    mi esce scarta carte: posso attivare la carta prima di buttarla?
    quando una carta scartata può essere attivata
    una carta mi impone di scartare, quella che scarto vale come giocata?
    che succede alle carte scartate?
    scartare
    ho dovuto buttare una magia per colpa del dado, l'effetto parte?
    sulla carta c'è scritto che si attiva quando la scarti, allora vale?
    scarto forzato: la carta fa qualcosa o va solo nella tomba
    posso approfittare dello scarto per usare la profezia
    le carte che scarto per un effetto avversario le posso attivare
  en: |
    do discarded cards activate?
    can I use the effect of a card I'm forced to discard?
    the discard lifo made me throw away a prophecy, can I still play it?
    my opponent's card makes me discard, does the discarded card do anything
    does discarding a spell count as playing it?
    can I activate a card as I discard it if the card says so
    I had to bin a prophecy because of the die, do I get its effect?
    do cards do anything when they are thrown away
    forced discard, can I cast the card instead
