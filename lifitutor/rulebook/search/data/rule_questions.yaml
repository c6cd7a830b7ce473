# Model-written questions that each rule answers, one a line. The search learns from these, so a
# question that finds the wrong rule is mended by adding one like it here.

1:
  it: |
    posso mettere un mercenario speciale sulla torre?
    gli speciali possono stare sulle torri?
    si può evocare uno speciale su una torre
    dove non posso posizionare i mercenari speciali?
    il mio speciale finisce sulla torre, può fermarsi lì?
    uno speciale può occupare o difendere la mia torre?
    quali mercenari non possono salire sulla torre
    la torre è solo per i mercenari normali?
    ci sono caselle vietate agli speciali?
    chi può stare sopra una casella torre?
    speciale torre
    ho pescato uno speciale fortissimo, lo posso piazzare in cima alla torre x difenderla?
    xke il mio amico dice che il boss sulla torretta non ci va
    col tiro di dado il mercenario speciale arriverebbe proprio sulla torre
    sulle torri ci va qualsiasi tipo di mercenario?
    divieto mercenari speciali torri
  en: |
    can I put a special mercenary on a tower?
    are specials allowed to stand on towers
    can I summon my special straight onto a tower square?
    which mercenaries can't go on a tower?
    is there anywhere a special mercenary cannot be placed?
    can a special guard my tower
    my special would land on the tower, is that legal?
    my friend parked his special merc on the tower, is he cheating
    are towers restricted to regular units?
    may any kind of mercenary occupy a tower
2:
  it: |
    come si distrugge un mercenario speciale?
    posso uccidere uno speciale con una profezia singola?
    una carta che distrugge un solo mercenario funziona su uno speciale?
    la distruzione di massa colpisce anche gli speciali?
    il potere di un mercenario può eliminare uno speciale?
    gli speciali sono immuni alle profezie?
    un trabocchetto può distruggere un mercenario speciale
    lo speciale muore in battaglia?
    in quanti modi può morire uno speciale
    come mi libero dello speciale avversario?
    ha giocato distruggi un mercenario sul mio speciale, vale?
    che differenza c'è tra mercenario normale e speciale
    mercenario speciale
    lo speciale del mio avversario non muore mai, cosa lo ammazza?
    con un fulmine che colpisce un bersaglio solo posso far fuori lo speciale
    se gioco distruggi tutti i mercenari crepano pure gli speciali?
    quali carte funzionano contro i mercenari speciali
    gli speciali si possono eliminare solo combattendo?
    è vero che gli speciali resistono alle distruzioni singole
  en: |
    how do I kill a special mercenary?
    does a single target destroy spell work on a special?
    do board wipes destroy special mercenaries too?
    can a power or a trap destroy a special
    are specials indestructible?
    can a special die in battle
    what can remove my opponent's special from the board?
    can I target a special with a prophecy that destroys one mercenary
    how do you beat a special
    is spot removal any good against specials?
    ways to get rid of a special merc
    will a destroy all prophecy take out a special as well
    do special mercenaries survive mass destruction?
    can I kill a special with a card instead of fighting it
3:
  it: |
    quante volte si attiva una casella speciale in un turno?
    posso riattivare la casella speciale andando avanti e indietro?
    con lifo indietro e lifo avanzamento torno sulla casella bonus: scatta di nuovo?
    posso usare due volte la stessa casella speciale nello stesso turno
    se esco e rientro nella casella prendo ancora l'effetto?
    due miei mercenari finiscono sulla stessa casella speciale, si attiva due volte?
    la casella speciale vale una sola volta per turno?
    posso fare avanti e indietro coi lifi per ripetere il bonus
    c'è un limite alle attivazioni delle caselle speciali?
    caselle speciali
    sono su una casella che fa pescare, vado indietro di uno e poi avanti e ripesco?
    casella speciale gia usata qst turno, posso rifarla
    il mio avversario continua a entrare e uscire dalla casella bonus con i lifi
    posso usare il lifo indietro per tornare sulla casella speciale
    dopo quanto si ricarica una casella speciale?
    la casella mi ha già dato il bonus, se ci ritorno me lo ridà?
    arretro di uno e avanzo di nuovo sulla casella per ripescare
  en: |
    how often can a special square trigger in a turn?
    can I step off and back on a special square to activate it again?
    can I use forward and back lifi to retrigger the square
    does the same bonus tile work twice in one turn?
    are special squares once per turn
    can I farm a special square by moving back and forth?
    a second mercenary lands on the special square this turn, does it fire?
    I already used the special square, can I get its bonus a second time with a back lifo
    can u loop a special tile w forward and backward dice
    how many times can one bonus space be used
4:
  it: |
    quando posso giocare una profezia?
    posso usare una carta profezia nel turno dell'avversario?
    si possono attivare le magie in qualsiasi momento
    quali carte posso giocare quando tocca a lui?
    posso rispondere con una profezia mentre gioca l'altro?
    posso giocare annulla o proteggi fuori dal mio turno?
    le profezie si usano solo nel proprio turno?
    posso attivare una profezia durante la battaglia o dopo aver mosso
    deve essere scritto sulla carta per usarla nel turno avversario?
    in che fase si giocano le profezie
    mi sta attaccando, posso usare una carta blocca?
    l'avversario può giocare carte durante il mio turno?
    carte profezia
    è il turno del mio avversario, posso fare qualcosa?
    le profezie hanno un momento preciso o le gioco quando mi pare
    posso buttare giù una magia mentre lui sta muovendo
    una profezia che distrugge la posso usare anche quando non tocca a me?
    come capisco se una carta si può usare nel turno dell'altro
    posso giocare una profezia prima di tirare i lifi?
    posso difendermi con una carta durante il suo attacco
    la carta non dice nulla sul turno avversario, la posso giocare mentre gioca l'altro?
    profezia
  en: |
    when can I play a prophecy?
    can I cast a spell during my opponent's turn?
    are prophecies instant speed
    which cards can be played when it's not my turn?
    can I react with a block or protect card on their turn?
    can I play a prophecy in the middle of a battle or after moving
    can my opponent play prophecies on my turn?
    can prophecy cards be used at any time
    can I interrupt the other player with a card?
    is there anything I can do while the other guy is taking his turn
    timing restrictions on prophecy cards
    does the card have to say so for me to use it off-turn?
    he attacks me, may I respond with a spell
    can I play cards on my opponents go
5:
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
6:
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
7:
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
8:
  it: |
    quanti mercenari possono stare su una casella?
    due pedine possono stare sulla stessa casella?
    posso mettere due miei mercenari nella stessa casella
    posso muovere su una casella già occupata?
    c'è un limite di mercenari per casella?
    il mio mercenario e quello avversario possono condividere la casella?
    si possono impilare più mercenari insieme
    in tre su un'unica casella si può?
    se arrivo dove c'è già un altro mio mercenario che succede
    la casella è già presa da un altro mercenario, ci posso andare lo stesso?
    possono esserci 4 pedine nello stesso punto
    due mercenari nella stessa casella
    devo spostarmi se la casella è occupata da un mio alleato
    una casella può ospitare più di un mercenario?
    mercenari di giocatori diversi possono convivere sullo stesso spazio
  en: |
    can two mercenaries share a square?
    how many units fit on one space?
    can I stack my pieces on the same tile
    can I move onto a square that is already occupied?
    is there a limit of mercenaries per square?
    can mine and my opponent's mercenaries be on the same square together
    can more than one mercenary stand in the same place?
    is it one piece per square or can there be more
    the space I'd land on has my other merc on it, is that ok
    can friendly and enemy units occupy the same spot
    max number of mercs on a tile
9:
  it: |
    quali sono le fasi del turno?
    in che ordine si fanno le cose in un turno
    come si svolge un turno?
    cosa faccio per primo quando tocca a me?
    si tirano prima i lifi o i dadi numerati?
    posso evocare dopo aver mosso?
    prima si muove o prima si combatte
    cosa viene dopo il lancio dei lifi?
    quando si tirano i dadi per muovere?
    quando si controllano i mantenimenti e i blocchi
    in che fase si evoca e quando si attacca?
    cosa posso fare nel mio turno
    quando devo trascrivere i lifi?
    come inizia il turno
    come si gioca?
    mi spieghi il turno passo passo
    dopo aver combattuto posso ancora giocare un mercenario?
    tocca a me, da dove comincio
    le carte si giocano prima o dopo il movimento?
    qual è l'ultima fase del turno
    ho tirato i lifi, e adesso?
    posso attaccare prima di muovere
    sequenza di gioco
    cos'è la fase di mantenimento
    cosa si fa a ogni turno
    dadi
    turno
  en: |
    what are the phases of a turn?
    what's the turn order
    what do I do first on my turn?
    do I roll the lifi before or after playing cards?
    can I summon after moving?
    does battle come before movement
    when do I roll the numbered dice?
    walk me through the steps of a turn
    when is upkeep checked?
    how does a turn work
    what comes after the battle?
    how do you play?
    its my go, what am I supposed to do
    turn structure
    can I fight first and move afterwards
    at what point in the turn do I summon
    which dice get rolled first?
    do I have to write down the lifi
    what happens first in every turn
    lifo
10:
  it: |
    cosa succede se gioco una carta che non c'entra niente?
    ho giocato una carta per sbaglio, posso riprenderla?
    quando viene bruciata una carta
    che vuol dire carta non inerente?
    se uso una profezia senza bersagli validi che fine fa?
    c'è una penalità per chi gioca la carta sbagliata
    ho usato una carta nel momento sbagliato, la perdo?
    dove vanno le carte bruciate?
    posso giocare una carta inutile solo per liberarmene
    gioco distruggi ma non ci sono mercenari in campo
    una carta che non ha effetto nella situazione torna in mano o va nella tomba?
    ho buttato giù una profezia che non serviva a niente, me la riprendo?
    ho giocato annulla ma non c'era niente da annullare
    carta giocata a vuoto
    cosa si rischia a giocare una carta che non si può usare in quel momento
    perché mi hanno bruciato la carta?
    carta usata a sproposito finisce al cimitero?
    gioco una profezia che non può avere nessun effetto, che fine fa?
    ho attivato una profezia ma non c'era nulla da colpire
    ho usato una profezia che non c'entrava con la situazione
  en: |
    what happens if I play a card that doesn't apply?
    I played the wrong card by mistake, can I take it back?
    what does burned mean
    I cast a spell with no valid target, do I lose it?
    is there a penalty for an irrelevant card?
    where does a misplayed card go
    what if a card has nothing to do with the game situation?
    I used a card at the wrong time and it does nothing
    oops I played a card that makes no sense right now
    I used a cancel but there was nothing to cancel
    why was my card burnt
    do I get a card back if it couldn't do anything?
    my prophecy couldn't do anything when I played it, is it lost?
    I cast a spell with nothing to affect, does it go back to my hand
    played a prophecy that had no use
11:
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
12:
  it: |
    le carte promemoria devono stare scoperte?
    posso tenere nascosta una carta con effetto duraturo?
    a cosa servono le fiches
    come tengo il conto dei turni di una carta?
    dove metto le carte a lungo periodo?
    se non mostro all'avversario una carta permanente che succede?
    ho dimenticato di mettere in vista la carta attiva, viene bruciata?
    l'avversario deve vedere le mie carte che durano più turni
    teneva coperta una carta ancora attiva
    bisogna usare i segnalini per gli effetti continui?
    una carta che vale per tre turni la posso tenere in mano?
    il mio avversario aveva una carta attiva sotto il mazzo e non l'ho vista
    cosa sono le carte promemoria
    come si segnano i turni che restano a un effetto
    gettoni sulle carte
    le carte a effetto prolungato vanno lasciate sul tavolo?
    devo far vedere all'altro le carte ancora attive
  en: |
    do ongoing cards have to be face up?
    can I hide a lasting card from my opponent?
    what are the chips for
    how do I keep track of long-term effects?
    what if a reminder card isn't kept in plain sight?
    where do I put a card that lasts several turns
    must I show my active cards to the other player?
    is a hidden continuous card burned?
    do persistent effects need to be displayed
    I forgot to leave my 3 turn card out on the table
    should I put tokens on cards to count turns?
    what are reminder cards
13:
  it: |
    dove posso piazzare un trabocchetto?
    posso mettere una trappola sulla torre?
    si può mettere un trabocchetto su una casella speciale
    quando scatta il trabocchetto?
    in quali caselle sono vietate le trappole?
    posso piazzare trappole nel terreno avversario o ovunque voglio?
    come si attiva una trappola
    cosa succede se un mercenario finisce sul trabocchetto?
    il mio trabocchetto colpisce anche i miei mercenari?
    la trappola scatta se ci passo sopra o solo se mi fermo
    come funzionano i trabocchetti?
    trabocchetto
    trappola sulla casella bonus si o no
    ci sono posti dove i trabocchetti non si possono mettere?
    posso mettere un trabocchetto sulla prima casella
    chi fa scattare la trappola?
    sono caduto in un trabocchetto
    posso piazzare una trappola davanti al suo mercenario o vicino alla torre
  en: |
    where can I place traps?
    can a trap go on a tower?
    can I lay a trap on a special square
    when does a trap trigger?
    which squares are off limits for traps?
    can I set a trap anywhere, even on the enemy's side?
    what happens when a mercenary steps on a trap
    can I set off my own trap?
    how do traps work
    trap placement restrictions
    am I allowed to booby trap a tower or a bonus tile
    what sets a trap off
    does a trap hit if you only walk over it?
14:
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
15:
  it: |
    posso mischiare le tombe?
    i cimiteri vanno tenuti separati?
    mercenari e profezie vanno nella stessa tomba
    si può fare un'unica pila degli scarti?
    posso unire la mia tomba con quella dell'avversario?
    le carte morte si mettono tutte insieme?
    la tomba è in comune o ognuno ha la sua
    cimitero
    le profezie usate le butto sopra i mercenari morti?
    si possono mescolare gli scarti dei due giocatori
    un solo cimitero per tutto va bene?
    le tombe devono restare divise
    i mercenari scartati e le profezie scartate si tengono insieme o separati?
    gli scarti si possono unire?
  en: |
    can the graveyards be mixed?
    do I keep the discard piles separate?
    can dead mercenaries and used prophecies go in one pile
    do we share a graveyard?
    can I combine my grave with my opponent's?
    graveyard
    can we throw all the dead cards in the same heap
    one graveyard for both card types?
    is it ok to shuffle the graves together
16:
  it: |
    posso mischiare i due mazzi?
    il mazzo mercenari e il mazzo profezie vanno tenuti separati?
    si può giocare con un mazzo unico
    posso mescolare insieme profezie e mercenari?
    posso unire il mio mazzo a quello dell'avversario?
    posso mettere delle profezie nel mazzo dei mercenari
    mazzi
    per comodità posso fare un mazzo solo con tutto dentro
    i mazzi si mescolano tra loro?
    profezie e mercenari stanno nello stesso mazzo o in due diversi
    ho mischiato per sbaglio i mazzi
  en: |
    can I shuffle my two decks together?
    do the decks have to stay separate?
    can I mix prophecies and mercenaries into one deck
    can we merge our decks?
    could I play with a single big deck?
    do mercs and spells go in the same deck
    is combining decks allowed
    keep the two draw piles apart?
17:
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
18:
  it: |
    quanti mercenari posso evocare in un turno?
    c'è un limite alle evocazioni?
    posso evocare più di un mercenario per turno
    posso calare tutti i mercenari che ho in mano?
    quanti speciali posso schierare nello stesso turno?
    quanti mercenari posso avere in campo al massimo
    ho già evocato, posso evocarne un altro?
    posso giocare due o tre mercenari insieme?
    una carta può limitare le mie evocazioni?
    evocazione
    ho 4 mercenari in mano, li posso mettere giù tutti subito?
    si può evocare una volta sola a turno?
    evocazioni multiple
    posso schierare un normale e uno speciale nello stesso turno
    il mio avversario ha evocato tre mostri di fila, è regolare?
    quante pedine posso far entrare in gioco a turno
    mercenario
  en: |
    how many mercenaries can I summon per turn?
    is there a summon limit?
    can I play more than one creature in a turn
    can I deploy my whole hand at once?
    can I summon two specials in the same turn?
    max units on the field
    do I only get one summon each turn?
    he just dropped four mercs in one go, is that legal
    any cap on how many guys I bring in
    can I keep summoning as long as I have cards?
    are special summons limited to one a turn
19:
  it: |
    quando si attivano le carte con scritto in questo turno?
    cosa significa "in questo turno"
    posso giocare una carta in questo turno a metà del turno avversario?
    l'avversario ha già tirato i lifi, è tardi per la profezia "in questo turno"?
    quali carte vanno attivate all'inizio del turno avversario e non dopo?
    il mio mercenario dice in questo turno, quando devo usarlo
    mi sono scordato di attivarla a inizio turno avversario, posso farlo dopo?
    sulla profezia c'è scritto "in questo turno non puoi attaccare", quando la devo calare
    carta in questo turno giocata dopo che ha mosso, vale?
    le carte "in questo turno" le posso usare nel mio turno?
    effetto valido per questo turno: va dichiarato subito all'inizio?
  en: |
    when do I play a card that says this turn?
    what does "in this turn" mean on a prophecy
    can I activate a this turn card after my opponent has rolled?
    is it too late for a "this turn" effect halfway through their turn?
    which cards must be played at the start of the opponent's turn and not later
    card reads "this turn your opponent cannot attack", what's the deadline to play it
    can I wait to see his roll before using my this turn card
    "this turn" timing
20:
  it: |
    se scarto un mercenario si attiva il potere se viene distrutto?
    il potere "se viene distrutto" vale anche dalla mano?
    scartato e distrutto sono la stessa cosa
    quando si attiva "se viene scartato"?
    un mercenario in mano finisce nella tomba, conta come distrutto?
    i poteri dei mercenari in mano si attivano?
    ho scartato un mercenario dalla mano, parte il suo potere
    differenza tra scartare e distruggere
    mi distruggono un mercenario che ho in mano, fa effetto?
    il lifo mi fa scartare un mercenario che ha "quando viene distrutto pesca", pesco?
    il mercenario ha scritto se viene scartato e lo scarto, funziona
    l'effetto alla morte vale se la carta non era in campo ma in mano
    buttare un mercenario dalla mano conta come ucciderlo?
  en: |
    does "if destroyed" trigger when the mercenary is discarded from my hand?
    is discarding the same as destroying?
    when does an if discarded power work
    do death triggers work from the hand?
    I discarded a mercenary, does its ability go off?
    do the powers of mercenaries still in my hand activate
    my merc says when destroyed draw a card but it got discarded
    on-death ability of a card that never left my hand
    my mercenary says if discarded, does that fire
21:
  it: |
    se due poteri si scontrano chi vince?
    quale effetto ha la precedenza in caso di conflitto?
    annulla contro distruggi, quale prevale
    l'annulla vince sempre?
    si può annullare un annulla?
    due abilità si contraddicono, quale vale
    io proteggo e lui annulla: chi ha la meglio?
    il mio potere contro il suo potere, chi ha la priorità?
    annulla batte proteggi?
    tutti e due giochiamo annulla, che succede
    abbiamo attivato due poteri opposti, come si risolve
    il suo mercenario annulla e il mio distrugge, chi la spunta
    cosa è più forte dell'annulla?
    scontro tra poteri
    posso rispondere al suo annulla con un altro annulla
    effetti in contrasto tra loro
  en: |
    which wins when two powers clash?
    two abilities conflict, which takes priority?
    does cancel always beat other effects
    can I counter a counter?
    my power protects and his negates, who wins?
    two effects contradict each other
    which is stronger, annul or destroy?
    both of us used a power and they cancel out, whose goes through
    does negate trump everything
    can a cancel be cancelled by another cancel
    power vs power
22:
  it: |
    posso mettere un trabocchetto dove c'è già un mercenario?
    posso piazzare una trappola sotto un mercenario avversario?
    trappola su casella occupata
    si può mettere il trabocchetto nella stessa casella del mio mercenario?
    posso giocare una trappola direttamente addosso al nemico per farla scattare subito?
    la casella deve essere libera per il trabocchetto
    c'è una pedina sulla casella, ci posso mettere la trappola?
    il suo mercenario è fermo lì, gli posso mettere una trappola sotto i piedi?
    trabocchetto e mercenario nella stessa casella
    posso piazzare la trappola dove sta la mia pedina e poi spostarmi
    si può mettere un trabocchetto sopra un mercenario
  en: |
    can I place a trap under a mercenary?
    can a trap go on an occupied square?
    can I drop a trap right where an enemy is standing
    trap on the same tile as my own unit?
    does the square need to be empty to lay a trap?
    there's a mercenary on that space already, can I put a trap there
    can I trap the square his merc is on
    put a pitfall beneath an enemy unit
    someone's standing there, can I still set a trap
23:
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
24:
  it: |
    quante carte posso tenere in mano?
    qual è il limite di carte in mano
    il limite di 4 è totale o per ogni mazzo?
    posso avere cinque profezie in mano?
    quanti mercenari posso avere in mano al massimo
    posso tenere 4 mercenari e 4 profezie, otto carte in tutto?
    posso avere 6 mercenari e 2 profezie?
    numero massimo di carte
    quante profezie si possono tenere?
    mano
    ho 5 mercenari e 3 profezie in mano, va bene?
    quante carte max
    mercenari e profezie si contano insieme per il limite?
    cosa significa 4/4
    fino a quante carte si può arrivare in mano
    posso avere 8 carte in mano
  en: |
    what's the hand limit?
    how many cards can I hold?
    is it four cards in total or four per deck
    can I have five prophecies in my hand?
    maximum hand size
    how many mercenaries can I keep in hand?
    do both kinds of card count towards the same limit?
    is holding 7 cards ok
    how big can my hand be
    card cap per deck in hand
    how many prophecies am I allowed to have at once
25:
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
26:
  it: |
    scarta carte con moltiplicatore, come funziona?
    esce scarta e moltiplicatore: da quale mano scarto?
    posso scartare un mercenario e una profezia col moltiplicatore
    devo scartare più carte per i lifi, posso dividerle tra le due mani?
    scarto x2 e la mano scelta finisce, passo all'altra?
    devo esaurire una mano prima di scartare dall'altra
    con lo scarto raddoppiato chi sceglie la mano?
    doppio scarto tutto dalla stessa mano?
    mi è uscito scarta per due, posso buttarne una per tipo
    moltiplicatore + scarta
    devo scartare 2 carte ma nella mano dei mercenari ne ho una sola, l'altra la prendo dalle profezie?
    con lo scarta moltiplicato posso alternare le mani
  en: |
    I rolled discard with a multiplier, what do I do?
    can I split a multiplied discard between both hands?
    which hand do I discard from when it's doubled
    discard x2: one mercenary and one prophecy?
    what if the hand I chose runs out while discarding?
    must all the discards come from the same hand
    multiplier on a discard, can I mix which cards I lose
    I must discard several from the lifi, can I switch hands halfway
    double discard, who picks the hand
27:
  it: |
    mi escono due lifi pesca, cosa faccio?
    con due pescate posso pescare da entrambi i mazzi?
    doppia pesca: una carta per mazzo
    posso pescare un mercenario e una profezia con due lifi?
    due simboli pesca nello stesso lancio, devo pescare dallo stesso mazzo?
    da quale mazzo pesco se escono 2 pesca
    posso dividere le pescate tra i due mazzi?
    sono uscite due pescate, una profezia e un mercenario si può?
    pesca pesca
    con un doppio lifo pescata sono obbligato a prendere da tutti e due i mazzi
    due dadi con la pesca, scelgo io i mazzi?
  en: |
    I rolled two draw lifi, can I take one from each deck?
    double draw, which decks?
    can I draw a mercenary and a prophecy with two draw faces
    do both draws have to come from the same deck?
    two draw symbols in one roll
    can I split my draws between the decks?
    got draw twice on the dice, one of each?
    pair of draw lifi
    may I draw from both decks in the same throw
28:
  it: |
    con una distruzione di massa i mercenari attivano i poteri?
    se muoiono più mercenari insieme si attivano tutti gli effetti?
    una profezia distrugge tutti: scatta il se viene distrutto di ognuno?
    i mercenari coinvolti nello sterminio usano la loro abilità
    quanti poteri si attivano quando vengono distrutti tutti insieme?
    cosa succede quando c'è una distruzione di massa
    mi spazza via tutto il campo, i miei poteri partono lo stesso?
    apocalisse e muoiono tutti: gli effetti alla morte valgono per ciascuno o solo per uno
    poteri dopo distruzione totale
    mi hanno distrutto tre mercenari in un colpo, attivo tutte e tre le abilità?
    anche i mercenari avversari attivano il potere nella distruzione di massa
    una carta fa morire più mercenari in una volta: ognuno usa il suo potere?
  en: |
    do powers trigger in a mass destruction?
    after a board wipe does every mercenary get its ability?
    several units die at the same time, do all their death effects fire
    what happens when all mercenaries are destroyed at once?
    do the victims of a destroy all card still use their powers?
    everything on the board got wiped, whose abilities go off
    mass removal and on destroy effects
    three of my mercs were killed by one card, do they each trigger
29:
  it: |
    posso recuperare un mercenario speciale dalla tomba?
    le profezie possono resuscitare gli speciali?
    uno speciale morto può tornare in gioco
    la carta che riporta in vita vale anche per gli speciali o solo per i normali?
    quali mercenari posso riprendere dal cimitero con una profezia?
    il mio speciale è stato distrutto, è perso per sempre?
    si possono ripescare i mercenari dalla tomba
    mi hanno ucciso lo speciale, c'è modo di riaverlo?
    recupera un mercenario dalla tomba: posso scegliere uno speciale
    gli speciali restano nel cimitero per sempre
    con che carte si riporta in vita uno speciale?
  en: |
    can I revive a special mercenary?
    can a prophecy bring a special back from the graveyard?
    do resurrection spells work on specials or only normal ones
    my special died, is it gone for good?
    which mercenaries can be recovered from the grave?
    can I get a dead special back
    can specials be resurrected
    does return a mercenary from the grave include special ones
    can I pull my boss out of the graveyard with a spell
30:
  it: |
    se finisco il mazzo ho perso?
    cosa succede quando finiscono i mercenari nel mazzo?
    mazzo mercenari esaurito, la partita continua
    non ho più mercenari da pescare, che faccio?
    si perde se si resta senza carte?
    ho pescato l'ultima carta del mazzo, e adesso
    come vado avanti con il mazzo vuoto?
    ho terminato i mercenari, è finita la partita?
    senza più mazzo posso recuperare dalla tomba e continuare a giocare?
    ho finito le carte, ho perso?
    non posso più pescare perché il mazzo è a zero
    chi esaurisce i mercenari viene eliminato dalla partita?
    mi sono morti tutti e il mazzo mercenari è vuoto, come continuo
    fine del mazzo
  en: |
    do I lose if my deck runs out?
    what happens when I have no mercenaries left to draw?
    my mercenary deck is empty, is it game over
    can you lose by decking out?
    I'm out of cards, can I keep playing?
    I drew the last card of my deck, now what
    no more mercenaries in the deck
    ran out of mercs, am I out of the game
    can't draw because there's no deck left
    is milling the opponent a way to win
    what do I do once the mercenary pile is used up
31:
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
32:
  it: |
    posso usare blocca attacco fuori dalla battaglia?
    come cancello i lifi attacco dell'avversario?
    a cosa serve il lifo blocca difesa
    posso togliere i lifi difesa dalla tabella avversaria senza combattere?
    serve ingaggiare battaglia per usare i lifi blocco?
    quando posso usare il blocco attacco
    blocca attacco cancella anche i lifi difesa?
    l'avversario può eliminare i miei lifi dalla tabella nel suo turno?
    si possono annullare i lifi dell'altro giocatore
    lui ha accumulato 3 attacchi in tabella, glieli posso levare
    a che serve il dado blocco attacco se non sto combattendo
    come si tolgono i lifi all'avversario
    quale lifo cancella la difesa?
    i blocchi si usano solo in battaglia?
    lifi blocco
  en: |
    can I use block attack outside a battle?
    how do I erase my opponent's attack lifi?
    what does the block defence lifo do
    can I cancel their defence dice without fighting?
    do I need to be in combat to use block lifi?
    can my opponent remove lifi from my table
    he has stacked up defence lifi, how do I get rid of them
    can blocks wipe attack symbols off the chart any time on my turn
    which lifo cancels an attack lifo
    attack blocker die without a fight
33:
  it: |
    sacrificare è uguale a distruggere?
    differenza tra sacrificio e distruzione
    se sacrifico un mercenario si attiva il se viene distrutto?
    un mercenario sacrificato conta come distrutto?
    cosa vuol dire sacrificare
    chi fa il sacrificio, io o l'avversario?
    posso sacrificare un mercenario dell'avversario?
    sacrificio
    se lo sacrifico io è come se fosse morto ucciso?
    la carta dice quando viene distrutto, vale col tributo
    il sacrificio è una distruzione?
    se l'avversario mi uccide un mercenario conta come sacrificio
  en: |
    is sacrificing the same as destroying?
    does a sacrifice trigger if destroyed abilities?
    sacrifice vs destroy
    does a sacrificed unit count as killed?
    what does sacrifice mean
    who performs a sacrifice, me or my opponent?
    I tributed my merc, do I get its when destroyed bonus
    if the enemy kills my unit is that a sacrifice
    are sacrifice and kill interchangeable
34:
  it: |
    posso sacrificare un mercenario protetto?
    un mercenario con protezione può essere distrutto da una carta?
    cosa succede se sacrifico un mercenario che ho protetto
    una carta protetta si può distruggere con un potere?
    il mercenario protetto muore con la distruzione di massa?
    da cosa ripara la protezione?
    uso un mercenario con lo scudo come costo del sacrificio, il potere si attiva?
    perché la carta viene bruciata se sacrifico un protetto
    l'avversario può uccidere il mio mercenario protetto?
    la protezione vale anche in battaglia?
    ha lo scudo, lo posso comunque immolare per il mio potere?
    una profezia può ammazzare un mercenario protetto
    ho sacrificato per errore uno che aveva la protezione
    l'avversario può costringermi a sacrificare un protetto?
    i mercenari protetti sono indistruttibili
    mercenario protetto
  en: |
    can I sacrifice a protected mercenary?
    can a shielded unit be destroyed by an effect?
    what happens if I tribute a creature that has protection
    does protection save a mercenary from a board wipe?
    can a protected card be destroyed by a power?
    what does protection prevent
    is my protected mercenary safe from being killed?
    can effects kill something that has protection
    sacrificed a shielded merc by mistake, does the power still work
    can I be made to sacrifice a protected unit
    are protected cards immune to destruction
35:
  it: |
    cosa fa il lifo copiatore?
    quale lifo posso copiare
    come funziona il dado che copia?
    il copiatore può copiare qualsiasi faccia uscita?
    posso copiare un lifo che non è uscito o quello dell'avversario?
    scelgo io cosa duplica il copiatore
    mi è uscito il copia, posso copiare pesca o attacco?
    posso copiare il moltiplicatore?
    il lifo jolly cosa diventa
    col copiatore posso avere due attacchi?
    a che serve il simbolo della copia
    copiatore
    il copiatore può ripetere un lifo salta turno o scarta carte?
  en: |
    what does the copy lifo do?
    which die can the copier copy?
    how does the copycat face work
    can I choose any rolled lifo to duplicate?
    can I copy a lifo from my table or an earlier roll?
    I rolled the copy symbol
    what can the clone die become
    does copy give me a second one of another result
    copier
36:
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
37:
  it: |
    quando si attiva "ogni turno"?
    cosa significa ogni turno su una carta
    l'effetto ogni turno scatta anche nel turno dell'avversario?
    ogni turno si attiva prima o dopo il lancio dei lifi?
    la carta dice solo ogni turno, senza tuo: quando parte
    quali effetti scattano quando l'avversario lancia i lifi?
    in che momento vale un potere che funziona tutti i turni
    la carta dice "ogni turno pesca", vuol dire anche quando gioca lui?
    ogni turno: inizio o fine
    da quando parte l'effetto ogni turno
    dicitura ogni turno
  en: |
    when does an "each turn" effect trigger?
    what does every turn mean on a card
    does every turn include my opponent's turn?
    does an each turn power fire when the lifi are rolled?
    the card just says "every turn", at what point does it happen
    card says every turn draw one, is that at the start of his turn or mine
    each turn keyword timing
    when's the first time an every turn ability goes off
38:
  it: |
    quando scarto le carte in eccesso?
    ho troppe carte in mano, devo scartare subito?
    si scarta a fine turno o appena supero il limite
    ho pescato la quinta carta, posso tenerla fino alla fine del turno?
    posso superare il limite di carte durante il turno?
    in che momento devo tornare a 4 carte
    cosa succede quando dichiaro la fine del turno?
    ho sei carte in mano, quando butto quelle in più?
    che faccio con le carte di troppo
    sono a 6 profezie dopo aver pescato, posso giocarle prima di scartare?
    le carte in più si buttano prima o dopo la battaglia
    ho sforato il limite nel turno dell'avversario, quando scarto
    scarto di fine turno
    cosa succede se ho più di 4 carte in mano
    prima di passare il turno devo scartare?
    posso tenere più di quattro carte finché è il mio turno?
  en: |
    when do I discard excess cards?
    I have too many cards, must I discard immediately?
    can I go over the hand limit during my turn
    do I discard down to four at the end of my turn?
    I drew a fifth card, can I keep it until I end my turn?
    what do I do with the extra cards
    when is the hand limit checked?
    I'm over the limit after drawing, can I play some before discarding
    end of turn discard
    what happens if I have more than four cards
    at what point do I get rid of surplus cards
39:
  it: |
    ho una sola carta in mano ed escono cambio carta ed evocazione
    prima cambio o prima evoco?
    cambio carta più evocazione, in che ordine
    con un solo mercenario in mano posso evocarlo prima di cambiarlo?
    escono evoca e cambia: quale mercenario evoco, il vecchio o quello pescato?
    mi resta un'unica carta e i lifi dicono scambia ed evoca
    ho solo una carta e mi esce il cambio
    ultima carta in mano, dadi: cambio + evoca. che faccio
    evoco la carta che ho o quella nuova dopo il cambio?
    lifo evocazione e lifo cambio insieme
    ho un mercenario solo e devo sia scambiarlo che schierarlo
  en: |
    I have one card in hand and rolled swap and summon
    do I swap first or summon first?
    change card plus summon lifi, what order
    can I summon my only mercenary before swapping it?
    last card in hand, exchange and summon come up: which one gets summoned?
    single card left and the dice say change and summon
    do I summon the old card or the replacement
    swap + summon
40:
  it: |
    non ho carte in mano ed escono pesca e cambia carta
    prima pesco o prima cambio?
    pesca più cambio carta con la mano vuota, in che ordine
    devo cambiare la carta appena pescata?
    sono senza carte e mi esce il cambio carta con la pescata
    zero carte in mano, lifo pesca e lifo scambio: qual è la procedura?
    mano vuota, dadi: pesca + cambio. che faccio
    non ho niente da cambiare ma è uscito anche pesca
    lifo pescata e lifo cambio insieme
    posso tenere la carta pescata se è uscito anche cambia carta e non ne avevo
  en: |
    I have no cards and rolled draw and swap
    do I draw first or swap first?
    empty hand with draw and change card lifi, what order
    must I swap the card I just drew?
    nothing in hand, draw plus exchange come up
    zero cards and the dice say draw and change
    can I keep the drawn card if swap came up too and my hand was empty
    draw + swap
41:
  it: |
    posso usare il lifo indietro su un mercenario avversario?
    come faccio arretrare un nemico
    il lifo indietro vale solo per i miei mercenari?
    posso mandare indietro la pedina dell'altro?
    a cosa serve il lifo indietro
    l'avversario può far indietreggiare il mio mercenario?
    posso spostare i mercenari avversari con i lifi?
    posso spingere indietro un nemico su un trabocchetto o giù dalla torre
    il suo mercenario sta per vincere, posso ricacciarlo indietro col lifo
    il passo indietro lo devo usare per forza su di me?
    su chi si può usare il lifo indietro
    far retrocedere l'avversario
  en: |
    can I use the back lifo on an enemy?
    how do I push an opponent's mercenary backwards
    is the back die only for my own units?
    can my opponent move my piece back?
    what does the backward lifo do
    can I make an enemy retreat with my lifi?
    can I send his guy back a square with my die
    who can the reverse lifo target
    do I have to use move back on myself
    can the back lifo knock an enemy off a tower or onto a trap
42:
  it: |
    posso avere due carte uguali nel mazzo?
    sono ammessi i doppioni?
    quante copie di una carta posso mettere nel mazzo
    posso mettere due volte lo stesso mercenario nel mazzo?
    due profezie identiche si possono avere?
    le carte del mazzo devono essere tutte diverse
    ci sono vincoli per costruire il mazzo?
    io e l'avversario possiamo avere la stessa carta?
    ho due orchi, li posso mettere tutti e due nel mazzo
    carte doppie
    si può ripetere una profezia nel mazzo
    il mio avversario ha giocato due volte la stessa carta, ne ha due copie: è regolare?
    massimo di esemplari per carta
  en: |
    can I have duplicates in my deck?
    how many copies of a card can I run?
    can I include the same mercenary twice
    are two identical prophecies allowed?
    must every card in the deck be unique?
    deck building restrictions
    can I run 3 of the same spell
    are repeats allowed in a deck
    is this a singleton format
    I own two of one merc, may both go in my deck
