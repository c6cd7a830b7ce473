ui-product = lifitutor
ui-name = { $thing }
ui-close = Chiudi
ui-back = Indietro
ui-menu = Menu
ui-to_home = lifitutor: pagina iniziale
ui-switch_here = Passa all’italiano
ui-menu-home = Inizio
ui-menu-ask = Fai una domanda
ui-menu-rulebook = Regolamento
ui-menu-bench = Banco
ui-menu-join = Invita la sala
ui-menu-misses = Le regole più sbagliate
ui-menu-cards = Carte
ui-menu-decks = Controllo dei mazzi
ui-menu-import = Carica le carte
ui-menu-glossary = Glossario
ui-menu-assumed = Ipotesi
ui-menu-quick = Verdetto rapido
ui-menu-casebook = Precedenti
ui-menu-questions = Domande per il club

## Indirizzi e server

ui-bad_number = Nel link c’è «{ $name }={ $given }», ma serve un numero da { $low } a { $high }.
ui-bad_choice = Nel link c’è «{ $name }={ $given }», ma i valori possibili sono: { $known }.
ui-loading = Prepariamo il tavolo…
ui-reconnecting = Connessione persa. Appena torna, riprendi da questo punto…
ui-working = Un momento: ci vuole più del solito…
ui-sending = Invio del file in corso…
ui-link_too_long = Questo link non si può aprire: supera il limite di { $count } caratteri. Chiedi a chi te l’ha mandato di passarti la situazione come file.
ui-needs_script = Per questa pagina serve JavaScript.
ui-serving = lifitutor è pronto. Aprilo qui:
ui-serving_stop = Per chiudere premi Ctrl-C.
ui-port_busy = La porta { $port } è già occupata. Chiudi il programma che la usa, oppure scegline un’altra con --port.
ui-port_unusable = Non si può usare la porta { $port }: { $cause }. Scegline un’altra con --port.

## Pagina iniziale

ui-headline = Impara il gioco, una regola alla volta
ui-tagline = Le regole del club, giocate sul tavolo e spiegate mossa per mossa.
ui-door-learn = Impara
ui-door-learn-is = Il corso, gli esercizi, una partita di prova
ui-door-learn-first = Da zero alla prima partita in 15 minuti
ui-door-learn-again = Continua il corso
ui-door-ask = Chiedi
ui-door-ask-is = Una domanda, una regola, una carta
ui-door-judge = Giudica
ui-door-judge-is = Una disputa: il verdetto, e quanto è sicuro
ui-door-club = Il club
ui-door-club-is = I punti da decidere, e il nostro gioco
ui-door-club-copy-is = Che cosa ha deciso, e che cosa resta aperto
ui-chapters = Le lezioni
ui-made_up_note = Tabellone, dadi e carte sono inventati per le lezioni. Del club ci sono solo le regole.
ui-legend = Ogni verdetto dice su che cosa si basa
ui-legend-written = Regola
ui-legend-written-means = Lo dice il regolamento del club.
ui-legend-reading = Interpretazione
ui-legend-reading-means = La regola si può leggere in più modi, e ne abbiamo scelto uno.
ui-legend-assumed = Ipotesi
ui-legend-assumed-means = Il regolamento non ne parla, quindi abbiamo deciso noi. Al club potrebbero fare diversamente.

## Regolamento, glossario, ipotesi

ui-rule = Regola { $number }
ui-rule_says = Regola { $number }. { $text }
ui-reading_of = { $rules_count ->
    [one] Interpretazione della regola { $rules }
   *[other] Interpretazione delle regole { $rules }
}
ui-reading_titled = Interpretazione: { $title }
ui-how_sure = Quanto è sicuro?
ui-whose_table = Di chi sono carte e tabellone
ui-premises = Che cosa diamo per buono
ui-in_use = adottata qui
ui-our_note = Nota nostra:
ui-we_assume = Ipotesi nostra, non è nel regolamento.
ui-ask_the_club = Da chiedere al club: «{ $question }»
ui-in_rulebook = Apri nel regolamento
ui-watch_lesson = Guarda la lezione
ui-rulebook_intro = Le regole del club in parole semplici, con la numerazione originale. Tocca una parola sottolineata per sapere che cosa significa.
ui-by-topic = Per capitolo
ui-by-phase = Per fase
ui-by_number = Vai a una regola dal suo numero
ui-outside_turn = Prima della partita e fuori dal turno
ui-related = Vedi anche
ui-glossary_intro = Le parole del gioco. Dove le trovi sottolineate, basta un tocco per aprirle.
ui-all_assumptions = Tutte le nostre ipotesi
ui-assumed_intro = Le regole non descrivono tabellone, carte e dadi, né dicono come si calcola una battaglia o come si vince. Per poter giocare abbiamo deciso noi. Niente di quello che leggi qui è una regola del club.
ui-readings = Interpretazioni
ui-readings_intro = Queste regole si possono leggere in più modi. Le lezioni seguono l’interpretazione contrassegnata.

## Lezioni

ui-pick_lesson = Scegli una lezione
ui-opening_hint = Tocca una carta, una casella o una parola sottolineata per saperne di più.
ui-step_of = Passo { $step } di { $count }
ui-role-plain = Il caso tipico
ui-role-mistake = L’errore comune
ui-role-border = Il caso limite
ui-so_far = Finora, in questo passo
ui-whole_step = Tutto il passo, in ordine
ui-next = Avanti
ui-previous = Passaggio precedente
ui-next_step = Avanti di un passo
ui-previous_step = Indietro di un passo
ui-next_phase = Fase successiva
ui-previous_phase = Fase precedente
ui-onward-start = Inizia
ui-onward-reveal = Che succede?
ui-onward-step = Prossimo passo
ui-key_help = ← → evento · Maiusc ← → passo · Maiusc ↑ ↓ fase

## Il tavolo

ui-table = Il tavolo
ui-board = Il tabellone
ui-phases = Le fasi del turno
ui-lifi = Tabella lifi
ui-lifo = Faccia del lifo
ui-lasting = promemoria
ui-thrown = Il lancio
ui-announced = Azioni dichiarate, a cui si può rispondere
ui-made_up = Le carte sono inventate per le lezioni.
ui-board_made_up = Il tabellone è inventato per le lezioni.
ui-dice_made_up = Il regolamento nomina le facce ma ne dice poco: questi dettagli sono ipotesi nostre.
ui-to_play = di turno
ui-skips = Turni da saltare: { $count }
ui-card_of = Carta del { $side }
ui-attack = Attacco
ui-defence = Difesa
ui-aggression = Aggressività
ui-mark-spent = aggressività già usata
ui-mark-protected = protett{ $card_o }
ui-mark-blocked = bloccat{ $card_o }
ui-mark-targeted = pres{ $card_o } di mira
ui-mark-chips = { $amount ->
    [one] resta 1 fiche
   *[other] restano { $amount } fiches
}
ui-square = Casella { $number }
ui-square-plain = Terreno del { $side }
ui-square-first = Prima casella del { $side }
ui-square-tower = Torre del { $side }
ui-square-special = Casella speciale
ui-square-neutral = Terreno di nessuno
ui-square_ends = Qui finisce il percorso del { $side }.
ui-square_starts = È la prima casella del { $side }.
ui-score = { $way ->
        [arrive] Arrivi
        [towers] Torri avversarie
       *[fallen] Mercenari avversari caduti
    }, per il { $side }: { $count } su { $goal }
ui-menu-game = Il nostro gioco
ui-square_does = Per chi ci finisce sopra: «{ $wording }».
ui-hand = Mano di { $suit }: { $count }
ui-pile-deck = Mazzo { $suit } del { $side }
ui-pile-grave = Tomba { $suit } del { $side }
ui-pile-removed = Carte del { $side } fuori dal gioco
ui-pile-deck-short = mazzo
ui-pile-grave-short = tomba
ui-pile-removed-short = fuori
ui-pile_size = { $count ->
    [0] Nessuna carta
    [one] 1 carta
   *[other] { $count } carte
}
ui-top_first = { $size }, a partire da quella in cima
ui-now_in-grave = nella tomba
ui-now_in-removed = fuori dal gioco
ui-aimed_at = sul { $targets }
ui-deed-prophecy = in gioco
ui-deed-power = potere
ui-deed-trap = trabocchetto
ui-deed-square = casella speciale
ui-deed-summon = evocazione
ui-deed-throw = lancio
ui-deed-move = mossa
ui-deed-battle = attacco
ui-deed-lifo = lifo
ui-dice = Dadi: { $values }
ui-battle = Battaglia: il { $attacker } attacca il { $defender }
ui-versus = contro
ui-winner = Vince il { $side }
ui-drawn = Partita patta

ui-face-attack = Resta nella tabella lifi. Speso in battaglia, dà +1 in attacco.
ui-face-defence = Resta nella tabella lifi. Speso in battaglia, dà +1 in difesa.
ui-face-block_attack = Resta nella tabella lifi. Cancella un lifo Attacco dell’avversario.
ui-face-block_defence = Resta nella tabella lifi. Cancella un lifo Difesa dell’avversario.
ui-face-forward = Resta nella tabella lifi. Fa avanzare di una casella un tuo mercenario.
ui-face-back = Resta nella tabella lifi. Fa indietreggiare di una casella un mercenario qualsiasi.
ui-face-reroll = Resta nella tabella lifi. Ti fa ritirare un lifo.
ui-face-draw = Peschi una carta.
ui-face-swap = Metti una carta della mano in fondo al suo mazzo e peschi quella in cima.
ui-face-discard = Scarti una carta.
ui-face-summon = Evochi un mercenario dalla mano.
ui-face-skip_turn = Si lancia una moneta: se non indovini, perdi il turno.
ui-face-copy = Diventa un’altra faccia dello stesso lancio.
ui-face-multiplier = Raddoppia un’altra faccia dello stesso lancio.
ui-to_bench = Apri sul banco del giudice
ui-edge_cases = Casi limite, sul banco del giudice
ui-legend-club = Deciso dal club
ui-legend-club-means = Il club ha scelto l’interpretazione, oppure ha confermato o sostituito l’ipotesi.
ui-menu-start = Gioca in 15 minuti
ui-menu-course = Corso
ui-menu-drill = Esercizi
ui-menu-review = Ripassa gli errori
ui-menu-exam = Esame
ui-menu-practice = Partita di prova
ui-menu-progress = I miei progressi
ui-menu-sheet = Il promemoria in una pagina
ui-bookkeeping = Mostra anche i passaggi di routine
