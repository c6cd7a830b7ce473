# The words for _game/readings.py, in its order. An option completes: Rule 21, read as "…".

special_on_tower:
  title: {it: Speciali sulle torri, en: Specials on towers}
  open:
    it: se uno speciale può finire su una torre muovendosi
    en: whether a special may move onto a tower
  question:
    it: >-
      Un mercenario speciale può finire su una torre muovendosi: sempre, mai o solo per combattere?
    en: >-
      May a special mercenary move onto a tower: always, never, or only to fight?
  options:
    fight_only:
      it: uno speciale sale su una torre solo per combattere
      en: a special goes onto a tower only to fight
    never:
      it: uno speciale non sale su una torre nemmeno per combattere
      en: a special stays off towers, even to fight
    placement_only:
      it: è vietato solo evocare o riportare in vita uno speciale su una torre
      en: only summoning or reviving a special on a tower is barred

single_on_special:
  title: {it: Distruzione singola su uno speciale, en: Single destruction aimed at a special}
  open:
    it: se la carta viene bruciata o fa il resto del suo effetto
    en: whether the card burns or does the rest of what it says
  question:
    it: Una profezia che distrugge un solo mercenario, se giocata su uno speciale, viene bruciata?
    en: Is a prophecy that destroys one mercenary burned if it is aimed at a special?
  options:
    burned:
      it: una distruzione singola giocata su uno speciale viene bruciata
      en: a single destruction aimed at a special is burned
    resolves:
      it: lo speciale sopravvive, ma il resto della carta si applica
      en: the special survives, but the rest of the card applies

mass:
  title: {it: Che cosa vuol dire «in massa», en: What counts as mass destruction}
  open:
    it: se distruggerne due è già una distruzione di massa
    en: whether destroying two is a mass destruction
  question:
    it: Una carta che distrugge due mercenari, e non «tutti», distrugge in massa?
    en: Is it mass destruction when a card destroys two mercenaries, rather than “all”?
  options:
    all:
      it: distrugge in massa solo una carta che dice «tutti»
      en: only a card that says ‘all’ destroys in mass
    several:
      it: distruggerne due o più è già distruzione di massa
      en: destroying two or more is mass destruction

special_once:
  title:
    it: Una volta per casella o in tutto
    en: Once each, or once in all
  open:
    it: se in un turno possono attivarsi due caselle speciali
    en: whether two special squares can go off in one turn
  question:
    it: Nello stesso turno possono attivarsi due caselle speciali diverse?
    en: Can two different special squares go off in the same turn?
  options:
    each_square:
      it: ogni casella speciale si attiva una volta per turno
      en: each special square goes off once a turn
    all_squares:
      it: in un turno si attiva una sola casella speciale
      en: only one special square goes off in a turn

off_turn:
  title: {it: Giocare nel turno avversario, en: Playing in the opponent’s turn}
  open:
    it: se «annulla», «proteggi» o «blocca» basta per giocare nel turno avversario
    en: whether “annul”, “protect” or “block” is enough to play in the opponent’s turn
  question:
    it: >-
      Per usare una carta nel turno avversario basta che il suo primo effetto sia «annulla»,
      «proteggi» o «blocca»?
    en: >-
      To use a card in the opponent’s turn, is it enough that its first effect is “annul”, “protect”
      or “block”?
  options:
    keyword:
      it: annulla, proteggi e blocca valgono anche nel turno avversario
      en: annul, protect and block work in the opponent’s turn too
    explicit:
      it: nel turno avversario serve la scritta «in qualsiasi momento»
      en: in the opponent’s turn a card must say ‘any time’

first_square:
  title: {it: Chi resta fermo sulla prima casella, en: Who is held on a first square}
  open:
    it: chi deve combattere per lasciare una prima casella
    en: who must fight to leave a first square
  question:
    it: >-
      Se due avversari sono su una prima casella, chi deve combattere per lasciarla: entrambi,
      l’invasore o chi la possiede?
    en: >-
      When enemies share a first square, who must fight to leave it: both, the invader, or its owner?
  options:
    either:
      it: entrambi devono combattere per lasciare una prima casella
      en: both sides must fight to leave a first square
    invader:
      it: solo l’invasore deve combattere per lasciare una prima casella
      en: only the invader must fight to leave a first square
    owner:
      it: solo chi possiede una prima casella deve combattere per lasciarla
      en: only its owner must fight to leave a first square

roadblock:
  title: {it: Passare oltre una torre occupata, en: Passing an occupied tower}
  open:
    it: se una torre occupata ferma anche chi passa
    en: whether an occupied tower also stops those who pass
  question:
    it: Una torre occupata dall’avversario ferma anche chi ci passa soltanto?
    en: Does an enemy-held tower also stop a mercenary that is only passing?
  options:
    landing:
      it: una torre occupata ferma solo chi ci finisce sopra
      en: an occupied tower holds only those who land on it
    passing:
      it: una torre occupata ferma anche chi è di passaggio
      en: an occupied tower also stops those who would pass

tower_lifi:
  title: {it: Lifi di chi difende la torre, en: The tower defender’s lifi}
  open:
    it: se chi difende la torre può usare i lifi
    en: whether the tower’s defender may use lifi
  question:
    it: Chi difende una torre può usare i lifi?
    en: May a tower’s defender use lifi?
  options:
    attacker:
      it: su una torre solo chi attacca non può usare i lifi
      en: on a tower only the attacker may not use lifi
    both:
      it: su una torre nessuno dei due può usare i lifi
      en: on a tower neither side may use lifi

tower_guard:
  title:
    it: Indietro su chi difende la torre
    en: A Back lifo on a tower’s guard
  open:
    it: se un lifo Indietro può spingere via chi difende la torre
    en: whether a Back lifo can push the guard off
  question:
    it: >-
      Chi è fermo su una torre avversaria può spingere via il difensore con un lifo Indietro, invece
      di sconfiggerlo?
    en: >-
      May a player who is held on an enemy tower push its guard off with a Back lifo, instead of
      defeating him?
  options:
    stands:
      it: chi difende la torre va sconfitto, non spinto via con un lifo
      en: a tower’s guard must be defeated, not pushed off with a lifo
    pushed:
      it: un lifo Indietro può spingere via anche chi difende la torre
      en: a Back lifo can push even a tower’s guard off

moving:
  title: {it: Obbligo di muovere, en: Having to move}
  open:
    it: se muovere è obbligatorio
    en: whether you have to move
  question:
    it: Se puoi muovere un mercenario, puoi chiudere il turno senza farlo?
    en: If you can move a mercenary, may you end your turn without doing so?
  options:
    optional: {it: muovere è facoltativo, en: moving is optional}
    compulsory: {it: chi può muovere deve farlo, en: whoever can move must move}

battle:
  title: {it: Obbligo di combattere, en: Having to fight}
  open:
    it: se combattere è obbligatorio
    en: whether you have to fight
  question:
    it: Se una battaglia è possibile, puoi chiudere il turno senza combatterla?
    en: If a battle is possible, may you end your turn without fighting it?
  options:
    optional: {it: la battaglia è facoltativa, en: battle is optional}
    compulsory: {it: chi può combattere deve farlo, en: whoever can fight must fight}

wrong_moment:
  title:
    it: Una profezia al momento sbagliato
    en: A prophecy at the wrong moment
  open:
    it: se la profezia giocata fuori tempo viene bruciata o resta in mano
    en: whether the mistimed prophecy burns or you keep it
  question:
    it: >-
      Una profezia giocata in un momento non consentito conta come «non inerente», e viene bruciata?
    en: Does a prophecy played at a moment that is not allowed count as “not pertinent”, and burn?
  options:
    burned:
      it: una profezia giocata al momento sbagliato viene bruciata
      en: a prophecy played at the wrong moment is burned
    kept:
      it: una profezia giocata al momento sbagliato resta in mano
      en: a prophecy played at the wrong moment stays in hand

hidden_card:
  title: {it: Dove finisce una carta nascosta, en: Where a hidden card goes}
  open:
    it: se la carta va nella tomba o esce dal gioco
    en: whether the card goes to the grave or leaves the game
  question:
    it: Una carta duratura bruciata perché tenuta nascosta va nella tomba?
    en: Does a lasting card that is burned for being hidden go to the grave?
  options:
    removed: {it: una carta tenuta nascosta esce dal gioco, en: a card kept hidden leaves the game}
    grave: {it: una carta tenuta nascosta va nella tomba, en: a card kept hidden goes to the grave}

trap_area:
  title: {it: Il terreno dei trabocchetti, en: How far traps reach}
  open:
    it: se un trabocchetto si può mettere nella metà avversaria
    en: whether a trap may go in the opponent’s half
  question:
    it: Si può piazzare un trabocchetto nella metà avversaria del percorso?
    en: May a trap be laid in the opponent’s half of the board?
  options:
    board:
      it: i trabocchetti si piazzano su tutto il percorso
      en: traps may be laid anywhere on the board
    own:
      it: i trabocchetti si piazzano solo nella propria metà
      en: traps may be laid only in your own half

trap_victim:
  title: {it: Chi fa scattare un trabocchetto, en: Who sets off a trap}
  open:
    it: se un trabocchetto scatta anche per chi l’ha messo
    en: whether a trap also catches its owner’s mercenaries
  question:
    it: Un trabocchetto scatta anche con i mercenari di chi lo ha piazzato?
    en: Is a trap also set off by its owner’s mercenaries?
  options:
    anyone:
      it: qualsiasi mercenario fa scattare un trabocchetto
      en: any mercenary sets off a trap
    enemy:
      it: solo un mercenario avversario fa scattare un trabocchetto
      en: only an enemy mercenary sets off a trap

misplaced_trap:
  title:
    it: Un trabocchetto su una casella vietata
    en: A trap on a forbidden square
  open:
    it: se il trabocchetto resta in mano
    en: whether you keep the card
  question:
    it: Chi prova a mettere un trabocchetto su una casella vietata si tiene la carta?
    en: If you try to lay a trap on a forbidden square, do you keep the card?
  options:
    kept:
      it: un trabocchetto messo dove non si può resta in mano
      en: a trap laid where it may not go stays in hand
    burned:
      it: un trabocchetto messo dove non si può viene bruciato
      en: a trap laid where it may not go is burned

annul_in_play:
  title:
    it: Annullare una carta già in gioco
    en: Annulling a card already in play
  open:
    it: se si può annullare una carta già in gioco
    en: whether a card already in play can be annulled
  question:
    it: Un «annulla» può togliere una carta duratura o un trabocchetto che sono già in gioco?
    en: Can an annul remove a lasting card or a trap that is already in play?
  options:
    works:
      it: si può annullare anche una carta già in gioco
      en: an annul also works on a card already in play
    too_late:
      it: si può annullare solo ciò che deve ancora avere effetto
      en: an annul stops only what has yet to take effect

protection:
  title: {it: Protezione in battaglia, en: Protection in battle}
  open:
    it: se la protezione vale anche in battaglia
    en: whether protection holds in a battle
  question:
    it: Un mercenario protetto che perde una battaglia viene distrutto?
    en: Is a protected mercenary destroyed if it loses a battle?
  options:
    effects:
      it: la protezione vale solo contro poteri ed effetti
      en: protection works only against powers and effects
    battle_too: {it: la protezione vale anche in battaglia, en: protection works in battle too}

unpaid_card:
  title: {it: Una profezia che non puoi pagare, en: A prophecy you cannot pay for}
  open:
    it: se la carta resta in mano
    en: whether you keep the card
  question:
    it: Se giochi una profezia senza poterne pagare il costo, viene bruciata?
    en: If you play a prophecy and cannot pay its cost, is it burned?
  options:
    burned:
      it: una profezia che non si può pagare viene bruciata
      en: a prophecy that cannot be paid for is burned
    refused:
      it: una profezia che non si può pagare resta in mano
      en: a prophecy that cannot be paid for stays in hand

summon_cost:
  title: {it: Serve un lifo per evocare, en: Needing a lifo to summon}
  open:
    it: se per evocare serve un lifo Evocazione
    en: whether summoning takes a Summon lifo
  question:
    it: Si può evocare senza che sia uscito un lifo Evocazione?
    en: May you summon without having thrown a Summon lifo?
  options:
    free: {it: per evocare non serve un lifo, en: summoning needs no lifo}
    lifo: {it: ogni evocazione consuma un lifo Evocazione, en: each summon spends a Summon lifo}

this_turn:
  title: {it: «In questo turno» nel proprio turno, en: “This turn” in your own turn}
  open:
    it: se «in questo turno» vale anche nel proprio turno
    en: whether “this turn” also works in your own turn
  question:
    it: Una carta «in questo turno» si può attivare anche durante il proprio turno?
    en: May a “this turn” card also be activated during your own turn?
  options:
    opponent_only:
      it: si attiva solo all’inizio del turno avversario
      en: it is activated only as the opponent’s turn starts
    own_too:
      it: si attiva anche in qualsiasi momento del proprio turno
      en: it may also be activated at any time in your own turn

annul_annul:
  title: {it: Annulla contro annulla, en: Annul against annul}
  open:
    it: se un «annulla» si può annullare
    en: whether an annul can be annulled
  question:
    it: Un «annulla» può essere annullato a sua volta?
    en: Can an annul itself be annulled?
  options:
    last: {it: vince l’ultimo annulla, en: the last annul wins}
    first: {it: vince il primo annulla, en: the first annul wins}

recovery:
  title: {it: Quando torna l’aggressività, en: When aggression comes back}
  open:
    it: se l’aggressività torna anche a chi non è riportato in vita ma recuperato
    en: whether being recovered, not revived, brings aggression back
  question:
    it: >-
      Un mercenario distrutto riacquista l’aggressività anche se dalla tomba torna in mano, anziché
      in campo?
    en: >-
      Does a destroyed mercenary also regain its aggression if it returns from the grave to the
      hand, rather than to the board?
  options:
    revive_only:
      it: l’aggressività torna solo a chi rientra direttamente in campo
      en: only reviving onto the board gives aggression back
    recover_too:
      it: l’aggressività torna anche a chi viene ripreso in mano
      en: recovering to the hand gives aggression back too

skip_turn:
  title: {it: Quale turno si salta, en: Which turn is skipped}
  open:
    it: quale turno si salta
    en: which turn is skipped
  question:
    it: >-
      Con il lifo Salta turno, quale turno si perde: questo o il prossimo?
    en: >-
      Which turn does a Skip Turn lifo cost you: this one or the next?
  options:
    this: {it: si salta il turno in corso, en: the current turn is skipped}
    next: {it: si salta il proprio turno successivo, en: your next turn is skipped}

multiplied_discard:
  title: {it: Quante carte si scartano, en: How many cards are discarded}
  open:
    it: quante carte si scartano
    en: how many cards are discarded
  question:
    it: >-
      Con Scarta carte e Moltiplicatore, quante carte della mano scelta si scartano: due o tutte?
    en: >-
      With a Discard lifo and a Multiplier, how many cards of the chosen hand go: two, or all?
  options:
    double:
      it: si scartano due carte, cominciando dalla mano scelta
      en: two cards are discarded, the chosen hand first
    whole_hand: {it: si scarta tutta la mano scelta, en: the whole of the chosen hand is discarded}

multiplied_draw:
  title: {it: Pesca con il Moltiplicatore, en: Draw with a Multiplier}
  open:
    it: se con un Pesca raddoppiato si può pescare da entrambi i mazzi
    en: whether a doubled Draw may take from both decks
  question:
    it: Con un lifo Pesca e un Moltiplicatore si può prendere una carta da ciascun mazzo?
    en: With a Draw lifo and a Multiplier, may you take one card from each deck?
  options:
    one_deck:
      it: una pescata raddoppiata si fa da un solo mazzo
      en: a doubled draw comes from one deck
    split:
      it: una pescata raddoppiata si può dividere tra i due mazzi
      en: a doubled draw may be split between the decks

mass_powers:
  title: {it: Quali poteri attivano le vittime, en: Which of the victims’ powers fire}
  open:
    it: se scattano anche i poteri che non dicono «se viene distrutto»
    en: whether powers that do not say “if destroyed” fire too
  question:
    it: In una distruzione di massa si attivano anche i poteri che non dicono «se viene distrutto»?
    en: In a mass destruction, do powers that do not say “if destroyed” fire too?
  options:
    if_destroyed:
      it: si attivano solo i poteri «se viene distrutto»
      en: only ‘if destroyed’ powers fire
    any:
      it: ogni vittima attiva una volta il suo potere, qualunque sia
      en: each victim’s power fires once, whatever its timing

empty_deck:
  title: {it: Recuperare a mazzo finito, en: Recovering with an empty deck}
  open:
    it: se a mazzo finito si pesca dalla tomba
    en: whether you draw from the grave once the deck is empty
  question:
    it: Finito il mazzo dei mercenari, serve una carta per recuperarli dalla tomba?
    en: Once the mercenary deck is empty, do you need a card to recover mercenaries from the grave?
  options:
    effects_only:
      it: dalla tomba si recupera solo con l’effetto di una carta
      en: only a card’s effect recovers from the grave
    free_recovery:
      it: a mazzo finito si pesca un mercenario a scelta dalla tomba
      en: with the deck empty, a draw takes a chosen mercenary from the grave

blocks:
  title: {it: Cancellare lifi mentre ci si difende, en: Erasing lifi while defending}
  open:
    it: se chi si difende può cancellare lifi
    en: whether the defender may erase lifi
  question:
    it: Chi viene attaccato può usare Blocca attacco e Blocca difesa, anche se non è il suo turno?
    en: >-
      May a player who is attacked use Block Attack and Block Defence, though it is not their turn?
  options:
    battle_too:
      it: i lifi si cancellano anche mentre ci si difende
      en: lifi may also be erased while defending
    own_turn:
      it: i lifi si cancellano solo nel proprio turno
      en: lifi may be erased only in your own turn

spent_lifo:
  title:
    it: Cancellare un lifo già speso
    en: Erasing a lifo already spent
  open:
    it: se si può cancellare un lifo già speso in battaglia
    en: whether a lifo already spent in a battle can be erased
  question:
    it: >-
      Blocca attacco e Blocca difesa cancellano anche un lifo che l’avversario ha appena speso in
      battaglia?
    en: >-
      Do Block Attack and Block Defence also erase a lifo that the opponent has just spent in a
      battle?
  options:
    erasable:
      it: si può cancellare anche un lifo speso nella battaglia in corso
      en: a lifo spent in the battle under way can be erased too
    safe:
      it: si cancellano solo i lifi ancora in tabella
      en: only lifi that are still in the table can be erased

protected_sacrifice:
  title: {it: Quale carta viene bruciata, en: Which card is burned}
  open:
    it: quale carta viene bruciata
    en: which card burns
  question:
    it: >-
      Se provi a sacrificare un mercenario protetto, che cosa viene bruciato: la carta che chiedeva
      il sacrificio o il mercenario?
    en: >-
      If you try to sacrifice a protected mercenary, which is burned: the card that asked for the
      sacrifice, or the mercenary?
  options:
    card:
      it: viene bruciata la carta che chiedeva il sacrificio
      en: the card that asked for the sacrifice is burned
    mercenary: {it: viene bruciato il mercenario protetto, en: the protected mercenary is burned}

copy_from:
  title: {it: Che cosa può copiare il Copiatore, en: What Copy can copy}
  open:
    it: se si può copiare un lifo della tabella
    en: whether a lifo in the table can be copied
  question:
    it: Il Copiatore può copiare anche un lifo già segnato nella propria tabella?
    en: May a Copy lifo also copy a lifo that is already in your own table?
  options:
    throw:
      it: si copia solo un lifo dello stesso lancio
      en: only a lifo of the same throw can be copied
    table_too:
      it: si può copiare anche un lifo della propria tabella
      en: a lifo in your own table can be copied too

each_turn:
  title: {it: In quali turni vale «ogni turno», en: Which turns “each turn” means}
  open:
    it: se «ogni turno» scatta anche nei turni di chi ha la carta
    en: whether “each turn” also fires in its owner’s turns
  question:
    it: >-
      Dopo la prima volta, un effetto «ogni turno» scatta anche nei turni di chi possiede la carta?
    en: After the first time, does an “each turn” effect also go off in its owner’s turns?
  options:
    both:
      it: scatta a ogni lancio, a partire dal prossimo dell’avversario
      en: it goes off at every throw, from the opponent’s next one on
    opponent_only:
      it: scatta solo ai lanci dell’avversario
      en: it goes off only at the opponent’s throws

duplicates:
  title: {it: Doppioni tra i due giocatori, en: Duplicates across players}
  open:
    it: se i due giocatori possono avere la stessa carta
    en: whether both players may have the same card
  question:
    it: I due giocatori possono avere la stessa carta, ciascuno nel proprio mazzo?
    en: May the two players each have the same card in their own deck?
  options:
    per_deck: {it: niente doppioni nello stesso mazzo, en: no duplicates within a deck}
    across_players:
      it: niente doppioni nemmeno tra i due giocatori
      en: no duplicates even between the two players

card_exception:
  title: {it: Una carta contro una regola, en: A card against a rule}
  open:
    it: se una carta può fare eccezione a una regola che non lo prevede
    en: whether a card can make an exception to a rule that allows none
  question:
    it: >-
      Se una carta dice proprio ciò che una regola esclude (ridare l’aggressività, superare una
      torre difesa, una seconda battaglia, un altro limite di mano), vale la carta o la regola?
    en: >-
      If a card says the very thing that a rule excludes (aggression back, walking past a guarded
      tower, a second battle, another hand limit), does the card prevail, or the rule?
  options:
    card_wins: {it: vale ciò che dice la carta, en: the card’s words prevail}
    rule_wins: {it: vale la regola anche contro la carta, en: the rule prevails over the card}
