title: {it: Proteggere non è annullare, en: Protecting is not annulling}
text:
  it: >-
    Annullare e proteggere non sono la stessa cosa: si può annullare qualsiasi cosa, mentre la
    protezione riguarda i mercenari. Proteggere un mercenario non ferma la carta o la mossa
    dell’avversario, perciò gli altri effetti di quella carta si applicano comunque, dopo.
  en: >-
    To annul and to protect are not the same thing: anything can be annulled, while protection is
    for mercenaries. Protecting a mercenary does not stop your opponent’s card or move, so any
    other effects of the card still follow.
phases: [play, move, battle]
related: [21, 25, 34]
chapter: {id: answers, place: 1}
questions:
  it: |
    che differenza c'è tra annullare e proteggere?
    proteggi annulla la carta avversaria?
    se proteggo il mercenario gli effetti secondari si attivano lo stesso?
    annulla funziona su tutto?
    cosa si può annullare
    ho protetto il mio mercenario, lui pesca comunque?
    la protezione ferma tutta la carta o solo la distruzione?
    se annullo una carta il resto dell'effetto vale ancora
    proteggere e annullare sono la stessa cosa?
    posso annullare una mossa, un attacco o una profezia dell'avversario?
    proteggi vale solo sui mercenari?
    cosa fa annulla
    annullare
    proteggere
    lui gioca distruggi un mercenario e pesca, io proteggo: pesca o no?
    lo scudo blocca anche gli altri effetti della carta
    meglio annulla o proteggi?
    cosa vuol dire proteggere
    con proteggi posso fermare una carta che mi fa scartare?
    annulla vale anche contro poteri e trabocchetti?
    proteggere un mercenario equivale a negare la mossa
    la seconda parte della carta si applica dopo la protezione?
  en: |
    what's the difference between annul and protect?
    does protecting cancel the opponent's card?
    do secondary effects still happen if I shield my mercenary?
    what can I counter
    is negate the same as protect?
    I protected my unit, does the rest of the spell still resolve?
    does cancel work on everything, even a move?
    does protect only work on mercenaries
    if I cancel a card do its other effects happen?
    counter
    his card kills a merc and draws, I protect. does he still draw
    protect vs cancel
    what does annul mean
    does a shield stop the whole card or just the part on my mercenary
    can protection be used on something that isn't a mercenary?
    protection
