# `definition` holds only what the club's rules say; what we add goes in `assumed`.
# `forms` are matched in any sentence, so words with an everyday sense ("back", "draw", "lettura")
# appear only within a longer phrase.

lifo:
  name:
    it: >-
      Lifo (plurale: lifi)
    en: >-
      Lifo (plural: lifi)
  definition:
    it: >-
      Uno dei dadi che si lanciano all’inizio del turno, diversi da quelli numerati. Si chiama lifo
      anche la faccia che esce: Attacco, Pesca, Salta turno e così via.
    en: >-
      One of the dice thrown at the start of a turn, as opposed to the numbered dice. The face that
      comes up is also called a lifo: Attack, Draw, Skip Turn and so on.
  assumed:
    it: >-
      I lifi sono quattro dadi a sei facce; come sono distribuite le facce e in che ordine si
      risolvono lo abbiamo deciso noi.
    en: >-
      The lifi are four six-sided dice; we chose how the faces are spread over them and the order in
      which they resolve.
  rules: [9, 25, 26, 27, 32, 35, 39, 40, 41]
  assumptions: [lifi]
  forms:
    it: [lifo, lifi]
    en: [lifo, lifi]

lifi_table:
  name: {it: Tabella dei lifi, en: Lifi table}
  definition:
    it: >-
      Il posto dove si annotano i lifi usciti. Da lì puoi usare un lifo Indietro o cancellare i lifi
      Attacco e Difesa dell’avversario.
    en: >-
      Where the lifi that came up are written down. From there you can use a Back lifo, or erase
      your opponent’s Attack and Defence lifi.
  assumed:
    it: >-
      Ci finiscono Attacco, Difesa, Blocca attacco, Blocca difesa, Avanzamento, Indietro e Ritira
      dado, e ci restano finché non li spendi.
    en: >-
      It takes Attack, Defence, Block Attack, Block Defence, Forward, Back and Reroll, which stay
      there until you spend them.
  rules: [9, 32, 41]
  assumptions: [kept_lifi]
  forms:
    it: [tabella dei lifi, tabella lifi, tabelle dei lifi, tabella]
    en: [lifi table, lifi tables]

battle_lifi:
  name: {it: Attacco e Difesa (lifi), en: Attack and Defence (lifi)}
  definition:
    it: >-
      Due lifi che si annotano nella tabella, dove l’avversario può cancellarli. Le regole non
      dicono quanto valgono.
    en: >-
      Two lifi that are written in the table, where your opponent can erase them. The rules do not
      say what they are worth.
  assumed:
    it: >-
      Si spendono in battaglia e valgono 1 ciascuno: Attacco per chi attacca, Difesa per chi si
      difende.
    en: >-
      They are spent in a battle and are worth 1 each: Attack for the attacker, Defence for the
      defender.
  rules: [7, 32]
  assumptions: [battle, kept_lifi]
  forms:
    it: [lifo attacco, lifi attacco, lifo difesa, lifi difesa]
    en: [attack lifo, attack lifi, defence lifo, defence lifi]

block_lifi:
  name: {it: Blocca attacco e Blocca difesa, en: Block Attack and Block Defence}
  definition:
    it: >-
      I lifi che cancellano dalla tabella, rispettivamente, un Attacco e una Difesa dell’avversario.
      Nel tuo turno puoi usarli anche senza battaglia.
    en: >-
      The lifi that erase an opposing Attack and an opposing Defence, respectively, from the table.
      In your own turn you may use them even without a battle.
  assumed:
    it: Restano in tabella da un turno all’altro, finché non li spendi.
    en: They stay in the table from turn to turn, until you spend them.
  rules: [32]
  assumptions: [kept_lifi]
  forms:
    it: [blocca attacco, blocco attacco, blocca difesa, blocco difesa]
    en: [block attack, block defence]

forward:
  name: {it: Avanzamento, en: Forward}
  definition:
    it: >-
      Il lifo che fa avanzare un mercenario. Non può servire a riattivare una casella speciale nello
      stesso turno.
    en: >-
      The lifo that moves a mercenary forward. It cannot be used to set off a special square again
      in the same turn.
  assumed:
    it: Si conserva nella tabella e sposta di una casella un tuo mercenario.
    en: It is kept in the table, and moves one of your mercenaries one square.
  rules: [3]
  assumptions: [kept_lifi, landing]
  forms:
    it: [lifo avanzamento, lifi avanzamento]
    en: [forward lifo, forward lifi]

back:
  name: {it: Indietro, en: Back}
  definition:
    it: >-
      Il lifo che fa arretrare un mercenario, tuo o dell’avversario. Si usa dalla tabella dei lifi.
    en: >-
      The lifo that moves a mercenary backwards, yours or your opponent’s. It is used from the lifi
      table.
  assumed:
    it: Sposta di una casella, e mai oltre la prima casella di quel mercenario.
    en: It moves the mercenary one square, and never behind its own first square.
  rules: [3, 41]
  assumptions: [kept_lifi, back_limit, landing]
  forms:
    it: [lifo indietro, lifi indietro]
    en: [back lifo, back lifi]

reroll:
  name: {it: Ritira dado, en: Reroll}
  definition:
    it: Il lifo che fa tirare di nuovo un dado. È uno dei modi per liberarsi di un Salta turno.
    en: The lifo that lets you roll a die again. It is one of the ways to get rid of a Skip Turn.
  assumed:
    it: >-
      Si può conservare nella tabella, e si usa su un proprio lifo prima che il lancio si risolva.
    en: It can be kept in the table, and is used on one of your own lifi before the throw resolves.
  rules: [25]
  assumptions: [reroll]
  forms:
    it: [ritira dado, lifo ritira dado, lifi ritira dado]
    en: [reroll, rerolls, reroll lifo, reroll lifi]

swap:
  name: {it: Cambio carta, en: Swap}
  definition:
    it: >-
      Il lifo che fa cambiare una carta: la metti in fondo al mazzo e peschi quella in cima.
    en: >-
      The lifo that changes a card: you put it at the bottom of the deck and draw the one on top.
  assumed:
    it: È obbligatorio, se hai una carta in mano, e non conta come uno scarto.
    en: It is compulsory if you hold a card, and does not count as a discard.
  rules: [39, 40]
  assumptions: [lifi]
  forms:
    it: [cambio carta, cambia carta, lifo cambio carta, lifi cambio carta]
    en: [swap, swaps, swapped, swap lifo, swap lifi]

skip_turn:
  name: {it: Salta turno, en: Skip Turn}
  definition:
    it: >-
      Il lifo che fa perdere un turno. Lo eviti indovinando a testa o croce, con una carta che
      annulla o con un Ritira dado.
    en: >-
      The lifo that costs you a turn. You avoid it by calling a coin toss, with a card that annuls,
      or with a Reroll.
  assumed:
    it: >-
      Serve un lancio di moneta per ogni Salta turno, e chi salta il turno in corso perde anche gli
      altri lifi appena usciti.
    en: >-
      Each Skip Turn needs its own toss, and skipping the current turn also loses the other lifi
      just thrown.
  rules: [25]
  assumptions: [skipped_turn]
  forms:
    it: [salta turno, lifo salta turno, lifi salta turno]
    en: [skip turn, skip turn lifo, skip turn lifi]

copy:
  name: {it: Copiatore, en: Copy}
  definition:
    it: Il lifo che vale come un altro lifo uscito, a tua scelta.
    en: The lifo that counts as another lifo that has come up, of your choice.
  assumed:
    it: >-
      Non può copiare un altro Copiatore, un Ritira dado già speso o un Salta turno già passato per
      la moneta.
    en: It cannot copy another Copy, a Reroll already spent or a Skip Turn already tossed for.
  rules: [35]
  assumptions: [lifi]
  forms:
    it: [copiatore, copiatori, lifo copiatore]
    en: [copy lifo, copy lifi, copy face]

multiplier:
  name: {it: Moltiplicatore, en: Multiplier}
  definition:
    it: >-
      Un lifo di cui le regole dicono una cosa sola: se esce con Scarta carte, scarti da una mano e
      passi all’altra solo quando la prima è vuota.
    en: >-
      A lifo of which the rules say just one thing: if it comes up with Discard, you discard from
      one hand, and turn to the other only once the first is empty.
  assumed:
    it: Raddoppia un’altra faccia del lancio; se è uscito uno Scarta carte, raddoppia quello.
    en: It doubles another face of the throw; if a Discard came up, it doubles that.
  rules: [26]
  assumptions: [multiplier]
  forms:
    it: [moltiplicatore, moltiplicatori, lifo moltiplicatore]
    en: [multiplier, multipliers, multiplier lifo]

mercenary:
  name: {it: Mercenario, en: Mercenary}
  definition:
    it: >-
      Una carta che evochi in campo, fai avanzare lungo il percorso e mandi in battaglia. Può essere
      normale o speciale, e può avere un potere.
    en: >-
      A card that you summon onto the board, move along the track and send into battle. It is normal
      or special, and may have a power.
  assumed:
    it: Ogni mercenario ha un valore di attacco e uno di difesa.
    en: Each mercenary has an attack value and a defence value.
  rules: [6, 8, 9, 18]
  assumptions: [battle]
  forms:
    it: [mercenario, mercenari]
    en: [mercenary, mercenaries]

special_mercenary:
  name: {it: Mercenario speciale, en: Special mercenary}
  definition:
    it: >-
      Un mercenario che solo una battaglia o la distruzione di massa di una profezia possono
      distruggere. Non si può posizionare su una torre.
    en: >-
      A mercenary that only a battle or a prophecy’s mass destruction can destroy. It may not be
      placed on a tower.
  assumed:
    it: Si evoca come gli altri, senza costi in più.
    en: It is summoned like any other, at no extra cost.
  rules: [1, 2, 18, 29]
  assumptions: [summoning, special_leaves_tower]
  forms:
    it: [mercenario speciale, mercenari speciali, uno speciale, gli speciali]
    en: [special mercenary, special mercenaries, specials]

prophecy:
  name: {it: Profezia, en: Prophecy}
  definition:
    it: >-
      Una carta che giochi per il suo effetto, e che ha un mazzo separato da quello dei mercenari.
      Puoi giocarla in qualunque momento, ma nel turno dell’avversario solo se la carta lo prevede.
    en: >-
      A card that you play for its effect, from a deck separate from the mercenaries’. You may play
      it whenever you like, but in your opponent’s turn only if the card provides for it.
  assumed:
    it: Non costa nulla, se la carta non dice altro, e dopo aver fatto effetto va nella tomba.
    en: It costs nothing unless the card says so, and goes to the grave once it has taken effect.
  rules: [2, 4, 10, 19, 29]
  assumptions: [prophecies]
  forms:
    it: [profezia, profezie]
    en: [prophecy, prophecies]

trap:
  name: {it: Trabocchetto, en: Trap}
  definition:
    it: >-
      Si piazza su una casella e scatta quando un mercenario ci finisce sopra. Non può andare su una
      torre, su una casella speciale o dove c’è già un mercenario.
    en: >-
      It is laid on a square and goes off when a mercenary lands there. It cannot go on a tower, on
      a special square or where a mercenary already stands.
  assumed:
    it: È una profezia che si piazza scoperta, al massimo una per casella, e scatta una volta sola.
    en: It is a prophecy that is laid face up, at most one to a square, and goes off just once.
  rules: [13, 22]
  assumptions: [traps, landing]
  forms:
    it: [trabocchetto, trabocchetti]
    en: [trap, traps]

lasting_card:
  name: {it: Carta duratura, en: Lasting card}
  definition:
    it: >-
      Così chiamiamo le carte promemoria e quelle con un effetto che dura a lungo. Devono restare
      ben visibili all’avversario, altrimenti vengono bruciate.
    en: >-
      Our name for reminder cards and cards whose effect lasts a long time. They must stay in your
      opponent’s plain view, or they are burned.
  assumed:
    it: Se dice «per N turni» va nella tomba quando finisce le fiches; altrimenti resta in gioco.
    en: >-
      If it says “for N turns” it goes to the grave when its chips run out; otherwise it stays in
      play.
  rules: [12]
  assumptions: [lasting, effect_length]
  forms:
    it: [carta duratura, carte durature, carta promemoria, carte promemoria]
    en: [lasting card, lasting cards, reminder card, reminder cards]

chip:
  name:
    it: >-
      Fiche (plurale: fiches)
    en: Chip
  definition:
    it: Un gettone che serve a tenere il conto di una carta duratura.
    en: A counter used to keep track of a lasting card.
  assumed:
    it: >-
      Ogni fiche vale un turno: se ne toglie una a ogni Mantenimento del proprietario della carta.
    en: >-
      Each chip stands for a turn: one comes off at each Upkeep of the card’s owner.
  rules: [12]
  assumptions: [lasting]
  forms:
    it: [fiche, fiches]
    en: [chip, chips]

power:
  name: {it: Potere, en: Power}
  definition:
    it: >-
      Ciò che un mercenario sa fare, secondo quanto è scritto sulla sua carta. Se chiede un
      sacrificio o uno scarto, si attiva solo se puoi pagarlo.
    en: >-
      What a mercenary can do, as written on its card. If it asks for a sacrifice or a discard, it
      works only if you can pay.
  assumed:
    it: >-
      Se la carta non dice altro, si usa con il mercenario in campo, una volta per turno, nella
      propria fase Carte.
    en: >-
      Unless the card says otherwise, it is used from the board, once a turn, in your own Play
      phase.
  rules: [17, 20, 21, 28]
  assumptions: [powers, triggers]
  forms:
    it: [potere, poteri]
    en: [power, powers]

aggression:
  name: {it: Aggressività, en: Aggression}
  definition:
    it: >-
      Qualcosa che un mercenario usa una volta sola, e che riacquista solo se viene distrutto e poi
      riportato in vita. Le regole non dicono che cosa faccia.
    en: >-
      Something that a mercenary uses just once, and regains only by being destroyed and then
      revived. The rules do not say what it does.
  assumed:
    it: È un bonus stampato sulla carta, da aggiungere in una battaglia all’attacco o alla difesa.
    en: It is a bonus printed on the card, to add to attack or defence in one battle.
  rules: [23]
  assumptions: [aggression]
  forms:
    it: [aggressività]
    en: [aggression]

grave:
  name: {it: Tomba, en: Grave}
  definition:
    it: >-
      Il posto dove finiscono i mercenari distrutti e le carte giocate a sproposito. Le tombe non si
      mescolano tra loro, e i mercenari si possono recuperare da lì.
    en: >-
      Where destroyed mercenaries and pointlessly played cards end up. Graves are not mixed
      together, and mercenaries can be recovered from them.
  assumed:
    it: >-
      Ogni giocatore ne ha due, una per mazzo, visibili a entrambi. Ci vanno anche le profezie usate
      e le carte scartate o sacrificate.
    en: >-
      Each player has two, one for each deck, open to both players. Used prophecies and discarded or
      sacrificed cards go there too.
  rules: [10, 15, 23, 29, 30]
  assumptions: [piles, prophecies]
  forms:
    it: [tomba, tombe]
    en: [grave, graves]

territory:
  name: {it: Terreno, en: Territory}
  definition:
    it: >-
      Le caselle su cui si gioca. La regola 6 parla del terreno di un giocatore; la regola 13 non
      precisa se intende quello o l’intero percorso.
    en: >-
      The squares on which the game is played. Rule 6 speaks of one player’s territory; rule 13 does
      not say whether it means that or the whole board.
  assumed:
    it: Il percorso ha 32 caselle, e ogni giocatore ne possiede una metà.
    en: The track has 32 squares, and each player owns one half.
  rules: [6, 13]
  assumptions: [board]
  forms:
    it: [terreno]
    en: [territory]

first_square:
  name: {it: Prima casella, en: First square}
  definition:
    it: >-
      La casella con cui comincia il terreno di un giocatore. Se lì si incontrano due avversari, per
      proseguire serve una battaglia.
    en: >-
      The square with which a player’s territory begins. If enemies meet there, it takes a battle to
      move on.
  assumed:
    it: Sulla tua evochi i mercenari; superando quella dell’avversario vinci la partita.
    en: You summon onto yours, and win the game by moving beyond your opponent’s.
  rules: [6]
  assumptions: [board, summoning, winning]
  forms:
    it: [prima casella, prime caselle]
    en: [first square, first squares]

tower:
  name: {it: Torre, en: Tower}
  definition:
    it: >-
      Una casella che si può occupare. Chi finisce su una torre avversaria occupata deve vincere
      senza lifi per proseguire. Non vi si posizionano mercenari speciali né trabocchetti.
    en: >-
      A square that can be occupied. Whoever lands on an occupied enemy tower must win without lifi
      to move on. Neither special mercenaries nor traps may be placed on one.
  assumed:
    it: Ogni giocatore ne ha due, e per occuparne una basta starci sopra.
    en: Each player has two, and to occupy one is simply to stand on it.
  rules: [1, 6, 7, 13]
  assumptions: [board, towers]
  forms:
    it: [torre, torri]
    en: [tower, towers]

special_square:
  name: {it: Casella speciale, en: Special square}
  definition:
    it: >-
      Una casella che si attiva quando un mercenario ci finisce sopra, ma una volta sola per turno.
      Possono annullarla soltanto una profezia che annulla o il potere di un mercenario.
    en: >-
      A square that goes off when a mercenary lands on it, but only once a turn. Only a prophecy
      that annuls, or a mercenary’s power, can annul it.
  assumed:
    it: >-
      Dove si trovano e che cosa fanno lo abbiamo deciso noi: fanno pescare, fanno scartare o
      bloccano il mercenario.
    en: >-
      We chose where they are and what they do: draw a card, discard one, or block the mercenary.
  rules: [3, 11, 13]
  assumptions: [board, landing]
  forms:
    it: [casella speciale, caselle speciali]
    en: [special square, special squares]

upkeep:
  name: {it: Mantenimento, en: Upkeep}
  definition:
    it: >-
      Il momento, subito dopo il lancio, in cui annoti i lifi e controlli le carte da mantenere e i
      mercenari bloccati.
    en: >-
      The moment, straight after the throw, when you write down the lifi and check on cards to keep
      up and on blocked mercenaries.
  assumed:
    it: Qui scattano gli effetti «ogni turno tuo», e poi ogni tua carta duratura perde una fiche.
    en: >-
      This is when “each of your turns” effects go off, and then each of your lasting cards loses a
      chip.
  rules: [9]
  assumptions: [lifi, lasting]
  forms:
    it: [mantenimento, mantenimenti]
    en: [upkeep, upkeeps]

summon:
  name: {it: Evocare, en: Summon}
  definition:
    it: >-
      Mettere in campo un mercenario. Non c’è un limite per turno, a meno che non lo imponga una
      carta. Evocazione è anche il nome di un lifo.
    en: >-
      To put a mercenary onto the board. There is no limit in a turn, unless a card sets one. Summon
      is also the name of a lifo.
  assumed:
    it: >-
      Si evoca sulla propria prima casella o su una propria torre senza avversari, e il mercenario
      può agire subito.
    en: >-
      You summon onto your first square or a tower of yours with no enemy on it, and the mercenary
      may act at once.
  rules: [9, 18, 39]
  assumptions: [summoning, summon_no_landing]
  forms:
    it: [
      evocare, evoca, evochi, evocano, evocato, evocata, evocati, evocarlo, evocarla, evocarne,
      evocazione, evocazioni
    ]
    en: [summon, summons, summoned, summoning]

battle:
  name: {it: Battaglia, en: Battle}
  definition:
    it: >-
      Lo scontro tra mercenari avversari, che nel turno viene dopo il movimento. Le regole dicono
      quando è necessaria, ma non come si stabilisce chi vince.
    en: >-
      A fight between opposing mercenaries, which comes after the move in a turn. The rules say when
      one is needed, but not how the winner is decided.
  assumed:
    it: >-
      Si combatte uno contro uno, attacco contro difesa, contando lifi e aggressività. Chi ha il
      totale più basso viene distrutto; in parità, nessuno.
    en: >-
      It is one against one, attack against defence, counting lifi and aggression. The lower total
      is destroyed; in a tie, nobody is.
  rules: [2, 6, 7, 9]
  assumptions: [battle, battle_tie]
  forms:
    it: [battaglia, battaglie]
    en: [battle, battles]

annul:
  name: {it: Annullare, en: Annul}
  definition:
    it: >-
      Togliere ogni effetto a una carta, a una mossa o a qualsiasi altra cosa. Quando due poteri
      sono in contrasto, vince quello che annulla.
    en: >-
      To take all effect away from a card, a move or anything else. When two powers conflict, the
      one that annuls wins.
  assumed:
    it: Una carta annullata va nella tomba, e il suo costo non viene restituito.
    en: An annulled card goes to the grave, and its cost is not refunded.
  rules: [4, 11, 14, 21, 25]
  assumptions: [answers, annulled]
  forms:
    it: [
      annullare, annulla, annulli, annullano, annullato, annullata, annullati, annullate,
      annullarlo, annullarla, annullamento
    ]
    en: [annul, annuls, annulled, annulling]

protect:
  name: {it: Proteggere, en: Protect}
  definition:
    it: >-
      Impedire che poteri ed effetti distruggano o sacrifichino un mercenario. Non annulla la carta
      avversaria: gli altri effetti di quella carta si applicano comunque.
    en: >-
      To keep powers and effects from destroying or sacrificing a mercenary. It does not annul the
      opposing card, whose other effects still apply.
  assumed:
    it: >-
      La protezione dura fino alla fine del turno, o quanto la carta duratura che la dà. Non
      impedisce di essere bloccati o fatti arretrare.
    en: >-
      Protection lasts until the turn ends, or as long as the lasting card that gives it. It does
      not stop a block or a push back.
  rules: [4, 14, 34]
  assumptions: [protection, effect_length]
  forms:
    it: [
      proteggere, protegge, proteggi, proteggono, protetto, protetta, protetti, protette,
      proteggerlo, proteggerla, protezione, protezioni
    ]
    en: [protect, protects, protected, protecting, protection]

block:
  name: {it: Bloccare, en: Block}
  definition:
    it: >-
      Un effetto che le regole nominano senza spiegarlo. I blocchi dei mercenari si controllano dopo
      il lancio dei lifi.
    en: >-
      An effect that the rules name without explaining it. Blocks on mercenaries are checked after
      the lifi are thrown.
  assumed:
    it: >-
      Un mercenario bloccato non può avanzare né attaccare fino alla fine del turno successivo del
      suo proprietario, ma si difende.
    en: >-
      A blocked mercenary cannot move forward or attack until the end of its owner’s next turn, but
      it does defend.
  rules: [4, 9]
  assumptions: [blocking]
  forms:
    it: [bloccare, blocca, bloccano, bloccato, bloccata, bloccati, bloccarlo, blocco, blocchi]
    en: [block, blocks, blocked, blocking]

destroy:
  name: {it: Distruggere, en: Destroy}
  definition:
    it: >-
      Mandare un mercenario nella tomba con una battaglia, un potere o l’effetto di una carta. Non è
      lo stesso che sacrificarlo o scartarlo.
    en: >-
      To send a mercenary to the grave by a battle, a power or a card’s effect. It is not the same
      as sacrificing or discarding it.
  rules: [2, 20, 23, 33, 34]
  forms:
    it: [
      distruggere, distrugge, distruggi, distruggono, distrutto, distrutta, distrutti, distrutte,
      distruggerlo, distruggerla, distruzione
    ]
    en: [destroy, destroys, destroyed, destroying, destruction]

mass_destruction:
  name: {it: Distruzione di massa, en: Mass destruction}
  definition:
    it: >-
      Una distruzione che colpisce in gruppo, anziché un singolo mercenario. Se viene da una
      profezia distrugge anche gli speciali, e i mercenari colpiti attivano il loro potere, se
      possibile.
    en: >-
      A destruction that hits mercenaries as a group, rather than just one. If it comes from a
      prophecy it destroys specials too, and those caught in it activate their powers, if possible.
  assumed:
    it: Quella di un trabocchetto non distrugge i mercenari speciali.
    en: A trap’s mass destruction does not destroy special mercenaries.
  rules: [2, 28]
  assumptions: [traps]
  forms:
    it: [
      distruzione di massa, distruzioni di massa, distruzione in massa, distrugge in massa,
      distruggono in massa, distruggere in massa
    ]
    en: [mass destruction, mass destructions, destroys in mass]

sacrifice:
  name: {it: Sacrificare, en: Sacrifice}
  definition:
    it: >-
      Rinunciare tu stesso a un mercenario, per esempio per pagare un potere. Non conta come
      distruggerlo, e un mercenario protetto non si può sacrificare.
    en: >-
      To give up a mercenary yourself, for instance to pay for a power. It does not count as
      destroying it, and a protected mercenary cannot be sacrificed.
  assumed:
    it: Si sacrificano solo i propri mercenari in campo, escluso quello che chiede il sacrificio.
    en: You sacrifice only your own mercenaries on the board, other than the one that asks for it.
  rules: [17, 33, 34]
  assumptions: [sacrifice]
  forms:
    it: [
      sacrificare, sacrifica, sacrifichi, sacrificano, sacrificato, sacrificata, sacrificati,
      sacrificarlo, sacrificarla, sacrificio, sacrifici
    ]
    en: [sacrifice, sacrifices, sacrificed, sacrificing]

discard:
  name: {it: Scartare, en: Discard}
  definition:
    it: >-
      Privarsi di una carta che si ha in mano, per il lifo Scarta carte, per una carta o perché a
      fine turno se ne hanno troppe. Una carta che ti fanno scartare non si attiva, a meno che il
      suo testo non lo preveda.
    en: >-
      To give up a card from your hand, because of the Discard lifo, because of a card, or because
      you hold too many as your turn ends. A card that you are made to discard is not activated,
      unless it says so itself.
  assumed:
    it: >-
      La carta va nella tomba. «Se viene scartato» scatta per qualsiasi scarto, anche per un costo o
      per il limite di carte in mano.
    en: >-
      The card goes to the grave. “If discarded” fires on any discard, including for a cost or the
      hand limit.
  rules: [5, 17, 20, 26, 38]
  assumptions: [piles, triggers]
  forms:
    it: [
      scartare, scarta, scarti, scartano, scartato, scartata, scartati, scartate, scartarlo,
      scartarla, scarto, scarta carte, lifo scarta carte
    ]
    en: [discard, discards, discarded, discarding, discard lifo]

burn:
  name: {it: Bruciare, en: Burn}
  definition:
    it: >-
      Perdere una carta senza che faccia effetto. Succede quando la giochi a sproposito, quando
      tieni nascosta una carta duratura o quando provi a sacrificare un mercenario protetto.
    en: >-
      To lose a card without its taking effect. It happens when you play it pointlessly, keep a
      lasting card hidden, or try to sacrifice a protected mercenary.
  assumed:
    it: Bruciare una carta non fa scattare nessun effetto.
    en: Burning a card sets off no effect.
  rules: [10, 12, 34]
  assumptions: [prophecies]
  forms:
    it: [bruciare, brucia, bruciano, bruciato, bruciata, bruciati, bruciate]
    en: [burn, burns, burned, burnt, burning]

pertinent:
  name: {it: Inerente, en: Pertinent}
  definition:
    it: >-
      Si dice di una carta che c’entra con la situazione di gioco; una carta non inerente viene
      bruciata. Le regole non dicono dove passa il confine.
    en: >-
      Said of a card that has a bearing on the situation in the game; one that is not pertinent is
      burned. The rules do not say where the line falls.
  assumed:
    it: Una profezia non è inerente se il suo primo effetto non ha nulla su cui agire.
    en: A prophecy is not pertinent if its first effect has nothing to act on.
  rules: [10]
  assumptions: [prophecies]
  forms:
    it: [inerente, inerenti, pertinente, pertinenti]
    en: [pertinent]

revive:
  name:
    it: Riportare in vita, recuperare
    en: Revive, recover
  definition:
    it: >-
      Riprendere un mercenario dalla tomba. Una profezia può recuperare anche uno speciale, e un
      mercenario distrutto e riportato in vita riacquista l’aggressività.
    en: >-
      To bring a mercenary back from the grave. A prophecy can recover even a special, and a
      mercenary that is destroyed and revived regains its aggression.
  assumed:
    it: >-
      Chi è riportato in vita torna in campo, senza contare come evocato; chi è recuperato torna in
      mano.
    en: >-
      A revived mercenary returns to the board, without counting as summoned; a recovered one
      returns to the hand.
  rules: [23, 29, 30]
  assumptions: [reviving]
  forms:
    it: [
      riportare in vita, riporta in vita, riportato in vita, riportata in vita, riportati in vita,
      riportarlo in vita, recuperare, recupera, recuperato, recuperata, recuperarlo, recuperarne
    ]
    en: [revive, revives, revived, reviving, recover, recovers, recovered, recovering]

reading:
  name: {it: Interpretazione, en: Reading}
  definition:
    it: >-
      Uno dei significati che si possono dare a una regola ambigua. Per poter giocare ne scegliamo
      uno e te lo diciamo, ma l’ultima parola spetta al club.
    en: >-
      One of the meanings that an ambiguous rule can be given. We pick one so that play can go on,
      and tell you so, but the club has the last word.
  forms:
    it: [interpretazione, interpretazioni]
    en: [
      a reading, this reading, that reading, our reading, another reading, other reading, readings
    ]

assumption:
  name: {it: Ipotesi, en: Assumption}
  definition:
    it: >-
      Qualcosa che le regole del club non dicono e che abbiamo deciso noi, perché si possa giocare
      una partita. Non è una regola: al club potrebbe funzionare diversamente.
    en: >-
      Something that the club’s rules do not say, which we decided so that a game can be played. It
      is not a rule: the club may play it differently.
  forms:
    it: [ipotesi]
    en: [assumption, assumptions, assumed]
