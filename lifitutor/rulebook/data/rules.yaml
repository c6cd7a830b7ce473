# The club's 42 rules in our words. A text says only what the club wrote, and stays as ambiguous as
# the club left it: readings.yaml and assumptions.yaml hold the rest. `related` links both ways, so
# each link is written once, under the lower number.

1:
  title: {it: Niente speciali sulle torri, en: No specials on towers}
  text:
    it: Non puoi posizionare un mercenario speciale su una torre.
    en: You may not place a special mercenary on a tower.
  phases: [play, move]
  related: [2, 7, 18]

2:
  title: {it: Come si distrugge uno speciale, en: How a special is destroyed}
  text:
    it: >-
      Un mercenario speciale viene distrutto solo in battaglia o da una profezia che distrugge in
      massa. Nient’altro ci riesce, nemmeno una profezia che colpisce un singolo mercenario.
    en: >-
      A special mercenary is destroyed only in battle or by a prophecy’s mass destruction. Nothing
      else can destroy it, not even a prophecy that destroys a single mercenary.
  phases: [play, battle]
  related: [10, 28, 29, 33, 34]

3:
  title:
    it: Caselle speciali, una volta per turno
    en: Special squares, once a turn
  text:
    it: >-
      In un turno le caselle speciali si attivano una volta sola. Uscire da una di esse e rientrarci
      nello stesso turno, con un lifo Avanzamento e un lifo Indietro, non la fa scattare di nuovo.
    en: >-
      Special squares go off just once in a turn. Stepping off one and back on in the same turn,
      with a Forward lifo and a Back lifo, does not set it off again.
  phases: [move]
  related: [11, 13, 41]

4:
  title: {it: Quando si gioca una profezia, en: When to play a prophecy}
  text:
    it: >-
      Puoi giocare una profezia in qualunque momento. Durante il turno dell’avversario, però, puoi
      farlo solo se la carta lo prevede: per esempio «annulla», «proteggi» o «blocca».
    en: >-
      You may play a prophecy whenever you like. During your opponent’s turn, though, you may do so
      only if the card provides for it: “annul”, “protect” or “block”, for example.
  phases: [throw, upkeep, play, move, battle, end]
  related: [9, 10, 14, 19]

5:
  title: {it: Le carte scartate non si attivano, en: Discarded cards do nothing}
  text:
    it: >-
      Se un lifo Scarta carte o un’altra carta ti costringe a scartare, non puoi attivare la carta
      che scarti. Fa eccezione la carta che lo prevede espressamente tra i suoi effetti.
    en: >-
      When a Discard lifo or another card forces you to discard, you cannot activate the card that
      you give up. The exception is a card whose own effect says that you can.
  note:
    it: >-
      Il testo del club dice «a patto che», ma qui può voler dire soltanto «a meno che», come
      conferma la regola 20.
    en: >-
      The club’s text says “a patto che” (provided that), but here it can only mean “unless”, as
      rule 20 bears out.
  phases: [upkeep, play]
  related: [17, 20, 26, 38]

6:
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

7:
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

8:
  title: {it: Più mercenari su una casella, en: Sharing a square}
  text:
    it: >-
      Sulla stessa casella c’è posto per più mercenari, che siano di un solo giocatore o di
      giocatori diversi.
    en: >-
      One square has room for several mercenaries, whether they belong to one player or to different
      players.
  phases: [play, move]
  related: [18, 22]

9:
  title: {it: Le fasi del turno, en: The phases of a turn}
  text:
    it: >-
      Per prima cosa lanci i lifi, poi li annoti e controlli i mantenimenti delle carte e i blocchi
      dei mercenari. Quindi evochi o giochi carte, tiri i dadi numerati e fai avanzare il mercenario
      che hai scelto; dopo, se è possibile, ingaggi battaglia. Infine chiudi il turno e scarti le
      carte di troppo, così da averne al massimo 4 in ciascuna delle due mani.
    en: >-
      First you throw the lifi, then you write them down and check the upkeep of cards and any
      blocks on mercenaries. Next you summon or play cards, then roll the numbered dice to move your
      chosen mercenary forward; after that you do battle, if you can. Last, you end the turn and
      discard what is over, leaving at most 4 cards in each of your two hands.
  phases: [throw, upkeep, play, move, battle, end]
  related: [18, 24, 25, 36, 37, 38]

10:
  title: {it: Le carte fuori luogo si bruciano, en: Pointless cards are burned}
  text:
    it: >-
      Se giochi una carta che non c’entra con quello che sta succedendo in partita, la perdi: viene
      bruciata all’istante e finisce nella tomba.
    en: >-
      If you play a card that has no bearing on what is happening in the game, you lose it: it is
      burned on the spot and ends up in the grave.
  phases: [play]
  related: [12, 17, 19, 34]

11:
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

12:
  title: {it: Le carte durature restano in vista, en: Lasting cards stay in view}
  text:
    it: >-
      Le carte promemoria e quelle con un effetto che dura a lungo vanno tenute dove l’avversario le
      vede bene; se non lo fai, vengono bruciate dal gioco. Per tenerne il conto si usano le fiches.
    en: >-
      Reminder cards, and cards whose effect lasts a long time, must be kept where your opponent can
      plainly see them; otherwise they are burned from the game. You keep track of them with chips.
  phases: [upkeep, play]
  related: [36, 37]

13:
  title: {it: Dove si piazza un trabocchetto, en: Where a trap may go}
  text:
    it: >-
      Puoi piazzare un trabocchetto dove vuoi sul terreno, ma non su una casella speciale, su una
      torre o su una casella dove c’è già un mercenario. Il trabocchetto scatta quando un mercenario
      ci finisce sopra.
    en: >-
      You may lay a trap wherever you like in the territory, but not on a special square, a tower or
      a square that already has a mercenary on it. The trap goes off when a mercenary lands on it.
  phases: [play, move]
  related: [22]

14:
  title: {it: Proteggere non è annullare, en: Protecting is not annulling}
  text:
    it: >-
      Annullare e proteggere non sono la stessa cosa: si può annullare qualsiasi cosa, mentre la
      protezione riguarda i mercenari. Proteggere un mercenario non ferma la carta o la mossa
      dell’avversario, perciò gli altri effetti di quella carta si applicano comunque, dopo.
    en: >-
      To annul and to protect are not the same thing: anything can be annulled, while protection is
      for mercenaries. Protecting a mercenary does not stop your opponent’s card or move, so any
      other effects of the card still follow.
  phases: [play, move, battle]
  related: [21, 25, 34]

15:
  title: {it: Le tombe restano separate, en: Graves stay apart}
  text:
    it: >-
      Ogni tomba resta per conto suo: non puoi mescolarne le carte con quelle di un’altra.
    en: >-
      Each grave stays by itself: you may not mix its cards with those of another.
  phases: []
  related: [16, 29]

16:
  title: {it: I mazzi restano separati, en: Decks stay apart}
  text:
    it: >-
      Ogni mazzo resta per conto suo: non puoi mescolarne le carte con quelle di un altro.
    en: >-
      Each deck stays by itself: you may not mix its cards with those of another.
  phases: []
  related: [24, 30, 42]

17:
  title: {it: I costi vanno pagati, en: Costs must be paid}
  text:
    it: >-
      Alcuni poteri chiedono in cambio un sacrificio o uno scarto. Se non hai tutto quello che
      chiedono, non puoi attivarli.
    en: >-
      Some powers ask for a sacrifice or a discard in return. If you do not have all that they ask
      for, you cannot activate them.
  phases: [play]
  related: [28, 33, 34]

18:
  title: {it: Evocazioni senza limite, en: No limit on summoning}
  text:
    it: >-
      In un turno puoi evocare quanti mercenari vuoi, normali o speciali. Un limite può venire
      soltanto dall’effetto o dal potere di una carta.
    en: >-
      You may summon as many mercenaries as you like in one turn, normal or special. Only a card’s
      effect or power can set a limit.
  phases: [play]
  related: [39]

19:
  title: {it: Le carte «in questo turno», en: “This turn” cards}
  text:
    it: >-
      Se una profezia o un mercenario porta la scritta «in questo turno», devi attivare la carta
      quando comincia il turno dell’avversario. Più avanti è troppo tardi.
    en: >-
      If a prophecy or a mercenary bears the words “this turn”, you must activate it as your
      opponent’s turn begins. After that it is too late.
  phases: [throw]
  related: [36, 37]

20:
  title: {it: Scartato non vuol dire distrutto, en: Discarded is not destroyed}
  text:
    it: >-
      Per un mercenario che hai in mano, un potere con la scritta «se viene distrutto» non vale.
      Vale invece un potere con la scritta «se viene scartato».
    en: >-
      For a mercenary in your hand, a power worded “if destroyed” does not work. A power worded “if
      discarded” does.
  phases: [upkeep, play, end]
  related: [28, 33, 38]

21:
  title: {it: Chi annulla vince, en: The annul wins}
  text:
    it: Quando due poteri sono in contrasto, ha sempre la meglio quello che annulla.
    en: When two powers conflict, the one that annuls always comes out on top.
  phases: [play]
  related: []

22:
  title: {it: Niente trabocchetti sotto un mercenario, en: No trap under a mercenary}
  text:
    it: Se su una casella c’è un mercenario, lì non si piazzano trabocchetti.
    en: If a mercenary is standing on a square, you cannot lay a trap there.
  note:
    it: Questa regola ripete uno dei divieti della regola 13.
    en: This rule repeats one of the bans in rule 13.
  phases: [play]
  related: []

23:
  title: {it: L’aggressività si consuma, en: Aggression gets used up}
  text:
    it: >-
      Un’aggressività, una volta usata, non torna più. Il mercenario la riacquista solo se viene
      distrutto e poi riportato in vita dalla tomba.
    en: >-
      Once an aggression has been used, it is gone. The mercenary gets it back only by being
      destroyed and then revived from the grave.
  phases: [play, battle]
  related: [29, 33]

24:
  title: {it: Quattro carte per mano, en: Four cards in each hand}
  text:
    it: >-
      Puoi tenere in mano fino a 4 carte di ciascun mazzo: 4 mercenari e 4 profezie. I due limiti si
      contano separatamente.
    en: >-
      You may hold up to 4 cards from each deck: 4 mercenaries and 4 prophecies. The two limits are
      counted separately.
  phases: [end]
  related: [38]

25:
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

26:
  title: {it: Scarta carte con il Moltiplicatore, en: Discard with a Multiplier}
  text:
    it: >-
      Se un lifo Scarta carte ti esce insieme a un Moltiplicatore, scegli da quale delle due mani
      scartare. Puoi passare all’altra solo quando la prima è rimasta vuota.
    en: >-
      If you throw a Discard lifo together with a Multiplier, choose which of your two hands to
      discard from. You may turn to the other only once the first is empty.
  phases: [throw, upkeep]
  related: [27, 35]

27:
  title: {it: Due lifi Pesca insieme, en: Two Draw lifi at once}
  text:
    it: >-
      Se nello stesso lancio ti escono due lifi Pesca, puoi prendere una carta dal mazzo dei
      mercenari e una da quello delle profezie. È una possibilità, non un obbligo.
    en: >-
      If one throw gives you two Draw lifi, you may take one card from the mercenary deck and one
      from the prophecy deck. You do not have to.
  phases: [throw, upkeep]
  related: [30, 31, 35, 40]

28:
  title: {it: I poteri nella distruzione di massa, en: Powers in a mass destruction}
  text:
    it: >-
      In una distruzione di massa, tutti i mercenari colpiti attivano il proprio potere, purché sia
      possibile farlo.
    en: >-
      In a mass destruction, all the mercenaries caught up in it activate their powers, as long as
      that is possible.
  phases: [play]
  related: [34]

29:
  title: {it: Anche gli speciali si recuperano, en: Specials can be recovered too}
  text:
    it: >-
      Una profezia che recupera mercenari dalla tomba vale anche per i mercenari speciali, non solo
      per quelli normali.
    en: >-
      A prophecy that recovers mercenaries from the grave works on special mercenaries too, not just
      on normal ones.
  phases: [play]
  related: [30]

30:
  title:
    it: Mazzo finito, si gioca ancora
    en: An empty deck is no defeat
  text:
    it: >-
      Restare senza carte nel mazzo dei mercenari non ti fa perdere. Vai avanti con i mercenari che
      hai, e puoi ancora recuperarne dalla tomba o giocare profezie.
    en: >-
      Running out of cards in your mercenary deck does not lose you the game. You go on with the
      mercenaries you have, and may still recover some from the grave or play prophecies.
  phases: [upkeep, play]
  related: []

31:
  title: {it: Chi pesca per primo, en: Who draws first}
  text:
    it: >-
      Quando una carta fa pescare tutti e due i giocatori, comincia chi l’ha attivata, che si tratti
      di un potere o di un effetto.
    en: >-
      When a card makes both players draw, whoever activated it goes first, whether it is a power or
      an effect.
  phases: [play]
  related: []

32:
  title: {it: Cancellare i lifi avversari, en: Erasing your opponent’s lifi}
  text:
    it: >-
      Nella tabella dei lifi, un tuo Blocca attacco cancella un lifo Attacco dell’avversario e un
      tuo Blocca difesa gli cancella un lifo Difesa. Puoi farlo durante il tuo turno, anche se non
      c’è nessuna battaglia in corso, e lui può fare altrettanto nel suo.
    en: >-
      In the lifi table, your Block Attack erases one of your opponent’s Attack lifi, and your Block
      Defence one of their Defence lifi. You may do this during your turn, even with no battle under
      way, and your opponent may do the same during theirs.
  phases: [play, move, battle]
  related: [41]

33:
  title: {it: Sacrificare non è distruggere, en: Sacrificing is not destroying}
  text:
    it: >-
      Un mercenario sacrificato non è un mercenario distrutto: sono due cose diverse. Il sacrificio
      è un gesto che compi tu.
    en: >-
      A sacrificed mercenary is not a destroyed one: they are two different things. A sacrifice is
      something that you carry out yourself.
  phases: [play]
  related: [34]

34:
  title: {it: Che cosa impedisce la protezione, en: What protection prevents}
  text:
    it: >-
      Nessun potere e nessun effetto di carta può distruggere o sacrificare un mercenario protetto,
      né qualsiasi altra carta protetta. Se provi comunque a sacrificare un mercenario protetto, i
      poteri non si attivano e una carta viene bruciata automaticamente.
    en: >-
      No power or card effect can destroy or sacrifice a protected mercenary, or any other protected
      card. If you try to sacrifice a protected mercenary anyway, the powers are not activated and a
      card is burned automatically.
  phases: [play]
  related: []

35:
  title: {it: Il lifo Copiatore, en: The Copy lifo}
  text:
    it: >-
      Se ti esce il Copiatore, scegli uno dei lifi usciti: il Copiatore vale come quello.
    en: >-
      If you throw a Copy lifo, pick one of the lifi that have come up: the Copy counts as that one.
  phases: [throw]
  related: []

36:
  title: {it: Quando parte «ogni turno tuo», en: When “each of your turns” starts}
  text:
    it: >-
      Un effetto con la scritta «ogni turno tuo» non parte subito. Si attiva il turno dopo quello in
      cui hai evocato il mercenario o attivato la carta.
    en: >-
      An effect worded “each of your turns” does not start straight away. It goes off on the turn
      after the one in which you summoned the mercenary or activated the card.
  phases: [upkeep]
  related: [37]

37:
  title: {it: Quando scatta «ogni turno», en: When “each turn” goes off}
  text:
    it: >-
      Un effetto con la scritta «ogni turno» scatta quando comincia il turno dell’avversario, al
      momento del lancio dei lifi.
    en: >-
      An effect worded “each turn” goes off as your opponent’s turn begins, at the moment when the
      lifi are thrown.
  phases: [throw]
  related: []

38:
  title: {it: Si scarta a fine turno, en: Discard when your turn ends}
  text:
    it: >-
      Se hai in mano più carte del consentito, non devi liberartene subito. Scarti quelle di troppo
      nel momento in cui dichiari finito il tuo turno.
    en: >-
      If you hold more cards than the limit, you need not get rid of them at once. You discard the
      extra ones at the moment when you declare your turn over.
  phases: [end]
  related: []

39:
  title:
    it: Prima si cambia, poi si evoca
    en: Swap first, then summon
  text:
    it: >-
      Se hai una sola carta in mano e ti escono Cambio carta ed Evocazione, il cambio viene prima.
      Metti il tuo mercenario in fondo al mazzo, peschi quello in cima ed evochi quest’ultimo.
    en: >-
      If you hold just one card and throw a Swap lifo and a Summon lifo, the swap comes first. Put
      your mercenary at the bottom of the deck, draw the one on top, and summon that new one.
  phases: [throw, upkeep]
  related: [40]

40:
  title:
    it: Prima si pesca, poi si cambia
    en: Draw first, then swap
  text:
    it: >-
      Se sei senza carte in mano e ti escono un lifo Pesca e un Cambio carta, prima peschi. Poi
      cambi proprio quella carta: la metti in fondo al mazzo e prendi quella in cima.
    en: >-
      If you hold no cards and throw a Draw lifo and a Swap lifo, you draw first. Then you swap that
      very card: put it at the bottom of the deck and take the one on top.
  phases: [throw, upkeep]
  related: []

41:
  title: {it: Far arretrare un avversario, en: Pushing an enemy back}
  text:
    it: >-
      Un lifo Indietro segnato nella tabella dei lifi non serve solo per i tuoi mercenari. Puoi
      usarlo anche per far arretrare un mercenario avversario in campo.
    en: >-
      A Back lifo in the lifi table is not just for your own mercenaries. You may also use it to
      push back an enemy mercenary that is in play.
  phases: [play, move, battle]
  related: []

42:
  title: {it: Niente doppioni, en: No duplicates}
  text:
    it: I doppioni sono vietati, sia nei mazzi dei mercenari sia in quelli delle profezie.
    en: Duplicate cards are banned, both in the mercenary decks and in the prophecy decks.
  phases: []
  related: []
