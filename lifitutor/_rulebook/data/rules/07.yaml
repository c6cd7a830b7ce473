title: {it: Assalto a una torre, en: Storming a tower}
text:
  it: >-
    Se il tuo mercenario finisce su una torre avversaria occupata, non va oltre finché non batte
    chi la occupa, e deve riuscirci senza usare lifi. Se vince può occupare la torre, ma non è
    obbligato a farlo.
  en: >-
    If your mercenary lands on an enemy tower that is occupied, it goes no further until it beats
    the occupant, and it must do so without using lifi. If it wins it may take the tower, but does
    not have to.
phases: [move, battle]
related: [8, 32]
chapter: {id: board, place: 4}
questions:
  it: |
    che succede se finisco su una torre avversaria occupata?
    posso usare i lifi nella battaglia sulla torre?
    come si conquista una torre nemica
    dopo aver vinto sulla torre devo occuparla?
    per superare la torre devo sconfiggere chi la difende?
    i lifi attacco valgono contro il mercenario sulla torre?
    ho battuto il difensore della torre, sono obbligato a restarci o posso proseguire
    c'è un nemico sulla torre, posso andare avanti senza combattere?
    come funziona l'attacco alla torre
    si possono usare i bonus dei dadi per assaltare la torre?
    torre
    la torre nemica è presidiata e ci sono capitato sopra, e mo?
    sulla torre si combatte senza lifi?
    ho liberato la torre, ci devo lasciare il mercenario
    posso aggiungere i miei lifi attacco contro la torre
    posso saltare la torre difesa dall'avversario?
    vinto lo scontro in torre posso tirare avanti?
  en: |
    what happens when I land on an occupied enemy tower?
    can I use lifi when fighting on a tower?
    do I have to stay on the tower after I win?
    how do I get past a guarded tower
    must I defeat the defender of the tower to continue?
    do attack dice count when storming a tower?
    after clearing the tower am I forced to occupy it
    how do I capture a tower?
    theres a defender in his tower, can i just go around
    are lifi bonuses banned in tower fights
    I beat the guy on the tower, can I leave it empty?
    attacking a tower
