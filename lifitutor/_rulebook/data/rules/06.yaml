title: {it: Incontrarsi non obbliga a combattere, en: Meeting need not mean fighting}
text:
  it: >-
    Se il tuo mercenario si trova sulla stessa casella di un mercenario avversario, può proseguire
    senza combattere. La battaglia è necessaria per andare avanti in due soli posti: sulla prima
    casella del terreno di un giocatore e su una torre.
  en: >-
    If your mercenary is on the same square as an enemy, it may carry on without a fight. It takes
    a battle to move on in just two places: the first square of a player’s territory, and a tower.
phases: [move, battle]
related: [7, 8, 9]
chapter: {id: board, place: 3}
questions:
  it: |
    devo per forza combattere se finisco sulla casella di un avversario?
    posso passare oltre un mercenario nemico senza battaglia?
    quando è obbligatorio combattere?
    sono sulla stessa casella di un nemico, posso proseguire?
    la battaglia è obbligatoria o posso evitarla
    c'è un avversario sulla prima casella, devo affrontarlo?
    in quali caselle bisogna ingaggiare battaglia per andare avanti?
    se incontro un mercenario avversario sul percorso che succede
    posso ignorare il nemico e tirare dritto?
    un mercenario avversario mi blocca la strada?
    sono costretto ad attaccare quando siamo insieme su una casella normale
    il nemico è nella mia casella di partenza, posso muovermi?
    siamo finiti nella stessa casella, dobbiamo menarci per forza?
    posso scappare da un nemico che sta sulla mia casella
    posso scavalcare i mercenari dell'altro giocatore
    quali sono le eccezioni in cui si deve combattere per proseguire
    non voglio combattere, posso andarmene?
    sono arrivato sulla prima casella del suo terreno e c'è un suo mercenario
    lo scontro parte in automatico quando due mercenari si incontrano?
  en: |
    do I have to fight when I land on an enemy's square?
    can I walk past an enemy mercenary without a battle?
    when is combat mandatory?
    we're on the same square, can I just keep moving
    is there a forced battle on the first square?
    what happens when I meet an opposing mercenary?
    can I refuse to fight and leave the square
    does an enemy in my way stop me?
    where must I battle before I can move on?
    is fighting optional if we end up on the same tile
    can I run away from an enemy instead of battling
    an enemy is sitting on my starting square, do I have to kill it to leave
    do battles start automatically when two mercs meet?
    which squares force a fight
    am I obliged to attack an enemy that shares my square
