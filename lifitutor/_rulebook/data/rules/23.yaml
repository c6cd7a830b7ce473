title: {it: L’aggressività si consuma, en: Aggression gets used up}
text:
  it: >-
    Un’aggressività, una volta usata, non torna più. Il mercenario la riacquista solo se viene
    distrutto e poi riportato in vita dalla tomba.
  en: >-
    Once an aggression has been used, it is gone. The mercenary gets it back only by being
    destroyed and then revived from the grave.
phases: [play, battle]
related: [29, 33]
chapter: {id: specials, place: 5}
questions:
  it: |
    l'aggressività si ricarica?
    posso usare l'aggressività due volte?
    come recupero l'aggressività già usata
    se il mercenario muore e torna in vita riprende l'aggressività?
    quante volte si può usare l'aggressività?
    l'aggressività torna al turno dopo o è persa per sempre?
    ho consumato l'aggressività in battaglia, si rigenera
    un mercenario resuscitato dalla tomba ha di nuovo l'aggressività?
    aggressività
    ho già speso l'aggressività del mio orco, alla prossima battaglia ce l'ho ancora?
    l'aggressività è usa e getta
    c'è un modo per riavere l'aggressività
    se lo sacrifico e lo resuscito l'aggressività si resetta?
  en: |
    does aggression come back after I use it?
    can I use aggression more than once?
    how do I recharge spent aggression
    does a revived mercenary get its aggression back?
    is aggression one use only or does it reset every turn?
    aggression after dying and returning from the graveyard
    used my aggro last fight, is it available again
    when does aggressiveness regenerate
    is aggression gone for good once spent
