title: {it: I costi vanno pagati, en: Costs must be paid}
text:
  it: >-
    Alcuni poteri chiedono in cambio un sacrificio o uno scarto. Se non hai tutto quello che
    chiedono, non puoi attivarli.
  en: >-
    Some powers ask for a sacrifice or a discard in return. If you do not have all that they ask
    for, you cannot activate them.
phases: [play]
related: [28, 33, 34]
chapter: {id: costs, place: 1}
questions:
  it: |
    posso attivare un potere se non ho carte da scartare?
    il potere chiede un sacrificio ma non ho mercenari
    cosa succede se non posso pagare il costo?
    devo sacrificare due mercenari ma ne ho solo uno, posso usare l'effetto?
    servono i requisiti per attivare un potere?
    ho la mano vuota e l'abilità richiede di scartare
    posso pagare solo una parte del costo
    si può usare il potere senza fare il sacrificio richiesto?
    non ho abbastanza carte per lo scarto richiesto dalla carta
    la carta dice sacrifica un mercenario per pescare ma il mio campo è vuoto
    mi chiede di scartarne 3 e ne ho 2
    effetto con costo che non riesco a soddisfare
    non ho niente da sacrificare, il potere funziona lo stesso?
    è obbligatorio scartare per usare un potere che lo richiede
    senza carte in mano posso usare un potere che fa scartare come costo
  en: |
    can I use a power if I can't pay its cost?
    the ability needs a sacrifice but I have nothing to sacrifice
    it says discard two cards and I only have one, can I activate it?
    what if I don't meet the requirements of a power
    can I activate a discard ability with an empty hand?
    can I skip the sacrifice and still get the effect?
    not enough cards to discard for the power
    no mercs on the field, can I still use a sacrifice power for free
    can I partially pay for an ability
    power wants 3 discards, I've got 2
    do I have to meet the conditions to activate an ability?
    the card tells me to sacrifice a mercenary to get its effect and my field is empty
