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
  en: |
    can I put a special mercenary on a tower?
    are specials allowed to stand on towers
    can I summon my special straight onto a tower square?
    which mercenaries can't go on a tower?
    is there anywhere a special mercenary cannot be placed?
    can a special guard my tower
    my special would land on the tower, is that legal?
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
  en: |
    how often can a special square trigger in a turn?
    can I step off and back on a special square to activate it again?
    can I use forward and back lifi to retrigger the square
    does the same bonus tile work twice in one turn?
    are special squares once per turn
    can I farm a special square by moving back and forth?
    a second mercenary lands on the special square this turn, does it fire?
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
  en: |
    do discarded cards activate?
    can I use the effect of a card I'm forced to discard?
    the discard lifo made me throw away a prophecy, can I still play it?
    my opponent's card makes me discard, does the discarded card do anything
    does discarding a spell count as playing it?
    can I activate a card as I discard it if the card says so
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
  en: |
    what happens when I land on an occupied enemy tower?
    can I use lifi when fighting on a tower?
    do I have to stay on the tower after I win?
    how do I get past a guarded tower
    must I defeat the defender of the tower to continue?
    do attack dice count when storming a tower?
    after clearing the tower am I forced to occupy it
    how do I capture a tower?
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
  en: |
    can two mercenaries share a square?
    how many units fit on one space?
    can I stack my pieces on the same tile
    can I move onto a square that is already occupied?
    is there a limit of mercenaries per square?
    can mine and my opponent's mercenaries be on the same square together
    can more than one mercenary stand in the same place?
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
  en: |
    what happens if I play a card that doesn't apply?
    I played the wrong card by mistake, can I take it back?
    what does burned mean
    I cast a spell with no valid target, do I lose it?
    is there a penalty for an irrelevant card?
    where does a misplayed card go
    what if a card has nothing to do with the game situation?
    I used a card at the wrong time and it does nothing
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
  en: |
    can a special square be cancelled?
    can I counter the effect of a special tile with a prophecy?
    can a mercenary's power negate a special square
    do I have to take the square's effect when I land on it?
    how do I stop a special space from triggering?
    can I ignore or skip a bad special square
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
  en: |
    do ongoing cards have to be face up?
    can I hide a lasting card from my opponent?
    what are the chips for
    how do I keep track of long-term effects?
    what if a reminder card isn't kept in plain sight?
    where do I put a card that lasts several turns
    must I show my active cards to the other player?
    is a hidden continuous card burned?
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
  en: |
    can the graveyards be mixed?
    do I keep the discard piles separate?
    can dead mercenaries and used prophecies go in one pile
    do we share a graveyard?
    can I combine my grave with my opponent's?
    graveyard
16:
  it: |
    posso mischiare i due mazzi?
    il mazzo mercenari e il mazzo profezie vanno tenuti separati?
    si può giocare con un mazzo unico
    posso mescolare insieme profezie e mercenari?
    posso unire il mio mazzo a quello dell'avversario?
    posso mettere delle profezie nel mazzo dei mercenari
    mazzi
  en: |
    can I shuffle my two decks together?
    do the decks have to stay separate?
    can I mix prophecies and mercenaries into one deck
    can we merge our decks?
    could I play with a single big deck?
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
  en: |
    can I use a power if I can't pay its cost?
    the ability needs a sacrifice but I have nothing to sacrifice
    it says discard two cards and I only have one, can I activate it?
    what if I don't meet the requirements of a power
    can I activate a discard ability with an empty hand?
    can I skip the sacrifice and still get the effect?
    not enough cards to discard for the power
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
  en: |
    how many mercenaries can I summon per turn?
    is there a summon limit?
    can I play more than one creature in a turn
    can I deploy my whole hand at once?
    can I summon two specials in the same turn?
    max units on the field
    do I only get one summon each turn?
19:
  it: |
    quando si attivano le carte con scritto in questo turno?
    cosa significa "in questo turno"
    posso giocare una carta in questo turno a metà del turno avversario?
    l'avversario ha già tirato i lifi, è tardi per la profezia "in questo turno"?
    quali carte vanno attivate all'inizio del turno avversario e non dopo?
    il mio mercenario dice in questo turno, quando devo usarlo
    mi sono scordato di attivarla a inizio turno avversario, posso farlo dopo?
  en: |
    when do I play a card that says this turn?
    what does "in this turn" mean on a prophecy
    can I activate a this turn card after my opponent has rolled?
    is it too late for a "this turn" effect halfway through their turn?
    which cards must be played at the start of the opponent's turn and not later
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
  en: |
    does "if destroyed" trigger when the mercenary is discarded from my hand?
    is discarding the same as destroying?
    when does an if discarded power work
    do death triggers work from the hand?
    I discarded a mercenary, does its ability go off?
    do the powers of mercenaries still in my hand activate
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
  en: |
    which wins when two powers clash?
    two abilities conflict, which takes priority?
    does cancel always beat other effects
    can I counter a counter?
    my power protects and his negates, who wins?
    two effects contradict each other
    which is stronger, annul or destroy?
22:
  it: |
    posso mettere un trabocchetto dove c'è già un mercenario?
    posso piazzare una trappola sotto un mercenario avversario?
    trappola su casella occupata
    si può mettere il trabocchetto nella stessa casella del mio mercenario?
    posso giocare una trappola direttamente addosso al nemico per farla scattare subito?
    la casella deve essere libera per il trabocchetto
    c'è una pedina sulla casella, ci posso mettere la trappola?
  en: |
    can I place a trap under a mercenary?
    can a trap go on an occupied square?
    can I drop a trap right where an enemy is standing
    trap on the same tile as my own unit?
    does the square need to be empty to lay a trap?
    there's a mercenary on that space already, can I put a trap there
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
  en: |
    does aggression come back after I use it?
    can I use aggression more than once?
    how do I recharge spent aggression
    does a revived mercenary get its aggression back?
    is aggression one use only or does it reset every turn?
    aggression after dying and returning from the graveyard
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
  en: |
    what's the hand limit?
    how many cards can I hold?
    is it four cards in total or four per deck
    can I have five prophecies in my hand?
    maximum hand size
    how many mercenaries can I keep in hand?
    do both kinds of card count towards the same limit?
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
  en: |
    I rolled skip turn, what now?
    how can I avoid losing my turn?
    what is the coin flip for
    can I reroll the skip face?
    can a card cancel the skip turn lifo?
    do I have to call heads or tails to keep playing
    is there any way out of missing a turn?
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
  en: |
    I rolled discard with a multiplier, what do I do?
    can I split a multiplied discard between both hands?
    which hand do I discard from when it's doubled
    discard x2: one mercenary and one prophecy?
    what if the hand I chose runs out while discarding?
    must all the discards come from the same hand
27:
  it: |
    mi escono due lifi pesca, cosa faccio?
    con due pescate posso pescare da entrambi i mazzi?
    doppia pesca: una carta per mazzo
    posso pescare un mercenario e una profezia con due lifi?
    due simboli pesca nello stesso lancio, devo pescare dallo stesso mazzo?
    da quale mazzo pesco se escono 2 pesca
    posso dividere le pescate tra i due mazzi?
  en: |
    I rolled two draw lifi, can I take one from each deck?
    double draw, which decks?
    can I draw a mercenary and a prophecy with two draw faces
    do both draws have to come from the same deck?
    two draw symbols in one roll
    can I split my draws between the decks?
28:
  it: |
    con una distruzione di massa i mercenari attivano i poteri?
    se muoiono più mercenari insieme si attivano tutti gli effetti?
    una profezia distrugge tutti: scatta il se viene distrutto di ognuno?
    i mercenari coinvolti nello sterminio usano la loro abilità
    quanti poteri si attivano quando vengono distrutti tutti insieme?
    cosa succede quando c'è una distruzione di massa
    mi spazza via tutto il campo, i miei poteri partono lo stesso?
  en: |
    do powers trigger in a mass destruction?
    after a board wipe does every mercenary get its ability?
    several units die at the same time, do all their death effects fire
    what happens when all mercenaries are destroyed at once?
    do the victims of a destroy all card still use their powers?
29:
  it: |
    posso recuperare un mercenario speciale dalla tomba?
    le profezie possono resuscitare gli speciali?
    uno speciale morto può tornare in gioco
    la carta che riporta in vita vale anche per gli speciali o solo per i normali?
    quali mercenari posso riprendere dal cimitero con una profezia?
    il mio speciale è stato distrutto, è perso per sempre?
    si possono ripescare i mercenari dalla tomba
  en: |
    can I revive a special mercenary?
    can a prophecy bring a special back from the graveyard?
    do resurrection spells work on specials or only normal ones
    my special died, is it gone for good?
    which mercenaries can be recovered from the grave?
    can I get a dead special back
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
  en: |
    do I lose if my deck runs out?
    what happens when I have no mercenaries left to draw?
    my mercenary deck is empty, is it game over
    can you lose by decking out?
    I'm out of cards, can I keep playing?
    I drew the last card of my deck, now what
    no more mercenaries in the deck
31:
  it: |
    chi pesca per primo se una carta fa pescare entrambi?
    tutti e due dobbiamo pescare, in che ordine?
    pesco prima io o l'avversario
    ho attivato un effetto che fa pescare tutti i giocatori, chi comincia?
    la sua carta dice entrambi pescano: chi ha la precedenza?
    ordine di pesca tra i giocatori
  en: |
    who draws first when a card makes both players draw?
    we both have to draw, in what order?
    do I draw before my opponent if I played the card
    each player draws a card: who goes first?
    draw order for an effect that makes everyone draw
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
  en: |
    can I use block attack outside a battle?
    how do I erase my opponent's attack lifi?
    what does the block defence lifo do
    can I cancel their defence dice without fighting?
    do I need to be in combat to use block lifi?
    can my opponent remove lifi from my table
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
  en: |
    is sacrificing the same as destroying?
    does a sacrifice trigger if destroyed abilities?
    sacrifice vs destroy
    does a sacrificed unit count as killed?
    what does sacrifice mean
    who performs a sacrifice, me or my opponent?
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
  en: |
    can I sacrifice a protected mercenary?
    can a shielded unit be destroyed by an effect?
    what happens if I tribute a creature that has protection
    does protection save a mercenary from a board wipe?
    can a protected card be destroyed by a power?
    what does protection prevent
    is my protected mercenary safe from being killed?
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
  en: |
    what does the copy lifo do?
    which die can the copier copy?
    how does the copycat face work
    can I choose any rolled lifo to duplicate?
    can I copy a lifo from my table or an earlier roll?
    I rolled the copy symbol
36:
  it: |
    quando si attiva "ogni turno tuo"?
    ogni tuo turno parte subito o dal turno dopo?
    ho appena evocato un mercenario con ogni turno tuo, si attiva già adesso
    cosa significa ogni turno tuo
    l'effetto a ogni mio turno vale anche nel turno in cui gioco la carta?
    devo aspettare il prossimo turno per l'effetto ricorrente dopo l'evocazione?
    differenza tra ogni turno tuo e ogni turno
  en: |
    when does "each of your turns" start?
    does every turn of yours trigger the turn I summon it?
    what does on each of your turns mean
    I just played a card with an each of my turns effect, does it fire right away?
    do I wait until my next turn for a recurring power after summoning?
    "your every turn" first activation
37:
  it: |
    quando si attiva "ogni turno"?
    cosa significa ogni turno su una carta
    l'effetto ogni turno scatta anche nel turno dell'avversario?
    ogni turno si attiva prima o dopo il lancio dei lifi?
    la carta dice solo ogni turno, senza tuo: quando parte
    quali effetti scattano quando l'avversario lancia i lifi?
    in che momento vale un potere che funziona tutti i turni
  en: |
    when does an "each turn" effect trigger?
    what does every turn mean on a card
    does every turn include my opponent's turn?
    does an each turn power fire when the lifi are rolled?
    the card just says "every turn", at what point does it happen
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
  en: |
    when do I discard excess cards?
    I have too many cards, must I discard immediately?
    can I go over the hand limit during my turn
    do I discard down to four at the end of my turn?
    I drew a fifth card, can I keep it until I end my turn?
    what do I do with the extra cards
    when is the hand limit checked?
39:
  it: |
    ho una sola carta in mano ed escono cambio carta ed evocazione
    prima cambio o prima evoco?
    cambio carta più evocazione, in che ordine
    con un solo mercenario in mano posso evocarlo prima di cambiarlo?
    escono evoca e cambia: quale mercenario evoco, il vecchio o quello pescato?
    mi resta un'unica carta e i lifi dicono scambia ed evoca
    ho solo una carta e mi esce il cambio
  en: |
    I have one card in hand and rolled swap and summon
    do I swap first or summon first?
    change card plus summon lifi, what order
    can I summon my only mercenary before swapping it?
    last card in hand, exchange and summon come up: which one gets summoned?
40:
  it: |
    non ho carte in mano ed escono pesca e cambia carta
    prima pesco o prima cambio?
    pesca più cambio carta con la mano vuota, in che ordine
    devo cambiare la carta appena pescata?
    sono senza carte e mi esce il cambio carta con la pescata
    zero carte in mano, lifo pesca e lifo scambio: qual è la procedura?
  en: |
    I have no cards and rolled draw and swap
    do I draw first or swap first?
    empty hand with draw and change card lifi, what order
    must I swap the card I just drew?
    nothing in hand, draw plus exchange come up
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
  en: |
    can I use the back lifo on an enemy?
    how do I push an opponent's mercenary backwards
    is the back die only for my own units?
    can my opponent move my piece back?
    what does the backward lifo do
    can I make an enemy retreat with my lifi?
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
  en: |
    can I have duplicates in my deck?
    how many copies of a card can I run?
    can I include the same mercenary twice
    are two identical prophecies allowed?
    must every card in the deck be unique?
    deck building restrictions
