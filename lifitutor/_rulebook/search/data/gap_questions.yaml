# Model-written questions that no rule answers, one a line, under the assumption that does.
# Those under `nothing` are not about the game at all.

piles:
  it: |
    in quanti si gioca?
    si può giocare in tre o quattro giocatori, o a squadre?
    quanti mazzi ha ogni giocatore
    posso guardare le carte in mano all'avversario?
    posso guardare nella tomba avversaria?
    quante tombe ci sono
    quanti giocatori servono
    si gioca solo in due?
  en: |
    how many players can play?
    can we play with three or four people, or solo?
    how many decks does each player have
    is my hand secret?
    can I look through my opponent's graveyard?
    is it a two player game
    can I see my opponent's hand
setup:
  it: |
    con quante carte si inizia?
    quante carte si pescano all'inizio della partita
    chi comincia la partita?
    come si decide chi gioca per primo?
    come si prepara il gioco
    com'è la mano iniziale, quanti mercenari e profezie si distribuiscono?
    si pesca una carta a ogni turno?
    quando si pesca, c'è una fase di pesca?
    posso rifare la mano di partenza col mulligan
    chi parte per primo
    con quante carte in mano si parte
    quante carte si danno a testa
    a chi tocca il primo turno?
    come si inizia una partita
    quante carte ho in mano all'inizio
    come si pescano le carte normalmente?
    i mazzi vanno mescolati prima di iniziare?
    quale giocatore fa il primo turno
  en: |
    how many cards do you start with?
    who goes first?
    how do we set up the game
    what's the starting hand size?
    do I draw a card at the start of every turn?
    how many cards are dealt at the beginning
    how do we decide which player starts?
    can I mulligan my opening hand?
    who starts
    how many cards do we draw at the start of the game
    is there a draw phase
    how is the first player chosen
    who gets the first turn of the game
no_reshuffle:
  it: |
    quando finisce il mazzo si rimescola la tomba?
    posso rimischiare gli scarti per fare un nuovo mazzo
    cosa succede se finisce il mazzo delle profezie?
    ho finito le profezie da pescare
    mazzo profezie esaurito, lo rifaccio con la tomba?
  en: |
    do I reshuffle the graveyard when the deck is empty?
    can I shuffle my discard pile back into a new deck
    what if my prophecy deck runs out?
board:
  it: |
    quante caselle ha il tabellone?
    com'è fatto il percorso
    dove sono le torri e quante sono?
    quante torri ha ogni giocatore
    quali sono le caselle speciali e che effetti hanno?
    cosa fanno le caselle speciali
    quanto è lungo il percorso e in che direzione si va?
    quante carte ci sono in un mazzo?
    da quante carte deve essere composto il mazzo
    cosa c'è nella scatola, che materiale serve?
    quanto è grande la plancia
    quante carte deve avere un mazzo al minimo e al massimo
    che tipi di caselle speciali esistono
    quanti mercenari ci vogliono nel mazzo
    come si dispone il tabellone
    quante torri ci sono
    quanto deve essere grande un mazzo
  en: |
    how many squares are on the board?
    what does the board look like
    how many towers are there and where?
    what do the special squares do?
    how big is the map
    how many cards are in a deck?
    what is the minimum deck size
    where are the special squares?
    how long is the track
    how many cards should my deck have
    what kinds of special squares exist
    what comes in the box
    what size is a deck
winning:
  it: |
    come si vince?
    qual è lo scopo del gioco
    quando finisce la partita?
    chi vince la partita?
    cosa devo fare per vincere
    quali sono le condizioni di vittoria?
    si vince arrivando in fondo al percorso?
    vinco se conquisto tutte le torri o uccido tutti i mercenari?
    come si perde la partita
    cosa succede quando arrivo all'ultima casella?
    vittoria
    come faccio a vincere la partita
    qual è l'obiettivo
    quand'è che uno ha vinto
    come finisce il gioco
    serve il numero esatto per arrivare al traguardo?
    chi arriva per primo alla fine vince?
  en: |
    how do you win?
    what's the goal of the game
    when does the game end?
    what is the win condition?
    do I win by reaching the end of the track?
    do I win if I take all the towers or kill every enemy?
    how do you lose the game
    who is the winner?
    what's the point of the game
    how to win
    what am I trying to achieve
    how is the game won
    what happens when I reach the enemy's base or the last square
turn_limit:
  it: |
    quanto dura una partita?
    la partita può finire in pareggio?
    c'è un numero massimo di turni o un limite di tempo
    e se nessuno vince?
    quanti turni dura il gioco
    quanto tempo ho per fare il mio turno
  en: |
    how long does a game last?
    can the game end in a draw or a tie?
    is there a turn limit or a time limit
    how many rounds are there in a game
phases:
  it: |
    quante battaglie posso fare in un turno?
    posso attaccare due volte nello stesso turno
    posso passare senza muovere?
    è obbligatorio lanciare i lifi?
  en: |
    how many battles can I fight per turn?
    can I attack twice in one turn
    can I pass without moving?
summoning:
  it: |
    dove si evocano i mercenari?
    su quale casella entra un mercenario evocato
    quanto costa evocare un mercenario?
    come si evoca un mercenario speciale, serve un sacrificio?
    un mercenario appena evocato può muovere o attaccare subito?
    da dove partono i mercenari
    come si mette in campo un mercenario?
    dove metto il mercenario quando lo gioco
    bisogna pagare qualcosa per schierare uno speciale
    come si evoca
  en: |
    where do summoned mercenaries go?
    which square do my units start on
    does summoning cost anything?
    how do I summon a special mercenary?
    can a mercenary move or attack the turn it is summoned?
    where do I put a new mercenary
    is there summoning sickness
    how do I get a mercenary onto the board
summon_no_landing:
  it: |
    se evoco un mercenario su un trabocchetto scatta?
    evocare fa scattare la trappola sulla prima casella
  en: |
    does summoning onto a trap set it off?
    does a revived mercenary trigger a trap
reviving:
  it: |
    dove torna un mercenario riportato in vita, in mano o in campo?
    resuscitare conta come evocazione?
    differenza tra recuperare e riportare in vita
  en: |
    where does a revived mercenary go, hand or board?
    does reviving count as a summon?
moving:
  it: |
    quanti dadi si tirano per muovere?
    di quante caselle si muove un mercenario
    come ci si muove?
    posso dividere il tiro dei dadi tra due mercenari?
    quanti mercenari posso muovere in un turno?
    i dadi numerati si sommano, quante facce hanno
    se faccio doppio sei coi dadi tiro ancora?
    quanti dadi numerati ci sono
    di quanto avanzo col dado
    posso muovere tutti i miei mercenari nello stesso turno?
    come si spostano le pedine
  en: |
    how many dice do I roll to move?
    how far does a mercenary move
    how does movement work?
    can I split the roll between two mercenaries?
    how many units can I move each turn?
    what kind of dice are the numbered dice
    how many spaces can I move
    do I roll one die or two for movement
    can I move more than one mercenary
landing:
  it: |
    la casella speciale si attiva se ci passo sopra senza fermarmi?
    se arrivo su una casella spostato da una carta conta come finirci sopra?
  en: |
    does passing over a special square trigger it?
    does being moved by a card count as landing?
back_limit:
  it: |
    fin dove si può far arretrare un mercenario?
    si può andare indietro oltre la prima casella, fuori dal tabellone
  en: |
    how far back can a mercenary be pushed?
    can I be pushed back off the board behind my first square
blocking:
  it: |
    cosa vuol dire che un mercenario è bloccato?
    quanto dura il blocco di un mercenario
    un mercenario bloccato può attaccare o difendersi?
    come si sblocca un mercenario?
    il mio mercenario è bloccato, per quanti turni
  en: |
    what does it mean when a mercenary is blocked?
    how long does a block last
    can a blocked unit move, attack or defend?
    how do I unblock a frozen merc
towers:
  it: |
    che vantaggi dà occupare una torre?
    a cosa servono le torri, danno un bonus?
    cosa succede se finisco su una torre vuota
    un nemico ha occupato la mia torre, come la riprendo?
    a che serve stare sulla torre
  en: |
    what's the benefit of holding a tower?
    what happens if I land on an empty tower
    does a tower give a defence bonus?
    what are towers for
tower_siege:
  it: |
    se distruggo con una carta chi difende la torre, posso proseguire senza combattere?
    posso ritirarmi da una torre difesa arretrando?
  en: |
    if a card destroys the tower's guard, may I go on without a battle?
    can I retreat from a guarded tower?
special_leaves_tower:
  it: |
    dove va lo speciale dopo aver vinto la battaglia sulla torre?
    lo speciale che libera la torre deve scendere subito
  en: |
    where does a special go after winning a fight on a tower?
battle:
  it: |
    come funziona la battaglia?
    come si calcola chi vince un combattimento
    chi vince lo scontro tra due mercenari?
    si confronta attacco contro difesa?
    quanto vale un lifo attacco in battaglia?
    si tirano i dadi per combattere
    cosa succede al mercenario che perde la battaglia?
    come si calcolano i danni, ci sono punti vita?
    posso attaccare con due mercenari insieme?
    come si attacca
    a cosa servono i valori di attacco e difesa sulla carta?
    posso attaccare a distanza da una casella vicina?
    battaglia
    come si stabilisce il vincitore di uno scontro
    come si contano i punti in battaglia
    il mio ha attacco 5 e il suo difesa 3, chi muore?
    come si combatte
    come si usano i lifi attacco e difesa
    che fa il lifo difesa
    come si risolve un duello
  en: |
    how does combat work?
    how is a battle decided
    who wins a fight between two mercenaries?
    how do I calculate attack against defence?
    how much does an attack or defence lifo add?
    what happens to the loser of a battle
    do mercenaries have hit points or take damage?
    can two mercenaries gang up on one?
    do we roll dice in a fight
    how do you work out who wins a battle
    my merc has 4 attack and his has 3 defence, what happens
    how are fights resolved
    what does the attack lifo do
    battle formula
battle_tie:
  it: |
    cosa succede in caso di pareggio in battaglia?
    attacco e difesa sono uguali, chi vince?
    se i mercenari hanno la stessa forza muoiono entrambi
    parità
    battaglia finita pari
    stesso punteggio nello scontro, chi muore
  en: |
    what happens if a battle is tied?
    attack equals defence, who dies?
    both have the same strength in a fight
    what if the fight ends in a draw?
    who wins ties in combat
    equal totals in battle
aggression:
  it: |
    che cos'è l'aggressività?
    cosa fa l'aggressività, a cosa serve
    quanto bonus dà l'aggressività?
    l'aggressività vale anche in difesa?
    cosa significa aggressività sulla carta
    come si usa l'aggressività
  en: |
    what is aggression?
    what does aggression do
    how much does aggression add in a battle?
    how does aggression work
lifi:
  it: |
    cosa sono i lifi?
    quanti lifi si lanciano
    quali sono le facce dei lifi?
    cosa significano i simboli sui dadi
    in che ordine si risolvono i lifi usciti?
    cosa fa il lifo evocazione?
    cosa fa il lifo pesca, quante carte pesco
    come funziona il lifo cambio carta?
    quante carte fa scartare il lifo scarta carte?
    quante facce ha un lifo
    lifi
    che cos'è un lifo
    quanti dadi lifi ci sono
    elenco dei lifi
    che vuol dire il simbolo cambio carta
  en: |
    what are lifi?
    how many lifi do I roll
    what faces are on the lifi dice?
    what does each lifo symbol mean?
    in what order do the lifi resolve
    what does the summon lifo do?
    what does the swap card face do?
    what does the draw lifo do
    what is a lifo
    list of all lifi faces
    how many sides do the lifi have
multiplier:
  it: |
    cosa fa il lifo moltiplicatore?
    per quanto moltiplica il moltiplicatore
    posso usare il moltiplicatore su un lifo attacco?
    se escono due moltiplicatori che succede
    come funziona il x2
  en: |
    what does the multiplier do?
    which faces can the multiplier double
    what if I roll two multipliers?
    does the multiplier double or triple
kept_lifi:
  it: |
    i lifi restano da un turno all'altro?
    posso conservare i lifi non usati, scadono?
    quanti lifi posso accumulare in tabella
    cosa fa il lifo avanzamento?
    di quante caselle sposta un lifo avanzamento o indietro
    cos'è la tabella dei lifi?
    i lifi in tabella si azzerano a fine turno?
    c'è un massimo di lifi che posso tenere
    i lifi non spesi vanno persi?
  en: |
    do unused lifi carry over to the next turn?
    can I save lifi for later
    what does the forward lifo do?
    how many squares does a forward or back lifo move?
    what is the lifi table
    do lifi expire
    is there a limit to stored lifi
reroll:
  it: |
    cosa fa il lifo ritira dado?
    posso conservare il ritira dado per dopo
    posso far ritirare un dado all'avversario?
    il ritira dado vale per i dadi numerati?
  en: |
    what does the reroll lifo do?
    can I keep a reroll for later
    can I reroll the movement dice or my opponent's die?
skipped_turn:
  it: |
    se salto il turno perdo anche gli altri lifi usciti?
    escono due salta turno, quante monete lancio
  en: |
    if I skip my turn do I keep the other lifi I rolled?
    what if I roll two skip turns
answers:
  it: |
    in che ordine si risolve una catena di carte?
    quale risposta si risolve per prima, l'ultima giocata?
    quando si dichiara il bersaglio
  en: |
    is there a stack or chain for responses?
    in what order do responses resolve
source_gone:
  it: |
    il potere ha effetto se in risposta mi distruggono il mercenario che lo usa?
  en: |
    does a power still resolve if its mercenary is destroyed in response?
returned_target:
  it: |
    la carta colpisce ancora il bersaglio se nel frattempo muore e torna in vita?
  en: |
    does the card still hit a target that died and came back in the meantime?
annul_reach:
  it: |
    posso togliere con un annulla un blocco già risolto nel turno prima?
  en: |
    can an annul remove a block that has already resolved?
annulled:
  it: |
    se mi annullano il potere riprendo il costo pagato?
    dove va a finire una carta annullata
  en: |
    do I get the cost back if my power is cancelled?
    where does a countered card go
triggers:
  it: |
    in che ordine si risolvono più effetti che scattano insieme?
    due poteri automatici scattano nello stesso momento, quale va per primo
  en: |
    in what order do simultaneous triggers resolve?
loops:
  it: |
    cosa succede con un loop infinito?
    due effetti si riattivano a vicenda all'infinito
  en: |
    what happens with an infinite loop or combo?
prophecies:
  it: |
    quanto costa giocare una profezia?
    dove va una profezia dopo che l'ho usata
    quante profezie posso giocare in un turno?
  en: |
    do prophecies cost anything to play?
    where does a prophecy go after it resolves
    how many spells can I play per turn?
traps:
  it: |
    i trabocchetti si mettono coperti o scoperti?
    posso mettere due trappole sulla stessa casella
    il trabocchetto resta dopo essere scattato?
    quanti trabocchetti posso piazzare?
    che effetto ha un trabocchetto, quanti danni fa
    l'avversario vede dove metto le trappole?
  en: |
    are traps placed face down or face up?
    can two traps go on one square
    does a trap stay after it goes off?
    how many traps can I have?
    are traps hidden from the opponent
lasting:
  it: |
    quanti turni dura una carta duratura?
    quando si toglie una fiche dalla carta
  en: |
    how long does a lasting card stay in play?
    when do I remove a chip
effect_length:
  it: |
    quanto dura la protezione?
    fino a quando vale un bonus o un effetto
    per quanti turni resta protetto un mercenario
  en: |
    how long does protection last?
    when does a bonus or effect wear off
unblocking:
  it: |
    come si sblocca un mercenario?
  en: |
    how do I unblock a mercenary?
partial_effect:
  it: |
    la carta chiede due bersagli ma ce n'è uno solo, vale lo stesso?
  en: |
    the card asks for two targets but there is only one, does it still work?
powers:
  it: |
    quante volte per turno posso usare il potere di un mercenario?
    quando si può usare il potere di un mercenario
    come funzionano i poteri?
  en: |
    how often can I use a mercenary's ability?
    when can I activate a mercenary's power
sacrifice:
  it: |
    posso sacrificare un mercenario dalla mano?
    un mercenario può sacrificare se stesso per il suo potere
  en: |
    can I sacrifice a mercenary from my hand?
    can a mercenary sacrifice itself
protection:
  it: |
    un mercenario protetto può essere bloccato?
    posso far arretrare un mercenario protetto
  en: |
    can a protected mercenary be blocked or pushed back?
nothing:
  it: |
    che tempo fa oggi?
    che ore sono
    come stai?
    chi sei?
    come ti chiami
    dove si mangia bene stasera?
    quanto costa il biglietto?
    come si cucina il risotto
    chi ha vinto la gara di ieri?
    quando apre il negozio?
    dove posso comprare il gioco
    chi ha inventato questo gioco?
    quanti anni hai
    come cambio la gomma della macchina?
    raccontami una barzelletta
    quanto fa due più due
    a che ora ci vediamo al club?
    qual è la capitale della francia
    mi consigli un buon libro
    come si vince a scacchi
    quanto è alta la torre di pisa
    dove ho messo le chiavi
    posso portare il cane?
    quando parte il prossimo autobus
    buongiorno a tutti
    come si fa il tiramisù
    mi prenoti una visita dal dentista
    quanto costa la benzina
  en: |
    what's the weather like?
    what time is it
    how are you?
    who are you?
    what is your name
    where can I buy this game?
    how much does a ticket cost?
    how do I cook rice
    who won the race last night?
    when does the shop open?
    write me a poem
    what is the meaning of life
    how do I reset my router?
    when does the club meet?
    how do I renew my passport
    best pizza near me
    can I bring my dog
    how many players are on a football team
    where is the nearest station
    asdfgh qwerty
    how do I learn python
    who is the prime minister
    will it be sunny at the weekend
    how do I book a table for dinner
altered_numbers:
  it: |
    in che ordine si applicano raddoppio e dimezzamento?
  en: |
    in what order do doubling and halving apply?
bans:
  it: |
    che cosa vuol dire immune?
  en: |
    what does immune mean?
control:
  it: |
    da che parte va un mercenario di cui prendo il controllo?
  en: |
    which way does a mercenary go once I take control of it?
no_shortcut:
  it: |
    un mercenario rubato o teletrasportato al traguardo conta subito?
  en: |
    does a stolen or teleported mercenary on the goal count at once?
attaching:
  it: |
    che fine fa un equipaggiamento assegnato?
  en: |
    what happens to attached equipment?
placing:
  it: |
    come funziona un teletrasporto?
  en: |
    how does a teleport work?
instead:
  it: |
    che cosa vuol dire «al suo posto»?
  en: |
    what does “instead” mean on a card?
card_battles:
  it: |
    come funziona un attacco a distanza?
  en: |
    how does a ranged attack work?
changed_dice:
  it: |
    una profezia può girare un lifo su un’altra faccia?
  en: |
    can a prophecy turn a lifo to another face?
changed_turns:
  it: |
    come funziona un turno extra?
  en: |
    how does an extra turn work?
choices:
  it: |
    quando si decide un effetto facoltativo?
  en: |
    when is an optional effect decided?
conditions:
  it: |
    quando si controlla il requisito «attivabile solo se»?
  en: |
    when is an “only if” requirement checked?
occasions:
  it: |
    un effetto rimandato avviene se la carta non c’è più?
  en: |
    does a delayed effect happen if its card is gone?
sending:
  it: |
    si può bandire o esiliare uno speciale?
  en: |
    can a special be banished or exiled?
searching:
  it: |
    chi vede le carte rivelate durante una ricerca?
  en: |
    who sees the cards revealed in a search?
card_summons:
  it: |
    chi entra dal mazzo per un effetto conta come evocato?
  en: |
    does one brought from the deck by an effect count as summoned?
copying:
  it: |
    si paga per ripetere l’effetto di una profezia già usata?
  en: |
    does one pay to repeat the effect of a used prophecy?
arriving:
  it: |
    il mercenario arrivato in fondo al giro esce dal tabellone?
  en: |
    does a mercenary that has completed its lap leave the board?
fallen:
  it: |
    un mercenario resuscitato conta ancora tra i caduti?
  en: |
    does a revived mercenary still count among the fallen?
off_route:
  it: |
    posso mettere un mercenario nella corsia dell'avversario?
  en: |
    can I put a mercenary in the opponent's lane?
added_rules:
  it: |
    si può annullare una regola aggiunta dal club?
  en: |
    can a rule that the club added be annulled?
reworded_rule:
  it: |
    abbiamo riscritto una regola, quale testo vale?
  en: |
    we have reworded a rule, which text holds?
