# The words for _game/assumptions.py, in its order. None of this is in the club's rules.
# Each question is put so that "yes" confirms what we assume.

piles:
  group: piles
  title: {it: Dove stanno le carte, en: Where the cards live}
  text:
    it: >-
      Si gioca in due, il Rosso e il Blu. Ognuno ha un mazzo di mercenari e uno di profezie, e a
      ciascun mazzo corrispondono una mano e una tomba. Ognuno gioca le carte dalla propria mano.
      Ovunque vada, una carta resta al suo proprietario e tra quelle del suo tipo; se viene scartata
      o sacrificata, finisce nella tomba. Mani e mazzi sono segreti; tutto il resto è visibile a
      entrambi. Se una carta fa pescare senza dire da dove, il mazzo lo sceglie chi pesca, carta per
      carta.
    en: >-
      There are two players, Red and Blue. Each has a mercenary deck and a prophecy deck, and each
      deck has its own hand and grave. A card is played from its owner’s hand, and always goes to
      its owner’s deck, hand or grave of its own kind; one that is discarded or sacrificed goes to
      the grave. Hands and decks are secret; both players can see everything else. If a card says to
      draw but not from where, whoever draws picks the deck for each card.
  question:
    it: Ogni giocatore ha due tombe, una per i mercenari e una per le profezie?
    en: Does each player have two graves, one for mercenaries and one for prophecies?
  rules: [15, 16, 24]

setup:
  group: piles
  title: {it: Come si comincia, en: How a game starts}
  text:
    it: >-
      Ogni mazzo viene mescolato e ciascun giocatore parte con 4 mercenari e 4 profezie in mano. Chi
      comincia si decide a testa o croce. Nel turno non c’è una fase di pesca: si pesca solo quando
      lo dice un lifo, una carta o una casella.
    en: >-
      Each deck is shuffled, and each player starts with 4 mercenaries and 4 prophecies in hand. A
      coin toss decides who begins. A turn has no draw phase: you draw only when a lifo, a card or a
      square tells you to.
  question:
    it: Si parte con 4 mercenari e 4 profezie in mano?
    en: Do you start with 4 mercenaries and 4 prophecies in hand?
  rules: [9, 24]

no_reshuffle:
  group: piles
  title: {it: Pescare da un mazzo finito, en: Drawing from an empty deck}
  text:
    it: >-
      Se devi pescare da un mazzo finito, non succede nulla. La tomba non viene rimescolata per
      formare un nuovo mazzo.
    en: >-
      If you have to draw from an empty deck, nothing happens. The grave is not shuffled to make a
      new deck.
  question:
    it: Un mazzo finito resta vuoto, senza che si rimescoli la tomba?
    en: Does an empty deck stay empty, with no reshuffling of the grave?
  rules: [30]

board:
  group: board
  title:
    it: Percorso, carte e dadi
    en: The board, cards and dice
  text:
    it: >-
      Il nostro percorso è una sola fila di 32 caselle. Il Rosso possiede quelle da 1 a 16, parte
      dalla 1 e sale; il Blu possiede quelle da 17 a 32, parte dalla 32 e scende. Le torri sono
      sulle caselle 6, 12, 21 e 27. Le caselle speciali valgono per il proprietario del mercenario
      che ci finisce sopra: la 4 e la 29 fanno pescare una profezia, la 9 e la 24 fanno scartare una
      carta, la 15 e la 18 bloccano il mercenario. Anche le carte e i dadi che trovi qui li abbiamo
      inventati noi, per insegnare le regole.
    en: >-
      Our board is a single track of 32 squares. Red owns 1 to 16, starts on 1 and moves up; Blue
      owns 17 to 32, starts on 32 and moves down. The towers are on squares 6, 12, 21 and 27.
      Special squares act for the owner of the mercenary that lands on them: 4 and 29 draw a
      prophecy, 9 and 24 discard a card, and 15 and 18 block the mercenary. We also made up the
      cards and dice that you see here, to teach the rules.
  question:
    it: Il percorso è uno solo, e i due giocatori lo percorrono in direzioni opposte?
    en: Is there a single track, which the two players travel in opposite directions?
  rules: [3, 6, 7, 11, 13]

winning:
  group: winning
  title: {it: Come si vince, en: How to win}
  text:
    it: >-
      Un mercenario che raggiunge la prima casella dell’avversario si ferma lì, anche se gli restano
      passi da fare. Vinci quando un tuo mercenario avanza da quella casella.
    en: >-
      A mercenary that would go past the enemy’s first square stops on it. You win when one of your
      mercenaries moves forward from that square.
  question:
    it: Si vince portando un mercenario oltre la prima casella dell’avversario?
    en: Do you win by taking a mercenary beyond the enemy’s first square?
  rules: [6, 30]

arriving:
  group: winning
  title: {it: Arrivare in fondo al percorso, en: Arriving at the end of a route}
  text:
    it: >-
      Se si vince con gli arrivi, un mercenario si ferma sull’ultima casella del suo percorso anche
      se gli restano passi da fare, e arriva quando avanza da lì. Allora esce dal gioco, senza
      essere distrutto. Se una carta lo riporta indietro, il suo arrivo conta lo stesso.
    en: >-
      Where arrivals win, a mercenary stops on the last square of its route even with steps to
      spare, and arrives when it moves forward from there. It is then out of the game, and was not
      destroyed. If a card brings it back, its arrival still counts.
  question:
    it: Per arrivare bisogna prima fermarsi sull’ultima casella, e chi arriva esce dal gioco?
    en: To arrive, must one first stop on the last square, and is one then out of the game?
  rules: [6]

fallen:
  group: winning
  title: {it: Contare i caduti, en: Counting the fallen}
  text:
    it: >-
      Se si vince con i caduti, conta ogni distruzione di un mercenario, anche per mano del suo
      giocatore, e resta contata se torna in vita. I sacrifici non contano. Se i due giocatori
      vincerebbero insieme, vince chi è di turno.
    en: >-
      Where the fallen win the game, each destruction of a mercenary counts, even by its own
      player’s card, and still counts once it is revived. Sacrifices do not count. If both players
      would win at once, the one whose turn it is does.
  question:
    it: Tra i caduti contano anche i mercenari distrutti dalle carte del loro stesso giocatore?
    en: Do the fallen include mercenaries destroyed by their own player’s cards?
  rules: [33]

no_shortcut:
  group: winning
  title: {it: Nessuna scorciatoia per vincere, en: No shortcut to a win}
  text:
    it: >-
      Un mercenario preso all’avversario ti fa vincere solo se, da quando lo controlli, è partito
      dalla tua metà del terreno. Un mercenario che una carta mette, evoca o ti restituisce
      direttamente su una casella che dà la vittoria conta solo dal tuo turno successivo.
    en: >-
      A mercenary taken from the opponent wins the game for you only if it has set out from your
      half since you took it. A mercenary that a card puts, summons or gives back straight onto a
      square that wins the game counts only from your next turn.
  question:
    it: >-
      È vietato vincere sul colpo rubando un mercenario o mettendolo al traguardo con una carta?
    en: >-
      Is it ruled out to win on the spot by stealing a mercenary, or by having a card put one on
      the goal?
  rules: [6, 30]

turn_limit:
  group: winning
  title: {it: Partita in parità, en: A drawn game}
  text:
    it: Se dopo 200 turni nessuno ha vinto, la partita finisce in parità.
    en: If nobody has won after 200 turns, the game is drawn.
  question:
    it: Una partita che non si sblocca può finire in parità?
    en: Can a game that goes nowhere end in a draw?
  rules: [30]

phases:
  group: phases
  title: {it: Da una fase all’altra, en: From one phase to the next}
  text:
    it: >-
      Il Lancio è obbligatorio e porta, passando per il Mantenimento, alla fase Carte. Da lì,
      un’azione che appartiene a una fase successiva fa avanzare il turno a quella fase, e indietro
      non si torna. Dopo aver mosso si è nella fase Battaglia; dopo aver combattuto, nella fase
      Fine. In un turno si fanno al massimo un movimento con i dadi e una battaglia. Che siano
      obbligatori o no dipende invece da come si interpreta la regola 9.
    en: >-
      The Throw is compulsory, and leads through Upkeep to the Play phase. From there, an action
      that belongs to a later phase takes the turn to that phase, and there is no going back. After
      moving you are in the Battle phase; after fighting, in the End phase. A turn has at most one
      move with the dice and one battle. Whether they are compulsory depends instead on how rule 9
      is read.
  question:
    it: In un turno si fanno al massimo un movimento con i dadi e una battaglia?
    en: Does a turn have at most one move with the dice and one battle?
  rules: [9]

summoning:
  group: summoning
  title: {it: Dove si evoca, en: Where you summon}
  text:
    it: >-
      Si evoca nella fase Carte, sulla propria prima casella (chiunque ci sia) oppure su una torre
      della propria metà dove non ci siano avversari. Evocare non costa carte né sacrifici, neppure
      per un mercenario speciale. Il mercenario evocato può agire subito.
    en: >-
      You summon in the Play phase, onto your first square (whoever is there) or onto a tower in
      your own half with no enemy on it. Summoning costs no cards and no sacrifices, even for a
      special mercenary. The summoned mercenary may act at once.
  question:
    it: Si può evocare sia sulla propria prima casella sia su una propria torre senza avversari?
    en: May you summon both onto your first square and onto a tower of yours with no enemy on it?
  rules: [1, 9, 18, 39]

summon_no_landing:
  group: summoning
  title: {it: Evocare non fa scattare trabocchetti, en: Summoning sets off no trap}
  text:
    it: >-
      Un mercenario evocato o riportato in vita compare sulla casella, ma non ci «finisce sopra»: se
      lì c’è un trabocchetto, non scatta.
    en: >-
      A mercenary that is summoned or revived appears on its square, but does not land on it: a trap
      there does not go off.
  question:
    it: Un mercenario evocato su un trabocchetto evita di farlo scattare?
    en: Does a mercenary that is summoned onto a trap avoid setting it off?
  rules: [13, 18]

reviving:
  group: summoning
  title: {it: Riportare in vita e recuperare, en: Reviving and recovering}
  text:
    it: >-
      Un mercenario riportato in vita passa dalla tua tomba a una casella dove potresti evocarlo;
      uno recuperato ti torna in mano. Riportare in vita non è evocare: non attiva i poteri «se
      viene evocato» e non conta per i limiti alle evocazioni. Anche il potere di un mercenario, e
      non solo una profezia, può riprendere uno speciale dalla tomba.
    en: >-
      A revived mercenary goes from your grave to a square where you could summon it; a recovered
      one returns to your hand. Reviving is not summoning: it fires no “if summoned” power and does
      not count towards a limit on summons. A mercenary’s power, and not only a prophecy, can bring
      a special back from the grave.
  question:
    it: Un mercenario riportato in vita torna direttamente in campo, senza contare come evocato?
    en: Does a revived mercenary go straight onto the board, without counting as summoned?
  rules: [18, 23, 29, 30]

moving:
  group: moving
  title: {it: Muovere con i dadi, en: Moving with the dice}
  text:
    it: >-
      I dadi numerati sono due, a sei facce, e si tirano prima di scegliere il mercenario. In
      partita il tiro non si ripete: se nessun mercenario può usarlo, il movimento è perso.
    en: >-
      The numbered dice are two, with six sides, and are rolled before the mercenary is picked. In a
      game the roll stands: if no mercenary can use it, the move is lost.
  question:
    it: Si tirano due dadi a sei facce, e solo dopo si sceglie chi muovere?
    en: Do you roll two six-sided dice, and only then pick who moves?
  rules: [9]

landing:
  group: moving
  title: {it: Finire su una casella, en: Landing on a square}
  text:
    it: >-
      Per trabocchetti e caselle speciali, un mercenario «finisce sopra» la casella in cui termina
      un qualsiasi spostamento: con i dadi, con un lifo, per effetto di una carta o lasciando una
      torre. Le caselle che attraversa soltanto non contano.
    en: >-
      For traps and special squares, a mercenary lands on the square where any movement ends: by the
      dice, by a lifo, by a card or on leaving a tower. Squares that it only passes over do not
      count.
  question:
    it: Trabocchetti e caselle speciali scattano anche per chi ci arriva con un lifo o una carta?
    en: Do traps and special squares also go off for a mercenary moved there by a lifo or a card?
  rules: [3, 11, 13, 41]

off_route:
  group: moving
  title: {it: Fuori dal proprio percorso, en: Off one’s own route}
  text:
    it: >-
      Se i percorsi dei due giocatori non coincidono, nessuna carta mette un mercenario fuori dal
      suo. Quello che ci si ritrova perché ha cambiato giocatore resta dov’è e può combattere, ma
      non avanza e non arretra. Se deve lasciare una torre, riparte dalla prima casella.
    en: >-
      Where the two routes differ, no card puts a mercenary off its own. One that is off it because
      it has changed sides stays where it is and can fight, but goes neither forward nor back. If
      it has to leave a tower, it starts again from the first square.
  question:
    it: Un mercenario può trovarsi su una casella che non è sul suo percorso?
    en: Can a mercenary be on a square that is not on its route?
  rules: [8]

back_limit:
  group: moving
  title: {it: Fin dove si arretra, en: How far back you can go}
  text:
    it: Nessun mercenario può essere fatto arretrare oltre la propria prima casella.
    en: No mercenary can be moved back beyond its own first square.
  question:
    it: Un mercenario che arretra si ferma comunque alla propria prima casella?
    en: Does a mercenary that is moved back always stop at its own first square?
  rules: [41]

blocking:
  group: moving
  title: {it: Che cosa fa un blocco, en: What a block does}
  text:
    it: >-
      Un mercenario bloccato non può avanzare né attaccare, ma si difende. Il blocco dura fino alla
      fine del turno successivo del suo proprietario. Nemmeno una carta fa avanzare un mercenario
      bloccato, o uno trattenuto da un avversario su una torre o su una prima casella.
    en: >-
      A blocked mercenary cannot move forward or attack, but it does defend. The block lasts until
      the end of its owner’s next turn. Not even a card advances a mercenary that is blocked, or one
      that is held by an enemy on a tower or a first square.
  question:
    it: >-
      Un blocco impedisce di avanzare e di attaccare fino alla fine del turno successivo di chi lo
      subisce?
    en: >-
      Does a block stop a mercenary advancing and attacking until the end of its owner’s next turn?
  rules: [4, 6, 7, 9]

unblocking:
  group: moving
  title: {it: Quali blocchi si possono togliere, en: Which blocks can be lifted}
  text:
    it: >-
      Sbloccare toglie i blocchi messi su quel mercenario. Resta invece il blocco che una carta
      mantiene su un intero gruppo, come «sempre: blocca tutti i mercenari», e quello che un
      mercenario mantiene sempre su sé stesso. Lo stesso vale per le protezioni.
    en: >-
      Unblocking lifts the blocks that were put on that mercenary. It does not lift a block that a
      card keeps on a whole group, such as “always: block all mercenaries”, or one that a mercenary
      always keeps on itself. The same goes for protection.
  question:
    it: Se una carta tiene bloccato un intero gruppo, è vero che nessuno di quel gruppo si può sbloccare?
    en: While a card keeps a whole group blocked, is it true that none of them can be unblocked?
  rules: [9]

towers:
  group: towers
  title: {it: Occupare una torre, en: Occupying a tower}
  text:
    it: >-
      Per occupare una torre basta starci sopra. Se sulla stessa torre ci sono due avversari,
      nessuno dei due può avanzare e chi attacca non usa lifi, anche quando la torre è nella sua
      metà. Chi attacca e libera la torre sceglie se restarci o avanzare di una casella.
    en: >-
      To occupy a tower is simply to stand on it. When enemies share a tower, neither can go forward
      and whoever attacks uses no lifi, even if the tower is in their own half. An attacker who
      clears the tower chooses whether to stay or move one square on.
  question:
    it: La regola 7 vale anche su una tua torre occupata dall’avversario?
    en: Does rule 7 also hold on a tower of your own that the enemy occupies?
  rules: [6, 7]

tower_siege:
  group: towers
  title:
    it: Lasciare una torre senza battaglia
    en: Leaving a tower with no battle
  text:
    it: >-
      Chi è fermo su una torre difesa può arretrare con un lifo Indietro, e chi la difende può
      respingerlo allo stesso modo. Prima di attaccare si possono cancellare i lifi Difesa
      dell’avversario. Se una carta distrugge, sposta o fa sacrificare l’ultimo difensore, la via è
      libera senza battaglia.
    en: >-
      A mercenary that is held on a guarded tower may retreat with a Back lifo, and the guard’s
      player may push it off in the same way. The opponent’s Defence lifi may be erased before
      attacking. If a card destroys, moves or sacrifices the last guard, the way is open with no
      battle.
  question:
    it: >-
      Se una carta toglie il difensore da una torre, chi era fermo lì può proseguire senza
      combattere?
    en: If a card takes the guard off a tower, may whoever was held there go on without fighting?
  rules: [6, 7, 32, 41]

special_leaves_tower:
  group: towers
  title: {it: Uno speciale lascia la torre, en: A special leaves a tower}
  text:
    it: >-
      Quando l’interpretazione della regola 1 lo lascia salire su una torre solo per combattere, un
      mercenario speciale non può restarci. Appena sulla torre non ci sono più avversari avanza di
      una casella, senza poter scegliere; se a fine turno è ancora lì, arretra di una. Non sono
      consentiti altri movimenti o posizionamenti che lo lascerebbero su una torre, e se a spostarlo
      è una carta si ferma una casella prima.
    en: >-
      Where rule 1 is read as letting it onto a tower only to fight, a special mercenary cannot stay
      there. As soon as no enemy is on the tower it moves one square on, with no choice; if it is
      still there when the turn ends, it steps one square back. Any other move or placement that
      would leave it on a tower is refused, and if a card is moving it, it stops one square short.
  question:
    it: Un mercenario speciale che libera una torre deve avanzare subito di una casella?
    en: Must a special mercenary that clears a tower move one square on at once?
  rules: [1, 7]

battle:
  group: battle
  title: {it: Chi vince una battaglia, en: Who wins a battle}
  text:
    it: >-
      Si combatte uno contro uno, sulla stessa casella. Chi attacca somma il proprio attacco, i lifi
      Attacco che spende e l’aggressività, se la usa; chi si difende somma la propria difesa, i lifi
      Difesa che spende e l’aggressività, se la usa. Ogni lifo vale 1. Il mercenario con il totale
      più basso viene distrutto.
    en: >-
      A battle is one against one, on the same square. The attacker adds up its attack, the Attack
      lifi spent and its aggression, if used; the defender adds up its defence, the Defence lifi
      spent and its aggression, if used. Each lifo is worth 1. The mercenary with the lower total is
      destroyed.
  question:
    it: In battaglia si confronta l’attacco di chi attacca con la difesa di chi si difende?
    en: Does a battle set the attacker’s attack against the defender’s defence?
  rules: [2, 6, 7, 9, 32]

battle_tie:
  group: battle
  title: {it: Battaglia in parità, en: A tied battle}
  text:
    it: Se i due totali sono uguali, nessuno dei due mercenari viene distrutto.
    en: If the two totals are equal, neither mercenary is destroyed.
  question:
    it: In caso di parità sopravvivono entrambi i mercenari?
    en: Do both mercenaries survive a tie?
  rules: [7, 9]

aggression:
  group: battle
  title: {it: Che cos’è l’aggressività, en: What aggression is}
  text:
    it: >-
      L’aggressività è un bonus stampato sulla carta del mercenario, che vale per una sola
      battaglia, in attacco o in difesa. Una volta spesa resta spesa ovunque vada la carta, finché
      la regola 23 non la restituisce.
    en: >-
      Aggression is a bonus printed on a mercenary’s card, good for one battle, in attack or in
      defence. Once spent it stays spent wherever the card goes, until rule 23 gives it back.
  question:
    it: L’aggressività è un bonus da aggiungere in una battaglia, in attacco o in difesa?
    en: Is aggression a bonus to add in one battle, in attack or in defence?
  rules: [23]

lifi:
  group: lifi
  title: {it: Come si risolve un lancio, en: How a throw resolves}
  text:
    it: >-
      I lifi sono quattro dadi a sei facce, fatti in modo che possano uscire tutte le coppie citate
      dalle regole. Un lancio si risolve in quest’ordine. (1) Scattano gli effetti «ogni turno». (2)
      Si usano i Ritira dado e si risponde al lancio; un «annulla» cancella una sola faccia. (3) Se
      resta un Salta turno, si lancia la moneta. (4) Il Copiatore diventa un’altra faccia ancora
      presente: non un altro Copiatore, né un Salta turno già passato per la moneta, né un Ritira
      dado già speso. (5) Si applica il Moltiplicatore. (6) Le facce che si conservano vanno nella
      tabella dei lifi. (7) Nel Mantenimento scattano gli effetti «ogni turno tuo», poi ogni tua
      carta duratura perde una fiche. (8) Si risolvono, nell’ordine, Pesca, Cambio carta, Scarta
      carte ed Evocazione: ciascuno vale una carta, riguarda chi ha lanciato ed è obbligatorio, se
      possibile. Chi pesca sceglie il mazzo, anche uno finito. Una carta cambiata va in fondo al suo
      mazzo e viene sostituita da quella in cima allo stesso mazzo; cambiarla non è scartarla.
    en: >-
      The lifi are four six-sided dice, made so that every pair that the rules mention can come up.
      A throw resolves in this order. (1) “Each turn” effects go off. (2) Rerolls are used and the
      throw may be answered; an annul cancels just one face. (3) If a Skip Turn remains, the coin is
      tossed. (4) A Copy lifo becomes another face that is still there: not another Copy, a Skip
      Turn already tossed for, or a Reroll already spent. (5) The Multiplier is applied. (6) The
      faces that are kept go into the lifi table. (7) In Upkeep, “each of your turns” effects go
      off, then each of your lasting cards loses a chip. (8) Draw, Swap, Discard and Summon resolve,
      in that order: each is worth one card, applies to the thrower and is compulsory where
      possible. Whoever draws picks the deck, even an empty one. A swapped card goes under its own
      deck and is replaced from the top of the same deck; swapping it is not discarding it.
  question:
    it: >-
      Pesca, Cambio carta, Scarta carte ed Evocazione sono obbligatori e si risolvono sempre in
      quest’ordine?
    en: Are Draw, Swap, Discard and Summon compulsory, and always resolved in that order?
  rules: [5, 9, 25, 26, 27, 35, 36, 37, 39, 40]

multiplier:
  group: lifi
  title: {it: Che cosa fa il Moltiplicatore, en: What the Multiplier does}
  text:
    it: >-
      Il Moltiplicatore raddoppia un’altra faccia del lancio, che non sia un Moltiplicatore, un
      Salta turno o un Ritira dado. Se è uscito uno Scarta carte deve raddoppiare quello; altrimenti
      sceglie chi ha lanciato. Un secondo Moltiplicatore aggiunge ancora una faccia, senza
      raddoppiare il totale.
    en: >-
      The Multiplier doubles one other face of the throw, which cannot be a Multiplier, a Skip Turn
      or a Reroll. If a Discard lifo came up, it must double that; otherwise the thrower chooses. A
      second Multiplier adds one more of the face, rather than doubling the total.
  question:
    it: Il Moltiplicatore raddoppia una sola faccia, e per forza lo Scarta carte se è uscito?
    en: Does the Multiplier double just one face, which must be Discard if that came up?
  rules: [26, 27]

kept_lifi:
  group: lifi
  title: {it: I lifi che si conservano, en: The lifi that are kept}
  text:
    it: >-
      Attacco, Difesa, Blocca attacco, Blocca difesa, Avanzamento, Indietro e Ritira dado restano
      nella tabella dei lifi finché non li spendi. Avanzamento e Indietro si spendono nelle tue fasi
      Carte, Movimento e Battaglia, quando non c’è nulla in sospeso; il Ritira dado si usa invece al
      lancio. Avanzamento sposta di una casella un tuo mercenario, Indietro un mercenario qualsiasi.
      Attacco e Difesa si spendono in battaglia, dove può spendere anche chi si difende.
    en: >-
      Attack, Defence, Block Attack, Block Defence, Forward, Back and Reroll stay in the lifi table
      until you spend them. Forward and Back are spent in your Play, Move and Battle phases, while
      nothing is pending; a Reroll is used at the throw instead. Forward moves one of your
      mercenaries one square, and Back does so to any mercenary. Attack and Defence are spent in a
      battle, where the defender may spend too.
  question:
    it: I lifi segnati in tabella restano da un turno all’altro, finché non vengono spesi?
    en: Do the lifi in the table carry over from turn to turn until they are spent?
  rules: [3, 7, 9, 32, 41]

reroll:
  group: lifi
  title: {it: Quando si usa il Ritira dado, en: When a Reroll is used}
  text:
    it: >-
      Solo chi ha lanciato può usare un Ritira dado, appena uscito o conservato nella sua tabella.
      Lo spende per tirare di nuovo uno dei lifi, prima che si risolva qualsiasi faccia del lancio.
    en: >-
      Only the thrower may use a Reroll, whether just thrown or kept in their table. It is spent to
      roll one of the lifi again, before any face of the throw resolves.
  question:
    it: Un Ritira dado si può usare sia appena uscito sia conservato da un turno precedente?
    en: May a Reroll be used both when just thrown and when kept from an earlier turn?
  rules: [25]

skipped_turn:
  group: lifi
  title: {it: Che cosa si perde saltando il turno, en: What a skipped turn costs}
  text:
    it: >-
      Si lancia la moneta una volta per ogni Salta turno rimasto. Chi sbaglia e salta il turno in
      corso perde anche il resto del lancio, ma deve comunque scartare le carte di troppo, come
      vuole la regola 38.
    en: >-
      The coin is tossed once for each Skip Turn that remains. Whoever calls it wrong and skips the
      current turn loses the rest of the throw too, but must still discard any extra cards, as rule
      38 requires.
  question:
    it: Chi salta il turno perde anche gli altri lifi di quel lancio?
    en: Does a player who skips the turn also lose the other lifi of that throw?
  rules: [25, 38]

answers:
  group: answers
  title: {it: Rispondere all’avversario, en: Answering your opponent}
  text:
    it: >-
      Si può rispondere a ogni carta, potere, evocazione, lancio, lifo speso, movimento, battaglia,
      trabocchetto e casella speciale prima che abbia effetto. I bersagli si dichiarano quando si
      annuncia la carta o il potere. L’ultima risposta si risolve per prima. Ciò che nel frattempo
      ha perso il suo bersaglio non fa nulla, e un movimento o una battaglia resi impossibili da una
      risposta sono persi. Non si può
      rispondere a una carta che è stata bruciata o rifiutata.
    en: >-
      Any card, power, summon, throw, spent lifo, move, battle, trap or special square can be
      answered before it takes effect. Targets are named when the card or power is announced. The
      last answer resolves first. Whatever has lost its target in the meantime does nothing, and a
      move or battle that an answer has made impossible is lost. An answer to a card that was burned
      or refused is not made.
  question:
    it: Quando le risposte sono più d’una, si risolve per prima l’ultima giocata?
    en: When there are several answers, does the last one played resolve first?
  rules: [4, 11, 14, 21]

source_gone:
  group: answers
  title:
    it: Il potere di chi ha lasciato il gioco
    en: The power of a card that has left
  text:
    it: >-
      Un potere già annunciato ha effetto anche se nel frattempo la sua carta è stata distrutta o
      sacrificata.
    en: >-
      A power that has been announced takes effect even if its card is destroyed or sacrificed in
      the meantime.
  question:
    it: Un potere ha effetto anche se, in risposta, il suo mercenario viene distrutto?
    en: Does a power still take effect if its mercenary is destroyed in answer?
  rules: [14, 21]

returned_target:
  group: answers
  title:
    it: Un bersaglio che muore e ritorna
    en: A target that dies and comes back
  text:
    it: >-
      Un mercenario che lascia il campo e ci ritorna, prima che abbia effetto ciò che lo riguarda,
      conta ancora come lo stesso mercenario.
    en: >-
      A mercenary that leaves the board and comes back, before something that concerns it takes
      effect, still counts as the same mercenary.
  question:
    it: Una carta colpisce il suo bersaglio anche se nel frattempo è morto ed è tornato in vita?
    en: Does a card still hit a target that has died and been revived in the meantime?
  rules: [23, 29]

annul_reach:
  group: answers
  title:
    it: Fin dove arriva un «annulla»
    en: How far an annul reaches
  text:
    it: >-
      Un «annulla» non cancella un effetto già risolto, come un blocco o una protezione, né un
      mercenario in campo, né un lifo conservato in tabella. Per annullare una carta già in gioco
      bisogna indicarla;
      un trabocchetto già piazzato conta come trabocchetto, non come profezia.
    en: >-
      An annul does not undo an effect that has resolved, such as a block or a protection, nor a
      mercenary on the board, nor a lifo kept in the table. To annul a card that is already in play,
      you have to name it;
      a trap that has been laid counts as a trap, not as a prophecy.
  question:
    it: Un blocco o una protezione già risolti restano, anche se qualcuno gioca «annulla»?
    en: Does a block or a protection that has resolved stay, even if someone plays an annul?
  rules: [10, 14]

annulled:
  group: answers
  title: {it: Dopo un annullamento, en: After an annul}
  text:
    it: >-
      I costi si pagano subito e non vengono mai restituiti. Quando si annulla una carta,
      un’evocazione o un trabocchetto, la carta in questione finisce nella tomba. Quando si annulla
      un movimento, una battaglia, un potere o una casella speciale, per quel turno l’occasione è
      comunque consumata. Un lifo annullato resta speso.
    en: >-
      Costs are paid at once and never refunded. A card, summon or trap that is annulled goes to the
      grave. A move, battle, power or special square that is annulled still counts as used for that
      turn. An annulled lifo stays spent.
  question:
    it: Un’azione annullata conta comunque come fatta, e il suo costo resta pagato?
    en: Does an annulled action still count as used, with its cost staying paid?
  rules: [3, 11, 14, 17, 21]

triggers:
  group: answers
  title: {it: Gli effetti che scattano da soli, en: Effects that fire by themselves}
  text:
    it: >-
      Un effetto che scatta da solo paga il proprio costo, se può; altrimenti non fa nulla. Si
      risolve dopo che si è concluso ciò che lo ha fatto scattare. Se ne scattano diversi insieme,
      vengono prima quelli del giocatore di turno e, tra quelli dello stesso giocatore, si segue
      l’ordine in cui le carte sono entrate in gioco. Un effetto ricorrente non scatta se la sua
      carta ha già lasciato il gioco. «Se vince una battaglia» scatta in attacco come in difesa,
      anche se lo sconfitto si salva, ma non in caso di parità.
    en: >-
      An effect that fires by itself pays its cost if it can, and otherwise does nothing. It
      resolves after whatever set it off has finished. When several fire together, those of the
      player whose turn it is come first, and one player’s go in the order in which the cards came
      into play. A recurring effect does not fire if its card has already left play. “If it wins a
      battle” fires in attack or defence, even if the loser is saved, but not on a tie.
  question:
    it: Se più effetti scattano insieme, vengono prima quelli del giocatore di turno?
    en: When several effects fire together, do those of the player whose turn it is come first?
  rules: [5, 17, 20, 28, 36, 37, 38]

loops:
  group: answers
  title: {it: Le catene senza fine, en: Endless chains}
  text:
    it: >-
      Se degli effetti obbligatori continuano a farsi scattare a vicenda senza fine, la catena viene
      interrotta e ne spieghiamo il motivo.
    en: >-
      If compulsory effects keep setting each other off without end, the chain is stopped and we
      explain why.
  question:
    it: Una catena infinita di effetti si interrompe, e la partita prosegue?
    en: Is an endless chain of effects stopped, with the game carrying on?
  rules: [28]

prophecies:
  group: prophecies
  title: {it: Quando una profezia non è inerente, en: When a prophecy is not pertinent}
  text:
    it: >-
      Una profezia non costa nulla, se non lo dice la carta. Tutte le sue parti consentite in quel
      momento si risolvono nell’ordine in cui sono scritte, poi va nella tomba. Non è inerente se il
      suo primo effetto non ha nulla su cui agire o se è diretta contro qualcosa su cui non può
      agire. Una giocata del genere non si ritira: la carta viene bruciata, e questo non fa scattare
      nulla. Un mercenario protetto resta un bersaglio valido, e pescare è inerente anche a mazzo
      finito. Un «annulla» che nomina una sola cosa, per esempio una profezia, non è inerente contro
      le altre; un trabocchetto conta come profezia quando viene posato e come trabocchetto quando
      scatta.
    en: >-
      A prophecy costs nothing unless the card says so. All its parts that the moment allows resolve
      in the order written, and then it goes to the grave. It is not pertinent if its first effect
      has nothing to act on, or if it is aimed at something that it cannot act on. Such a play is
      not taken back: the card is burned, and that sets nothing off. A protected mercenary is still
      a valid target, and a draw is pertinent even from an empty deck. An annul that names one
      thing, such as a prophecy, is not pertinent against any other; a trap counts as a prophecy
      while it is laid, and as a trap when it goes off.
  question:
    it: >-
      Una profezia è «non inerente» quando il suo primo effetto non ha nulla su cui agire?
    en: >-
      Is a prophecy “not pertinent” when its first effect has nothing to act on?
  rules: [4, 10, 14, 19]

traps:
  group: prophecies
  title: {it: Che cos’è un trabocchetto, en: What a trap is}
  text:
    it: >-
      Un trabocchetto è una profezia che si piazza scoperta, al massimo una per casella, e si
      consuma quando scatta. I suoi effetti valgono per chi lo ha piazzato, che ne paga il costo nel
      momento in cui scatta. Se lo si piazza di nascosto viene bruciato, come una carta duratura
      tenuta nascosta. Per la regola 2 non conta come profezia: nemmeno distruggendo in massa
      distrugge un mercenario speciale.
    en: >-
      A trap is a prophecy that is laid face up, at most one to a square, and is spent when it goes
      off. Its effects belong to the player who laid it, who pays its cost when it goes off. If it
      is laid hidden it is burned, like a lasting card kept hidden. For rule 2 it does not count as
      a prophecy: even its mass destruction does not destroy a special mercenary.
  question:
    it: Un trabocchetto è una profezia che si piazza scoperta e scatta una volta sola?
    en: Is a trap a prophecy that is laid face up and goes off just once?
  rules: [2, 12, 13, 22]

lasting:
  group: prophecies
  title: {it: Quanto resta una carta duratura, en: How long a lasting card stays}
  text:
    it: >-
      Una carta che dice «per N turni» entra in gioco con N fiches e ne perde una a ogni
      Mantenimento del suo proprietario; quando non ne ha più, va nella tomba. Una carta duratura
      che non indica un numero di turni resta in gioco senza scadenza.
    en: >-
      A card that says “for N turns” comes into play with N chips and loses one at each of its
      owner’s Upkeeps; when it has none left, it goes to the grave. A lasting card that gives no
      number of turns stays in play with no time limit.
  question:
    it: Una carta duratura perde una fiche a ogni turno del suo proprietario?
    en: Does a lasting card lose one chip in each of its owner’s turns?
  rules: [9, 12, 36, 37]

effect_length:
  group: powers
  title: {it: Quanto dura un effetto, en: How long an effect lasts}
  text:
    it: >-
      Una protezione o un bonus dura fino alla fine del turno in corso; un limite alle evocazioni,
      fino alla fine del turno di chi lo subisce. Una protezione, un blocco o un bonus dati da una
      carta duratura valgono finché resta la carta. Il blocco di una carta «in questo turno» dura
      solo quel turno. Un divieto («l’avversario non può…») dura quanto un limite alle evocazioni, e
      ciò che vieta viene rifiutato senza bruciare nulla. Un effetto «per N turni» dato da un potere
      o da un trabocchetto dura per N Mantenimenti del proprietario della carta, anche se questa
      lascia il gioco. Per un blocco, un limite o un divieto non conta un Mantenimento che arrivi
      prima che la vittima abbia perso qualcosa. Un blocco o una protezione «per N turni» a chi
      risponde a una descrizione («sulle torri») vale per chi vi risponde in quel momento.
      Un bonus senza durata che un mercenario riceve dopo la battaglia o a fine turno («se
      distrugge un mercenario, guadagna +1») resta finché lui è in gioco. Fa eccezione il semplice
      «se vince una battaglia, guadagna +1», che finisce con il turno: per tenerlo, la carta deve
      dire «per sempre».
    en: >-
      A protection or a bonus lasts until the end of the current turn; a limit on summons, until the
      end of the turn of the player it binds. A protection, block or bonus given by a lasting card
      holds as long as the card does. A block from a “this turn” card lasts only that turn. A ban
      (“opponent cannot…”) lasts as a limit on summons does, and what it forbids is refused, with
      nothing burned. An effect “for N turns” from a power or a trap lasts until the Nth upkeep of
      that card’s owner, even if the card leaves play. For a block, a limit or a ban, an upkeep that
      comes before its victim has lost anything does not count. A block or a protection “for N
      turns” on those that fit a description (“on towers”) is for those that fit it at that moment.
      A bonus with no length that a mercenary gets after the battle or at the turn’s end (“if it
      destroys a mercenary, it gains +1”) stays as long as it is in play. The exception is a plain
      “if it wins a battle, it gains +1”, which ends with the turn unless the card says “for good”.
  question:
    it: Se la carta non dice altro, protezioni e bonus finiscono con il turno in corso?
    en: Unless the card says otherwise, do protection and bonuses end with the current turn?
  rules: [12, 14, 18, 19, 34]

partial_effect:
  group: powers
  title:
    it: Un effetto che riesce solo in parte
    en: An effect that can only partly happen
  text:
    it: >-
      Se i bersagli, le carte da scartare o i mercenari da sacrificare sono meno di quanti ne chiede
      un effetto, l’effetto agisce su quelli che ci sono. Un costo, invece, si paga per intero.
    en: >-
      If there are fewer targets, cards to discard or mercenaries to sacrifice than an effect asks
      for, it acts on those that there are. A cost, though, is paid in full.
  question:
    it: Una carta che distrugge due mercenari si può giocare anche se ce n’è uno solo?
    en: May a card that destroys two mercenaries be played when there is only one?
  rules: [10, 17]

powers:
  group: powers
  title: {it: Quando si usa un potere, en: When a power is used}
  text:
    it: >-
      Un potere funziona quando il mercenario è in campo, a meno che la carta non dica altro. Se sei
      tu a decidere di usarlo, puoi farlo una volta per turno, nella tua fase Carte o negli altri
      momenti che la carta consente. Se provi a usarlo quando non puoi, non succede nulla e non
      perdi nulla. L’eccezione è nella regola 34: tentare di sacrificare un mercenario protetto fa
      bruciare una carta.
    en: >-
      A power works while its mercenary is on the board, unless the card says otherwise. If it is
      one that you choose to use, you may do so once a turn, in your Play phase or at any other
      moment that the card allows. If you try to use it when you cannot, nothing happens and you
      lose nothing. The exception is in rule 34: trying to sacrifice a protected mercenary gets a
      card burned.
  question:
    it: Un potere che scegli tu di usare si può usare una sola volta per turno?
    en: May a power that you choose to use be used only once a turn?
  rules: [17, 19, 20, 21, 34]

sacrifice:
  group: powers
  title: {it: Chi si può sacrificare, en: Who can be sacrificed}
  text:
    it: >-
      Puoi sacrificare solo i tuoi mercenari in campo, escluso quello il cui potere chiede il
      sacrificio. Se sei costretto a sacrificare, scegli tra quelli non protetti; se non ne hai, non
      succede nulla.
    en: >-
      You may sacrifice only your own mercenaries on the board, other than the one whose power asks
      for the sacrifice. If you are forced to sacrifice, you choose among those that are not
      protected; if you have none, nothing happens.
  question:
    it: Si sacrificano solo i propri mercenari in campo, escluso quello che chiede il sacrificio?
    en: >-
      Do you sacrifice only your own mercenaries on the board, other than the one that asks for it?
  rules: [17, 33, 34]

protection:
  group: powers
  title: {it: Fin dove arriva la protezione, en: How far protection goes}
  text:
    it: >-
      La protezione impedisce solo di essere distrutti o sacrificati, e vale anche contro la
      distruzione causata da una casella speciale. Un mercenario protetto può comunque essere
      bloccato o fatto arretrare.
    en: >-
      Protection prevents only destruction and sacrifice, and also works against destruction by a
      special square. A protected mercenary can still be blocked or pushed back.
  question:
    it: Un mercenario protetto può comunque essere bloccato o fatto arretrare?
    en: Can a protected mercenary still be blocked or pushed back?
  rules: [14, 34]

altered_numbers:
  group: battle
  title:
    it: Più carte che cambiano lo stesso numero
    en: Several cards that change one number
  text:
    it: >-
      I cambiamenti di attacco, difesa o movimento si applicano dal più vecchio al più recente. La
      metà si arrotonda per difetto, e nessun numero scende sotto 0. Un effetto che dipende
      dall’attacco, dalla difesa, dai blocchi o dalle protezioni si calcola dopo gli altri e una
      volta sola, cominciando dal più vecchio. Un bonus dato a un gruppo fino a un certo momento
      vale per chi ne fa parte subito; uno che vale «sempre» o «per N turni» anche per chi arriva
      dopo.
    en: >-
      Changes to attack, defence or movement apply from the oldest to the newest. A half is rounded
      down, and no number goes below 0. An effect that depends on attack, defence, blocks or
      protections is worked out after the others and only once, the oldest first. A bonus given to a
      group until some moment is for those in it at once; one that holds “always” or “for N turns”
      is for latecomers too.
  question:
    it: >-
      Se più carte cambiano lo stesso numero, si applicano dalla più vecchia alla più recente?
    en: >-
      If several cards change one number, do they apply from the oldest to the newest?
  rules: []

bans:
  group: powers
  title:
    it: Divieti, immunità e poteri spenti
    en: Bans, immunity and silenced powers
  text:
    it: >-
      Quando una carta dice «non può», vince su quelle che dicono «può». Un divieto su un gruppo
      vale anche per chi arriva dopo. Chi è immune non subisce gli effetti altrui, nemmeno quelli
      già in corso. Un mercenario che non può usare poteri perde anche quelli che valgono sempre; se
      due se li spengono a vicenda, prevale quello che c’era prima. Un potere spento in risposta
      non ha effetto. Un divieto senza durata su un mercenario che la stessa carta ha appena evocato,
      riportato in vita o preso all’avversario («evocalo, ma non può attaccare») dura finché quel
      mercenario resta tuo; così anche un cambio del suo attacco o della sua difesa («diventa 0»).
    en: >-
      When a card says “cannot”, it beats those that say “can”. A ban on a group binds latecomers
      too. What is immune is untouched by other cards’ effects, even those already holding. A
      mercenary that cannot use powers also loses those that always hold; if two silence each other,
      the one that was there first prevails. A power that is silenced in answer has no effect. A ban
      with no length on a mercenary that the same card has just summoned, revived or taken (“summon
      it, but it cannot attack”) lasts as long as you have that mercenary; so does setting its attack
      or defence (“becomes 0”).
  question:
    it: >-
      Un «non può» scritto su una carta vince sempre su un «può»?
    en: >-
      Does a card’s “cannot” always beat a “can”?
  rules: [14, 21]

control:
  group: piles
  title:
    it: Prendere il controllo di una carta
    en: Taking control of a card
  text:
    it: >-
      Un mercenario preso all’avversario resta sulla sua casella, con blocchi, bonus e aggressività
      com’erano, e da lì avanza nel verso di chi lo controlla. Non è un’evocazione. I suoi poteri
      lavorano per chi lo controlla. Quando lascia il gioco torna nella mano, nel mazzo o nella
      tomba del proprietario.
    en: >-
      A mercenary taken from the opponent stays on its square, with its blocks, bonuses and
      aggression as they were, and from there goes the way of whoever controls it. It is no summon.
      Its powers work for whoever controls it. When it leaves play it goes to its owner’s hand, deck
      or grave.
  question:
    it: >-
      Un mercenario preso all’avversario resta dov’è e cambia verso di marcia?
    en: >-
      Does a mercenary taken from the opponent stay where it is and turn round?
  rules: [15, 16, 42]

attaching:
  group: prophecies
  title:
    it: Carte assegnate a un mercenario
    en: Cards attached to a mercenary
  text:
    it: >-
      Una profezia assegnata a un mercenario resta in vista come una carta promemoria. Va nella
      tomba quando quel mercenario lascia il gioco, senza per questo essere distrutta.
    en: >-
      A prophecy attached to a mercenary stays in view as a lasting card. It goes to the grave when
      that mercenary leaves play, and is not thereby destroyed.
  question:
    it: >-
      Una carta assegnata va nella tomba quando il suo mercenario lascia il gioco?
    en: >-
      Does an attached card go to the grave when its mercenary leaves play?
  rules: [12]

placing:
  group: moving
  title:
    it: Spostare direttamente su una casella
    en: Putting a card straight onto a square
  text:
    it: >-
      Chi viene spostato direttamente su una casella non passa per quelle in mezzo, e non lo
      trattengono né un blocco né un nemico. All’arrivo fa scattare trabocchetti e caselle speciali.
      Uno scambio di posto che una regola vieta a uno dei due non avviene per nessuno.
    en: >-
      A mercenary that is put straight onto a square crosses none between, and neither a block nor
      an enemy holds it. Where it arrives it sets off traps and special squares. A swap of places
      that a rule forbids to one of the two happens for neither.
  question:
    it: >-
      Un mercenario spostato direttamente su una casella ignora blocchi e nemici, e fa scattare ciò
      che vi trova?
    en: >-
      Does a mercenary put straight onto a square ignore blocks and enemies, and set off what it
      finds there?
  rules: [1, 6, 7, 13]

instead:
  group: powers
  title:
    it: Al posto di una distruzione
    en: Instead of a destruction
  text:
    it: >-
      Ciò che avviene «al posto» di una distruzione si decide subito prima, e solo se la distruzione
      avverrebbe davvero. Non vi si può rispondere. Chi si salva non è stato distrutto, ma una
      battaglia persa resta persa. Ogni carta interviene una volta sola per la stessa distruzione.
      Una carta in mano interviene solo se il suo giocatore vuole, e una profezia conta come giocata.
    en: >-
      What happens “instead” of a destruction is settled just before it, and only if the destruction
      would really happen. It cannot be answered. What is saved was not destroyed, but a lost battle
      stays lost. Each card steps in only once for one destruction. A card in hand steps in only if
      its player wishes, and a prophecy then counts as played.
  question:
    it: >-
      Un effetto «al posto» di una distruzione avviene subito, senza che vi si possa rispondere?
    en: >-
      Does an effect “instead” of a destruction happen at once, with no chance to answer it?
  rules: [2, 34]

card_battles:
  group: battle
  title:
    it: Battaglie cambiate dalle carte
    en: Battles changed by cards
  text:
    it: >-
      Chi attacca a distanza resta dov’è e può perdere come in ogni battaglia; se il difensore è su
      una torre, non usa lifi. Se entrambi vincono i pareggi, resta un pareggio. Una battaglia o una
      mossa in più data a un mercenario è solo sua. Una battaglia avviata da una carta non è quella
      del turno, e non comincia mentre ce n’è un’altra.
    en: >-
      A mercenary that attacks from afar stays where it is, and can lose as in any battle; if the
      defender is on a tower, it uses no lifi. If both win ties, a tie stays a tie. A further battle
      or move given to a mercenary is for it alone. A battle that a card starts is not the turn’s
      own, and does not begin during another.
  question:
    it: >-
      Chi attacca a distanza resta dov’è, e può essere distrutto se perde?
    en: >-
      Does a mercenary that attacks from afar stay where it is, and is it destroyed if it loses?
  rules: [7, 9]

changed_dice:
  group: lifi
  title:
    it: Carte che cambiano dadi e lifi
    en: Cards that change dice and lifi
  text:
    it: >-
      Una carta può cambiare un lancio finché i lifi non sono trascritti, e i dadi numerati finché
      la mossa non è fatta. I lifi lanciati in più si risolvono come quelli del turno; fuori dal
      lancio contano solo le facce che si trascrivono. Se la carta non dice quali lifi, li sceglie
      chi deve agire.
    en: >-
      A card can change a throw until the lifi are recorded, and the numbered dice until the move is
      made. Further lifi thrown resolve like the turn’s own; outside the throw, only the faces that
      are recorded count. If the card does not say which lifi, whoever acts chooses.
  question:
    it: >-
      Una carta può cambiare un lancio solo finché i lifi non sono trascritti?
    en: >-
      Can a card change a throw only until the lifi are recorded?
  rules: [9, 25]

changed_turns:
  group: phases
  title:
    it: Turni persi e turni in più
    en: Lost turns and extra turns
  text:
    it: >-
      Un turno fatto saltare da una carta si perde senza moneta, ma ha comunque una fine. Un turno
      in più è un turno intero, subito dopo questo. Quando una carta chiude il turno, prima si
      risolve ciò che è già annunciato.
    en: >-
      A turn that a card takes away is lost with no toss, but it still has an end. An extra turn is
      a whole turn, straight after this one. When a card ends the turn, what has already been
      announced resolves first.
  question:
    it: >-
      Un turno fatto saltare da una carta si perde senza lanciare la moneta?
    en: >-
      Is a turn that a card takes away lost with no toss?
  rules: [9, 25, 38]

choices:
  group: powers
  title:
    it: Chi sceglie, e il caso
    en: Who chooses, and chance
  text:
    it: >-
      Sceglie chi compie l’azione, se la carta non indica un altro. Quando tocca a entrambi,
      comincia chi ha giocato la carta. Un «puoi» si decide quando l’effetto si risolve, e non viene
      proposto se non si può fare. Il dado di una carta è un dado numerato, e indovinare la moneta
      vale come testa.
    en: >-
      Whoever acts chooses, unless the card names another. Where both players act, the card’s player
      goes first. A “you may” is decided as the effect resolves, and is not offered if it cannot be
      done. A card’s die is a numbered die, and calling the coin right counts as heads.
  question:
    it: >-
      Quando una carta fa agire entrambi, comincia sempre chi l’ha giocata?
    en: >-
      When a card makes both players act, does its player always go first?
  rules: [31]

conditions:
  group: powers
  title:
    it: Condizioni e limiti scritti sulle carte
    en: Conditions and limits on cards
  text:
    it: >-
      La condizione di una carta si controlla una volta, quando viene giocata o si attiva: una
      profezia giocata senza che sia vera non è inerente. Un «se» in mezzo al testo, e ogni numero
      da contare, si guardano quando l’effetto si risolve. Una carta uscita dal gioco conta com’era
      all’ultimo. «Una volta per partita» vale per quella carta anche se esce e rientra.
    en: >-
      A card’s condition is checked once, as it is played or fires: a prophecy played while it is
      false is not pertinent. An “if” further on in the text, and any number to be counted, are
      looked at as the effect resolves. A card that has left play counts as it last was. “Once a
      game” binds that card even if it leaves and comes back.
  question:
    it: >-
      Una profezia giocata quando la sua condizione è falsa viene bruciata?
    en: >-
      Does a prophecy burn if it is played while its condition is false?
  rules: [10, 17]

occasions:
  group: powers
  title:
    it: Carte che aspettano un momento
    en: Cards that wait for a moment
  text:
    it: >-
      Un «quando» si attiva da solo ogni volta, appena finita l’azione che lo causa; se risponde a
      un annuncio, come un attacco, viene prima di quello. Chi lascia il gioco insieme ad altri li
      vede uscire. Una carta che dice «solo quando» si può giocare in quel momento, anche nel turno
      avversario, e non dopo. Un effetto rimandato avviene anche se la sua carta non c’è più.
    en: >-
      A “when” fires by itself each time, as soon as the deed that causes it is over; if it answers
      an announcement, such as an attack, it comes before that. Cards that leave play together see
      one another go. A card that says “only when” can be played at that moment, in the opponent’s
      turn too, and not later. A delayed effect happens even if its card is gone.
  question:
    it: >-
      Una carta che nomina il suo momento si può giocare allora anche nel turno avversario?
    en: >-
      Can a card that names its moment be played then, even in the opponent’s turn?
  rules: [4, 19]

sending:
  group: piles
  title:
    it: Mandare, bandire e rubare carte
    en: Sending, banishing and stealing cards
  text:
    it: >-
      Mandare una carta in mano, nel mazzo, nella tomba o fuori dal gioco non è distruggerla,
      sacrificarla né scartarla: vale anche per gli speciali e per i protetti. La carta va sempre
      tra quelle del proprietario. Una carta rubata si gioca come propria, e poi torna nella tomba
      del proprietario.
    en: >-
      Sending a card to a hand, a deck, a grave or out of the game is not destroying, sacrificing or
      discarding it: it works on specials and on the protected too. The card always goes among its
      owner’s. A stolen card is played as one’s own, and then goes to its owner’s grave.
  question:
    it: >-
      Una carta può bandire o mandare nella tomba un singolo speciale, o un mercenario protetto?
    en: >-
      Can a card banish a single special or a protected mercenary, or send it to the grave?
  rules: [2, 15, 16, 34]

searching:
  group: piles
  title:
    it: Cercare e guardare nel mazzo
    en: Searching and looking at a deck
  text:
    it: >-
      Chi cerca vede solo le carte che può prendere, deve prenderle se ci sono, e le mostra se
      dovevano essere di un certo tipo. Il mazzo si mischia solo se la carta lo dice. Le carte
      guardate o rivelate restano dove sono, e tornano coperte alla fine dell’effetto. Una ricerca
      che non trova nulla non brucia la carta.
    en: >-
      Whoever searches sees only the cards that can be taken, must take them if they are there, and
      shows them if they had to be of some sort. The deck is shuffled only if the card says so.
      Cards looked at or revealed stay where they are, and are hidden again when the effect ends. A
      search that finds nothing does not burn the card.
  question:
    it: >-
      Dopo una ricerca il mazzo si mischia solo se la carta lo dice?
    en: >-
      After a search, is the deck shuffled only if the card says so?
  rules: [10, 16]

card_summons:
  group: powers
  title:
    it: Evocazioni fatte o regolate da una carta
    en: Summons that a card makes or governs
  text:
    it: >-
      Un’evocazione fatta da una carta è un’evocazione: conta per i limiti e attiva i «se viene
      evocato», e si può annullare. Ciò che un mercenario chiede per essere evocato vale per
      ogni evocazione, e non quando torna in vita. Chi viene evocato dalla tomba ritrova
      l’aggressività come se fosse riportato in vita.
    en: >-
      A summon made by a card is a summon: it counts towards limits and sets off “if summoned”, and
      can be annulled. What a mercenary asks in order to be summoned holds for every summon, and not
      when it is revived. One that is summoned from the grave gets its aggression back as if revived.
  question:
    it: >-
      Il costo per evocare un mercenario si paga anche se lo evoca una carta?
    en: >-
      Is a mercenary’s price to be summoned also paid when a card summons it?
  rules: [17, 18]

copying:
  group: powers
  title:
    it: Copiare una profezia
    en: Copying a prophecy
  text:
    it: >-
      Chi copia una profezia fa ciò che quella farebbe appena giocata, senza costi né condizioni, e
      ne sceglie i bersagli. Non si copia ciò che resta in gioco, né un’altra copia.
    en: >-
      Whoever copies a prophecy does what it would do as soon as it is played, with no cost or
      condition, and chooses its targets. What stays in play is not copied, and nor is another copy.
  question:
    it: >-
      Una profezia copiata ha effetto senza che se ne paghi il costo?
    en: >-
      Does a copied prophecy take effect without its cost being paid?
  rules: [17]

added_rules:
  group: board
  title: {it: Le regole aggiunte dal club, en: The rules that the club adds}
  text:
    it: >-
      Una regola dalla 43 in poi vale come il testo di una carta sempre in gioco, per entrambi i
      giocatori. Nessuna carta la annulla o ne è immune, e le prime 42 regole valgono anche per lei.
    en: >-
      A rule from 43 on works as the text of a card that is always in play, for both players. No
      card annuls it or is immune to it, and the first 42 rules bind it too.
  question:
    it: Le regole aggiunte dal club sono al riparo dalle carte che annullano?
    en: Are the club’s added rules safe from cards that annul?
  rules: [14]

reworded_rule:
  group: board
  title: {it: Una regola scritta in altro modo, en: A rule in other words}
  text:
    it: >-
      Se il club ha cambiato le parole di una delle 42 regole, continuiamo ad applicare quella che
      conosciamo, e mostriamo il testo del club. Il verdetto resta incerto finché un giudice non
      dice, nella pagina «Il nostro gioco», che il senso è lo stesso.
    en: >-
      Where the club has changed the words of one of the 42 rules, we go on applying the one that
      we know, and show the club’s text. The ruling is not settled until a judge says, on the page
      “Our game”, that the meaning is the same.
  question:
    it: La regola, com’è scritta adesso, ha lo stesso senso di prima?
    en: Does the rule, as it is now written, mean what it did?
  rules: [24]
