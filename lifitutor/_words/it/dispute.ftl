## Di che cosa si discute

dispute-group-cards = Carte e poteri
dispute-group-board = Sul tabellone
dispute-group-lifi = I lifi
dispute-group-turn = Turno, mani e mazzi
dispute-form-card = Una profezia o un potere
dispute-form-annul = Annullare
dispute-form-protect = Proteggere
dispute-form-cost = Un costo o un sacrificio
dispute-form-discard = Una carta scartata
dispute-form-lasting = Una carta che dura
dispute-form-summon = Evocare
dispute-form-stop = Fermarsi su una casella
dispute-form-leave = Ripartire senza battaglia
dispute-form-lay = Mettere un trabocchetto
dispute-form-trap = Un trabocchetto che scatta
dispute-form-square = Una casella speciale
dispute-form-fight = I lifi in battaglia
dispute-form-tower = Una torre conquistata
dispute-form-defeat = Una battaglia persa
dispute-form-aggression = L’aggressività
dispute-form-skip = Salta turno
dispute-form-multiplied = Scarta e Moltiplicatore
dispute-form-draw = Due Pesca
dispute-form-copy = Il Copiatore
dispute-form-swap = Cambio carta
dispute-form-erase = Cancellare un lifo
dispute-form-step = Indietro e Avanzamento
dispute-form-order = L’ordine delle fasi
dispute-form-upkeep = I mantenimenti
dispute-form-recur = «Ogni turno»
dispute-form-hand = Il limite di carte
dispute-form-mix = Mischiare tombe o mazzi
dispute-form-empty_deck = Il mazzo finito
dispute-form-duplicate = I doppioni

## La domanda per ogni parte

dispute-ask-form = Di che cosa si discute?
dispute-ask-asks = Che cosa vuoi sapere?
dispute-ask-by = Chi lo fa?
dispute-ask-source = Che cosa usa?
dispute-ask-does = Che cosa dice?
dispute-ask-says = Dice quando si usa?
dispute-ask-turn = Nel turno di chi?
dispute-ask-target = Su chi?
dispute-ask-whose = Di chi è il mercenario?
dispute-ask-state = È protetto o bloccato?
dispute-ask-onto = Finirebbe su una torre?
dispute-ask-answer = L’avversario risponde?
dispute-ask-counter = C’è una risposta alla risposta?
dispute-ask-annulled = Che cosa vuole annullare?
dispute-ask-ward = Chi viene protetto?
dispute-ask-threat = Da che cosa?
dispute-ask-price = Quanto costa?
dispute-ask-payment = Con che cosa paga?
dispute-ask-discarded = Quale carta scarta?
dispute-ask-cause = Perché la scarta?
dispute-ask-lasting = Quale carta?
dispute-ask-display = L’avversario la vede?
dispute-ask-summoned = Chi viene evocato?
dispute-ask-place = Dove?
dispute-ask-earlier = Ha già evocato in questo turno?
dispute-ask-limit = Una carta limita le evocazioni?
dispute-ask-mover = Quale mercenario si muove?
dispute-ask-spot = Su quale casella arriva?
dispute-ask-friends = Ci sono già mercenari suoi?
dispute-ask-enemies = Ci sono già mercenari avversari?
dispute-ask-leaver = Chi vuole ripartire?
dispute-ask-held = Su quale casella si trova?
dispute-ask-company = C’è un avversario?
dispute-ask-laid = Quale trabocchetto?
dispute-ask-site = Su quale casella?
dispute-ask-trap = Che cosa dice il trabocchetto?
dispute-ask-victim = Chi ci arriva?
dispute-ask-arrival = Come ci arriva?
dispute-ask-lander = Chi ci arriva?
dispute-ask-effect = Che cosa dice la casella?
dispute-ask-fired = Si era già attivata?
dispute-ask-reply = Prova a evitarla?
dispute-ask-role = Attacca o si difende?
dispute-ask-ground = Dove si combatte?
dispute-ask-fighter = Chi combatte?
dispute-ask-winner = Chi vince sulla torre?
dispute-ask-loser = Chi perde?
dispute-ask-aggressor = Quale mercenario?
dispute-ask-since = Che cosa è successo dopo?
dispute-ask-remedy = Che cosa fa per evitarlo?
dispute-ask-mercenaries = Quanti mercenari ha in mano?
dispute-ask-prophecies = Quante profezie ha in mano?
dispute-ask-draws = Che cosa è uscito?
dispute-ask-copied = Quale lifo vuole copiare?
dispute-ask-found = Dov’è il lifo da copiare?
dispute-ask-beside = Con quale altro lifo?
dispute-ask-swapped = Quale carta cambia?
dispute-ask-block = Quale lifo usa?
dispute-ask-erased = Quale lifo vuole cancellare?
dispute-ask-spent = Il lifo è già stato speso in battaglia?
dispute-ask-step = Quale lifo usa?
dispute-ask-moved = Su chi?
dispute-ask-first = Che cosa fa prima?
dispute-ask-second = E che cosa fa dopo?
dispute-ask-against = Rispetto a che cosa?
dispute-ask-recurring = Che cosa dice la carta?
dispute-ask-moment = In quale momento?
dispute-ask-when = In quale momento?
dispute-ask-piles = Che cosa vuole mischiare?
dispute-ask-twin = Quale carta?
dispute-ask-decks = In quali mazzi?

## La frase, parte per parte

dispute-who-normal = un mercenario normale
dispute-who-special = un mercenario speciale
dispute-who-if_destroyed = un mercenario con «se viene distrutto»
dispute-who-if_sacrificed = un mercenario con «se viene sacrificato»
dispute-who-if_discarded = un mercenario con «se viene scartato»
dispute-who-several = più mercenari con «se viene distrutto»
dispute-who-prophecy = una profezia
dispute-who-trap = un trabocchetto
dispute-who-old = un mercenario
dispute-who-each_own = una carta con «ogni turno tuo»
dispute-who-each = una carta con «ogni turno»
dispute-who-quoted = una profezia che dice «{ $wording }»
dispute-who-power = il potere del { $card }
dispute-by = il { $side }
dispute-source = { $option ->
        [prophecy] gioca una profezia
        [power] usa un potere
        [named_power] usa il potere del { $who }
       *[named] gioca il { $who }
    }
dispute-does = che dice «{ $wording }»
dispute-says = { $option ->
        [any_time] (con «in qualsiasi momento»)
       *[this_turn] (con «in questo turno»)
    }
dispute-turn = { $option ->
        [own] nel proprio turno
        [other_start] all’inizio del turno del { $other }
       *[other] durante il turno del { $other }
    }
dispute-target = { $option ->
        [nobody] , ma non c’è nessun mercenario a cui applicarla
        [nothing] , senza niente da annullare
        [grave] , per riprendere dalla tomba il { $who }
        [picked] , mirando al { $who }
       *[all] , e sul tabellone trova il { $who }
    }
dispute-whose = { $option ->
        [own] del { $side }
       *[enemy] del { $other }
    }
dispute-state = { $option ->
        [protected] sotto protezione
       *[blocked] sotto blocco
    }
dispute-onto = , con arrivo su una torre vuota
dispute-answer = { $option ->
        [annul] ; il { $other } risponde con una profezia che annulla
        [annul_power] ; il { $other } risponde con un potere che annulla
        [protect] ; il { $other } risponde con una profezia che protegge
        [protect_power] ; il { $other } risponde con un potere che protegge
        [named_power] ; il { $other } risponde con il potere del { $who }
       *[named] ; il { $other } risponde col { $who }
    }
dispute-counter = { $option ->
        [annul] , e il { $side } ribatte con una profezia che annulla
        [annul_power] , e il { $side } ribatte con un potere che annulla
        [named_power] , e il { $side } ribatte con il potere del { $who }
       *[named] , e il { $side } ribatte col { $who }
    }
dispute-annulled = { $option ->
        [prophecy] per annullare una profezia
        [power] per annullare un potere
        [annul] per annullare un altro «annulla»
        [protection] per annullare un «proteggi» appena giocato
        [trap] per annullare un trabocchetto che scatta
        [square] per annullare una casella speciale
        [skip_turn] per annullare il proprio lifo Salta turno
        [face] per annullare un lifo appena uscito
        [summon] per annullare un’evocazione
        [move] per annullare un movimento con i dadi
       *[attack] per annullare un attacco
    }
dispute-ward = per proteggere il { $who }
dispute-threat = { $option ->
        [destruction] da una distruzione singola
        [mass] da una distruzione di massa
        [sacrifice] da un sacrificio imposto
        [trap] da un trabocchetto
        [battle] da una sconfitta in battaglia
       *[block] da un blocco
    }
dispute-price = { $option ->
        [sacrifice] che costa un sacrificio
        [two_sacrifices] che costa due sacrifici
        [discard] che costa uno scarto
       *[two_discards] che costa due scarti
    }
dispute-payment = { $option ->
        [enough] , e ha di che pagare
        [nothing] , e non ha niente con cui pagare
        [too_little] , e può pagare solo in parte
       *[named] , sacrificando il { $who }
    }
dispute-discarded = scarta dalla mano il { $who }
dispute-cause = { $option ->
        [lifo] per effetto di un lifo Scarta carte
        [card] per effetto di una carta del { $other }
        [cost] per pagare un costo
       *[excess] a fine turno, per rientrare nel limite di carte
    }
dispute-lasting = { $option ->
        [prophecy] gioca una profezia che dura più turni
       *[named] gioca il { $who }
    }
dispute-display = { $option ->
        [shown] e lascia la carta in vista
       *[hidden] e tiene la carta nascosta
    }
dispute-summoned = evoca il { $who }
dispute-place = { $option ->
        [start] sulla sua prima casella
       *[tower] su una sua torre vuota
    }
dispute-earlier = { $count ->
        [one] , dopo un’altra evocazione nello stesso turno
       *[other] , dopo altre { $count } evocazioni nello stesso turno
    }
dispute-limit = { $option ->
        [one] , mentre una carta del { $other } consente una sola evocazione
       *[named] , quando il { $other } ha già attivato il { $who }
    }
dispute-mover = muove il { $who }
dispute-spot = { $option ->
        [plain] su una casella normale
        [special] su una casella speciale
        [enemy_tower] su una torre del { $other }
       *[own_tower] su una delle proprie torri
    }
dispute-friends = { $count ->
        [one] , dove ha già un mercenario
       *[other] , dove ha già { $count } mercenari
    }
dispute-enemies = { $count ->
        [one] , e ci trova un mercenario del { $other }
       *[other] , e ci trova { $count } mercenari del { $other }
    }
dispute-leaver = ha il { $who }
dispute-held = { $option ->
        [plain] su una casella normale
        [special] su una casella speciale
        [enemy_tower] su una torre del { $other }
        [own_tower] su una delle proprie torri
        [enemy_first] sulla prima casella del { $other }
       *[own_first] sulla propria prima casella
    }
dispute-company = { $option ->
        [enemy] , insieme a un mercenario del { $other }
       *[nobody] , senza avversari
    }
dispute-laid = vuole mettere il { $who }
dispute-site = { $option ->
        [free] su una casella libera della propria metà
        [enemy_half] su una casella libera della metà del { $other }
        [tower] su una torre
        [special] su una casella speciale
        [enemy] dove c’è un mercenario del { $other }
        [own] dove c’è un proprio mercenario
       *[trap] dove c’è un altro trabocchetto
    }
dispute-trap = { $option ->
        [named] ha messo il { $who }
       *[other] ha messo un trabocchetto che dice «{ $wording }»
    }
dispute-victim = , e il { $who }
dispute-arrival = { $option ->
        [dice] ci finisce sopra con i dadi
        [forward] ci finisce sopra con un lifo Avanzamento
        [pushed] ci finisce sopra per effetto di un lifo Indietro
       *[passes] ci passa sopra senza fermarsi
    }
dispute-lander = arriva col { $who }
dispute-effect = su una casella speciale che dice «{ $wording }»
dispute-fired = { $option ->
        [this_turn] , dopo averla già attivata in questo turno
        [another_mercenary] , e nello stesso turno ci porta anche un altro mercenario
        [earlier_turn] , dopo averla attivata in un turno precedente
       *[another_square] , e poi su un’altra casella speciale nello stesso turno
    }
dispute-way = { $option ->
        [dice] , muovendo con i dadi
        [forward] , usando un lifo Avanzamento
       *[pushed] , per effetto di un lifo Indietro del { $other }
    }
dispute-ask-way = Come ci arriva?
dispute-reply = { $option ->
        [protect] , e risponde con una profezia che protegge
       *[lifo] , e risponde con un lifo Blocca difesa
    }
dispute-role = { $option ->
        [attacks] attacca
       *[defends] si difende
    }
dispute-ground = { $option ->
        [tower] su una torre
       *[plain] su una casella normale
    }
dispute-fighter = col { $who }
dispute-winner = attacca col { $who } una torre del { $other } e ne batte il difensore
dispute-loser = perde una battaglia usando il { $who }
dispute-aggressor = ha usato l’aggressività del { $who }
dispute-since = { $option ->
        [next_turn] , e poi comincia un altro turno
        [won] , che ha vinto la battaglia
        [revived] , che poi finisce nella tomba per una distruzione e torna in vita
        [recovered] , che poi finisce nella tomba per una distruzione e da lì torna in mano
        [sacrificed] , che poi finisce nella tomba per un sacrificio e torna in vita
       *[returned] , che poi dal tabellone torna in mano
    }
dispute-skipping = tira Salta turno
dispute-remedy = { $option ->
        [coin_lost] e sbaglia la moneta
        [coin_won] e indovina la moneta
        [reroll] e lo cambia con un Ritira dado
        [annul] e gioca una profezia che annulla
        [protect] e gioca una profezia che protegge
        [named_power] e usa il potere del { $who }
       *[named] e gioca il { $who }
    }
dispute-mercenaries = { $count ->
        [0] ha in mano zero mercenari
        [one] ha in mano un mercenario
       *[other] ha in mano { $count } mercenari
    }
dispute-prophecies = { $count ->
        [0] e nessuna profezia
        [one] e una profezia
       *[other] e { $count } profezie
    }
dispute-thrown = , e tira Scarta carte con il Moltiplicatore
dispute-when = { $option ->
        [end] , e dichiara la fine del turno
        [drawn] , dopo aver pescato nel proprio turno
       *[other_end] , quando il { $other } chiude il turno
    }
dispute-draws = { $option ->
        [two] tira due lifi Pesca
        [multiplied] tira Pesca con il Moltiplicatore
       *[one] tira un solo lifo Pesca
    }
dispute-copied = vuole usare il Copiatore come lifo { $face }
dispute-found = { $option ->
        [throw] , che è uscito nello stesso lancio
        [absent] , che non è uscito
        [table] , che è solo nella sua tabella
       *[opponent] , che è solo nella tabella del { $other }
    }
dispute-beside = { $option ->
        [summon] tira Cambio carta ed Evocazione con una sola carta in mano,
       *[draw] tira Pesca e Cambio carta senza carte in mano, e pesca
    }
dispute-swapped = il { $who }
dispute-block = usa un lifo { $face }
dispute-erased = contro un lifo { $face } del { $other }
dispute-spent = , appena speso in battaglia
dispute-step = usa un lifo { $face }
dispute-moved = sul { $who }
dispute-first = { $option ->
        [throw] prima tira i lifi
        [summon] prima evoca
        [play] prima gioca una profezia
        [move] prima muove con i dadi
        [battle] prima attacca
       *[end] prima chiude il turno
    }
dispute-second = { $option ->
        [throw] e poi tira i lifi
        [summon] e poi evoca
        [play] e poi gioca una profezia
        [move] e poi muove con i dadi
        [battle] e poi attacca
       *[end] e poi chiude il turno
    }
dispute-against = { $option ->
        [throw] tira i lifi
        [summon] evoca
        [play] gioca una profezia
        [move] muove con i dadi
        [battle] attacca
       *[end] chiude il turno
    }
dispute-recurring = mette in gioco il { $who }
dispute-moment = { $option ->
        [arrival] , e siamo ancora in quel turno
        [other_throw] , e poi il { $other } tira i lifi
        [other_end] , e poi si arriva alla fine del turno del { $other }
       *[own_next] , e poi arriva il suo turno successivo
    }
dispute-piles = { $option ->
        [graves] vuole mischiare le tombe tra loro
       *[decks] vuole mischiare i mazzi tra loro
    }
dispute-exhausted = ha finito il mazzo dei mercenari
dispute-twin = mette nel mazzo il { $who }
dispute-decks = { $option ->
        [same] in due copie
        [alike] e una carta diversa con lo stesso effetto
       *[both] , che c’è anche nel mazzo del { $other }
    }

## Che cosa si sostiene: come domanda, se è vero e se è falso

dispute-claim-allowed = { $option ->
        [asked] può farlo
        [fails] il { $side } non può farlo
       *[holds] il { $side } può farlo
    }
dispute-claim-answered = { $option ->
        [fails] il { $other } non può rispondere così
       *[holds] il { $other } può rispondere così
    }
dispute-claim-works = { $option ->
        [fails] il { $card } non produce il suo effetto
       *[holds] il { $card } produce il suo effetto
    }
dispute-claim-stopped = { $option ->
        [fails] la risposta non ferma il { $card }
       *[holds] la risposta ferma il { $card }
    }
dispute-claim-countered = { $option ->
        [fails] la risposta del { $other } non viene annullata
       *[holds] la risposta del { $other } viene annullata
    }
dispute-claim-falls = { $option ->
        [fails] il { $card } si salva
       *[holds] il { $card } finisce nella tomba
    }
dispute-claim-saved = { $option ->
        [fails] il { $card } non si salva
       *[holds] il { $card } si salva
    }
dispute-claim-fires = { $option ->
        [fails] il potere del { $card } non si attiva
       *[holds] il potere del { $card } si attiva
    }
dispute-claim-all_fire = { $option ->
        [fails] non tutti i loro poteri si attivano
       *[holds] si attivano tutti i loro poteri
    }
dispute-claim-burned = { $option ->
        [fails] il { $card } non viene bruciat{ $card_o }
       *[holds] il { $card } viene bruciat{ $card_o }
    }
dispute-claim-draws = { $option ->
        [fails] il { $side } non pesca
       *[holds] il { $side } pesca
    }
dispute-claim-draws_first = { $option ->
        [fails] il { $side } non pesca per primo
       *[holds] il { $side } pesca per primo
    }
dispute-claim-owner_picks = { $option ->
        [fails] non è il { $other } a fare il sacrificio
       *[holds] è il { $other } a scegliere e fare il sacrificio
    }
dispute-claim-annuls = { $option ->
        [fails] l’annullamento non riesce
       *[holds] l’annullamento riesce
    }
dispute-claim-paid = { $option ->
        [fails] il { $card } non produce il suo effetto
       *[holds] il { $card } produce il suo effetto
    }
dispute-claim-takes_effect = { $option ->
        [fails] l’effetto del { $card } non si attiva
       *[holds] l’effetto del { $card } si attiva
    }
dispute-claim-stays = { $option ->
        [fails] il { $card } non resta in gioco
       *[holds] il { $card } resta in gioco
    }
dispute-claim-chips = { $option ->
        [fails] i turni della carta non si contano con le fiches
       *[holds] i turni della carta si contano con le fiches
    }
dispute-claim-stops = { $option ->
        [fails] il { $card } non può fermarsi lì
       *[holds] il { $card } può fermarsi lì
    }
dispute-claim-goes_on = { $option ->
        [asked] può proseguire senza combattere
        [fails] il { $side } deve combattere per proseguire
       *[holds] il { $side } può proseguire senza combattere
    }
dispute-claim-laid = { $option ->
        [fails] il { $card } non si può mettere lì
       *[holds] il { $card } si può mettere lì
    }
dispute-claim-goes_off = { $option ->
        [fails] l’effetto non scatta
       *[holds] l’effetto scatta
    }
dispute-claim-hit = { $option ->
        [fails] il { $card } non subisce l’effetto
       *[holds] il { $card } subisce l’effetto
    }
dispute-claim-spends = { $option ->
        [asked] può usare un lifo in questa battaglia
        [fails] il { $side } deve combattere senza lifi
       *[holds] il { $side } può usare un lifo in questa battaglia
    }
dispute-claim-occupies = { $option ->
        [fails] il { $card } non può restare sulla torre
       *[holds] il { $card } può restare sulla torre
    }
dispute-claim-declines = { $option ->
        [fails] il { $card } deve occupare la torre
       *[holds] il { $card } può lasciare la torre
    }
dispute-claim-regains = { $option ->
        [fails] l’aggressività del { $card } resta consumata
       *[holds] il { $card } ha di nuovo l’aggressività
    }
dispute-claim-plays = { $option ->
        [asked] gioca il turno
        [fails] il { $side } salta il turno
       *[holds] il { $side } gioca il turno
    }
dispute-claim-tosses = { $option ->
        [asked] deve lanciare la moneta
        [fails] il { $side } non deve lanciare la moneta
       *[holds] il { $side } deve lanciare la moneta
    }
dispute-claim-splits = { $option ->
        [asked] può scartare una carta da ciascuna mano
        [fails] il { $side } deve scartare da una mano sola
       *[holds] il { $side } può scartare una carta da ciascuna mano
    }
dispute-claim-one_hand = { $option ->
        [asked] può scartare da una mano sola
        [fails] il { $side } non può scartare da una mano sola
       *[holds] il { $side } può scartare da una mano sola
    }
dispute-claim-picks_hand = { $option ->
        [fails] non è il { $side } a scegliere da quale mano scartare
       *[holds] è il { $side } a scegliere da quale mano scartare
    }
dispute-claim-each_deck = { $option ->
        [asked] può pescare una carta da ciascun mazzo
        [fails] il { $side } non può pescare una carta da ciascun mazzo
       *[holds] il { $side } può pescare una carta da ciascun mazzo
    }
dispute-claim-one_deck = { $option ->
        [asked] può pescare due carte dallo stesso mazzo
        [fails] il { $side } non può pescare due carte dallo stesso mazzo
       *[holds] il { $side } può pescare due carte dallo stesso mazzo
    }
dispute-claim-copies = { $option ->
        [asked] può copiarlo
        [fails] il { $side } non può copiarlo
       *[holds] il { $side } può copiarlo
    }
dispute-claim-picks_face = { $option ->
        [fails] non è il { $side } a scegliere che cosa copiare
       *[holds] è il { $side } a scegliere che cosa copiare
    }
dispute-claim-keeps_old = { $option ->
        [asked] si tiene il { $card }
        [fails] il { $side } deve cambiare il { $card }
       *[holds] il { $side } si tiene il { $card }
    }
dispute-claim-summons_old = { $option ->
        [fails] non viene evocata la carta che aveva in mano
       *[holds] viene evocata la carta che aveva in mano
    }
dispute-claim-summons_new = { $option ->
        [fails] non viene evocata la carta appena pescata
       *[holds] viene evocata la carta appena pescata
    }
dispute-claim-from_top = { $option ->
        [fails] la carta nuova non è quella in cima al mazzo
       *[holds] la carta nuova è quella in cima al mazzo
    }
dispute-claim-to_grave = { $option ->
        [fails] il { $card } non va nella tomba
       *[holds] il { $card } va nella tomba
    }
dispute-claim-to_bottom = { $option ->
        [fails] il { $card } non va in fondo al mazzo
       *[holds] il { $card } va in fondo al mazzo
    }
dispute-claim-swaps_first = { $option ->
        [fails] il cambio avviene per secondo
       *[holds] il cambio avviene per primo
    }
dispute-claim-one_card = { $option ->
        [asked] resta con una carta in mano
        [fails] il { $side } non resta con una carta in mano
       *[holds] il { $side } resta con una carta in mano
    }
dispute-claim-two_cards = { $option ->
        [asked] resta con due carte in mano
        [fails] il { $side } non resta con due carte in mano
       *[holds] il { $side } resta con due carte in mano
    }
dispute-claim-erases = { $option ->
        [asked] può cancellarlo
        [fails] il { $side } non può cancellarlo
       *[holds] il { $side } può cancellarlo
    }
dispute-claim-moves = { $option ->
        [asked] può spostare il { $card }
        [fails] il { $side } non può spostare il { $card }
       *[holds] il { $side } può spostare il { $card }
    }
dispute-claim-required = { $option ->
        [fails] quest’ordine non è obbligatorio
       *[holds] quest’ordine è obbligatorio
    }
dispute-claim-upkeep_first = { $option ->
        [fails] i mantenimenti vengono dopo
       *[holds] i mantenimenti vengono prima
    }
dispute-claim-recurs = { $option ->
        [fails] l’effetto del { $card } non scatta adesso
       *[holds] l’effetto del { $card } scatta adesso
    }
dispute-claim-keeps_all = { $option ->
        [asked] può tenere tutte le carte
        [fails] il { $side } deve scartare
       *[holds] il { $side } può tenere tutte le carte
    }
dispute-claim-mixes = { $option ->
        [fails] non si possono mischiare
       *[holds] si possono mischiare
    }
dispute-claim-loses = { $option ->
        [asked] ha perso la partita
        [fails] il { $side } non ha perso la partita
       *[holds] il { $side } ha perso la partita
    }
dispute-claim-plays_on = { $option ->
        [asked] continua con i mercenari che ha
        [fails] il { $side } non può continuare
       *[holds] il { $side } continua con i mercenari che ha
    }
dispute-claim-recovers = { $option ->
        [asked] può recuperare un mercenario con una profezia
        [fails] il { $side } non può recuperare un mercenario
       *[holds] il { $side } può recuperare un mercenario con una profezia
    }
dispute-claim-prophesies = { $option ->
        [asked] può ancora giocare profezie
        [fails] il { $side } non può più giocare profezie
       *[holds] il { $side } può ancora giocare profezie
    }
dispute-claim-registers = { $option ->
        [fails] il mazzo non è valido
       *[holds] il mazzo è valido
    }
dispute-denied = è vero che { $what }

## I nomi delle carte supposte

dispute-card-prophecy = Profezia
dispute-card-first = Prima profezia
dispute-card-enemy_prophecy = Profezia avversaria
dispute-card-answer = Risposta
dispute-card-counter = Replica
dispute-card-lasting = Profezia duratura
dispute-card-spare_prophecy = Profezia
dispute-card-trap = Trabocchetto
dispute-card-enemy_trap = Trabocchetto avversario
dispute-card-user = Mercenario attivo
dispute-card-holder = Mercenario con potere
dispute-card-answer_power = Mercenario di risposta
dispute-card-counter_power = Mercenario di replica
dispute-card-spare_mercenary = Mercenario
dispute-card-normal = Mercenario normale
dispute-card-special = Mercenario speciale
dispute-card-enemy = Mercenario avversario
dispute-card-own = Mercenario alleato
dispute-card-other = Secondo mercenario
dispute-card-old = Primo mercenario
dispute-card-new = Mercenario nuovo
dispute-card-alike = Altra carta
