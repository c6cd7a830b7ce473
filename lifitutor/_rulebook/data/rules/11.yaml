title: {it: Annullare una casella speciale, en: Annulling a special square}
text:
  it: >-
    Una casella speciale si attiva quando un mercenario ci finisce sopra, e di norma non si può
    annullare. Possono farlo soltanto una profezia che annulla o il potere di un mercenario.
  en: >-
    A special square goes off when a mercenary lands on it, and as a rule it cannot be annulled.
    Only a prophecy that annuls, or a mercenary’s power, can do that.
phases: [move]
related: [14, 21]
chapter: {id: answers, place: 3}
questions:
  it: |
    si può annullare una casella speciale?
    come evito l'effetto della casella speciale su cui sono finito?
    posso usare una profezia annulla contro una casella speciale
    il potere di un mercenario può bloccare l'effetto della casella?
    sono obbligato a subire la casella speciale o posso rifiutare?
    posso ignorare l'effetto della casella
    l'avversario finisce su una casella bonus, posso fermarla?
    la casella speciale si attiva sempre in automatico quando ci finisco sopra?
    un lifo può annullare la casella speciale?
    sono capitato su una casella malus, c'è modo di scamparla
    con cosa si neutralizza una casella speciale
    non voglio attivare la casella speciale, posso farne a meno?
    proteggi funziona contro l'effetto di una casella speciale
    le caselle speciali sono annullabili?
  en: |
    can a special square be cancelled?
    can I counter the effect of a special tile with a prophecy?
    can a mercenary's power negate a special square
    do I have to take the square's effect when I land on it?
    how do I stop a special space from triggering?
    can I ignore or skip a bad special square
    I landed on a nasty special square, any way out of it
    are special square effects mandatory
    what can block a special square's effect?
    can I deny my opponent the bonus from a special tile
