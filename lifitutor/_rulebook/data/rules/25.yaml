title: {it: Scampare al Salta turno, en: Escaping Skip Turn}
text:
  it: >-
    Se ti esce il lifo Salta turno, hai tre modi per scamparla: indovinare a testa o croce,
    giocare una carta che annulla oppure cambiare quella faccia con un lifo Ritira dado.
  en: >-
    If you throw a Skip Turn lifo, you have three ways out: call a coin toss correctly, play a
    card that annuls, or change that face with a Reroll lifo.
note:
  it: In «Ritira dado», ritirare vuol dire «tirare di nuovo», non «togliere».
  en: >-
    The club’s name for Reroll is “ritira dado”. Here “ritira” means “roll again”, not “withdraw”.
phases: [throw]
related: [35]
chapter: {id: lifi, place: 4}
questions:
  it: |
    cosa succede se esce salta turno?
    come evito di saltare il turno
    quando si lancia la moneta?
    posso annullare il lifo salta turno con una carta?
    posso ritirare il dado del salta turno?
    se indovino testa o croce gioco lo stesso?
    mi è uscito salta turno, devo per forza perdere il turno
    a cosa serve la moneta
    posso cambiare il salta turno con il ritira dado?
    che sfiga è uscito il salto del turno, posso farci qualcosa
    ho sbagliato testa o croce, che succede
    il lifo che ti fa stare fermo un giro si può evitare?
    come funziona il salta turno
    si può rilanciare il dado per non saltare?
  en: |
    I rolled skip turn, what now?
    how can I avoid losing my turn?
    what is the coin flip for
    can I reroll the skip face?
    can a card cancel the skip turn lifo?
    do I have to call heads or tails to keep playing
    is there any way out of missing a turn?
    got the lose a turn symbol, am I stuck with it
    how does the skip die work
    when do we toss a coin
    can I use a reroll so I don't miss my turn
