ours-intro = Qui si inserisce il gioco vero del club: tabellone, dadi, battaglia, vittoria, regole, carte e mazzi. Serve la parola d’ordine dei giudici.
ours-steps = I passi
ours-step-board = Tabellone
ours-step-dice = Dadi
ours-step-battle = Battaglia
ours-step-victory = Vittoria
ours-step-rules = Regole
ours-step-cards = Carte
ours-step-decks = Mazzi
ours-step-trial = Prova
ours-intro-board = Scegli la forma, poi segna torri e caselle speciali.
ours-intro-dice = Quanti dadi usate, e con quali facce?
ours-intro-battle = Che cosa si somma in una battaglia?
ours-intro-victory = Come si vince la partita?
ours-intro-rules = Le regole che avete aggiunto alle 42, e quelle che avete riscritto.
ours-intro-cards = Le vostre carte e le loro immagini. Le immagini si salvano subito.
ours-intro-decks = Con quali carte si gioca la partita di prova?
ours-intro-trial = Il gioco che hai inserito sta in piedi?
ours-on = Continua
ours-save-and-on = Salva e continua
ours-save = Salva
ours-saved = È tutto salvato.
ours-unsaved = Non ancora salvato.
ours-undo = Disfa
ours-discard = Scarta le modifiche non salvate
ours-stale = Nel frattempo la cartella del club è cambiata, e le modifiche non salvate non vanno più bene: disfale o scartale. { $cause }
ours-cannot-edit = Non è stato salvato nulla: { $file } è scritto in un modo che da qui non si può modificare senza rischi, per esempio con delle ancore (&). Va corretto a mano.
ours-less = Diminuisci: { $label }
ours-more = Aumenta: { $label }
ours-apply = Applica
ours-add = Aggiungi
ours-clubs = Nel vostro gioco
ours-clubs-switch = Torna a quello di lifitutor
ours-made-up = Per ora, come lo ha inventato lifitutor
ours-made-up-switch = È così anche da noi
ours-shape = La forma
ours-track = Pista
ours-ring = Anello
ours-lanes = Due corsie
ours-track-hint = Il Rosso va dalla prima casella all’ultima, il Blu al contrario.
ours-ring-hint = Ognuno fa un giro intero. Il Rosso parte dalla casella 1.
ours-lanes-hint = Ognuno parte dalla sua corsia; le caselle in comune vengono dopo.
ours-typed-hint = I percorsi sono scritti a mano: cambiare forma o numero di caselle li sostituisce.
ours-squares = Caselle
ours-shared = Caselle in comune
ours-blue-start = Prima casella del Blu
ours-same-way = Stesso verso
ours-opposed = Versi opposti
ours-length = Un tabellone può avere da { $least } a { $most } caselle.
ours-tap-a-square = Tocca una casella per farne una torre o una casella speciale.
ours-square = Casella { $number }
ours-plain = Normale
ours-tower = Torre
ours-special = Oppure speciale: chi ci finisce…
ours-special-example = torna alla partenza
ours-understood = Intesa così: «{ $wording }»
ours-ground = È nel terreno di
ours-nobody = Nessuno
ours-squares-cleared = { $squares_count ->
        [one] La torre o la casella speciale numero { $squares } non ci sta più, ed è stata tolta
       *[other] Le torri o le caselle speciali numero { $squares } non ci stanno più, e sono state tolte
    }.
ours-fewer-towers = Anche la vittoria è cambiata: { $count ->
        [0] con le torri non si può più vincere
        [one] ora basta una torre avversaria
       *[other] ora bastano { $count } torri avversarie
    }.
ours-typed = Un’altra forma: scrivi i percorsi
ours-typed-how = Le caselle in ordine, dalla prima: «11-20, 1-10». Con «18-13» si conta all’indietro.
ours-typed-routes = Percorso del { $side }
ours-typed-home = Terreno del { $side }
ours-photo = La foto del vostro tabellone
ours-photo-upload = Carica una foto
ours-photo-another = Carica un’altra foto
ours-photo-hint = Scattala dall’alto. Poi toccherai le caselle in ordine, e le partite saranno disegnate lì sopra.
ours-photo-restart = Segna di nuovo le caselle
ours-photo-remove = Togli la foto
ours-mark = Tocca la casella { $number }
ours-mark-how = Comincia dalla prima casella del Rosso e segui il suo percorso. Con due corsie: prima quella del Rosso, poi quella del Blu, infine le caselle in comune.
ours-mark-finish = Finito: { $count } caselle
ours-numbered = Dadi numerati
ours-sides = Facce di un dado numerato
ours-lifi = Lifi
ours-lifo = Lifo { $number }
ours-faces = Facce
ours-faces-hint = Qui sotto, tocca la faccia di un lifo per cambiarla.
ours-face-becomes = Al suo posto
ours-dice-are = { $count ->
        [one] Un lifo
       *[other] { $count } lifi
    } e { $numbered ->
        [one] un dado numerato
       *[other] { $numbered } dadi numerati
    }, da { $sides } facce.
ours-attacker = Chi attacca somma
ours-defender = Chi si difende somma
ours-attack = Attacco
ours-defence = Difesa
ours-aggression = Aggressività
ours-attacker-dice = Dadi di chi attacca
ours-defender-dice = Dadi di chi si difende
ours-lifo-worth = Valore di un lifo
ours-ties-hint = Che cosa succede in un pareggio si decide in «Domande per il club».
ours-battle-declared = Sono i giocatori a dire chi ha vinto la battaglia.
ours-counts-nothing = Ogni combattente deve sommare almeno una cosa.
ours-arrive = Mercenari portati oltre la fine del percorso
ours-towers = Torri avversarie occupate
ours-fallen = Mercenari avversari distrutti
ours-ways-hint = Basta raggiungere uno di questi numeri. Con 0, in quel modo non si vince.
ours-no-way = Deve restare almeno un modo di vincere: prima aggiungine un altro.
ours-rule-new = Regola { $number }
ours-rule-text = Il testo
ours-rule-remove = Togli la regola
ours-rule-example = Nessun giocatore può giocare più di 2 profezie per turno.
ours-rule-new-hint = Se il programma la capisce, la applica a entrambi i giocatori. Altrimenti resta un testo, che si trova con la ricerca.
ours-rule-followed = Il programma la applica, intesa così: «{ $wording }»
ours-rule-is-text = Resta un testo: il programma non la applica. { $cause }
ours-rule-in-file = Viene dal file con il testo delle regole, e si cambia lì.
ours-rules-no-text = Se copi il regolamento nella cartella del club con il nome regole.txt, qui vedrai quali regole sono scritte diversamente da quelle che lifitutor conosce.
ours-rules-all-alike = Nel vostro testo, nessuna regola è scritta diversamente da quella che lifitutor conosce.
ours-rule-reworded = La regola { $number } è scritta in altro modo
ours-rule-theirs = Il vostro testo: «{ $text }»
ours-rule-ours = Quello che il programma applica: «{ $text }»
ours-rule-limit = Nel vostro gioco, però, al posto del 4 il programma usa il vostro limite: { $limit }.
ours-rule-same = Il senso è lo stesso
ours-rule-to-compare = Finché un giudice non lo conferma, i verdetti che citano questa regola mostrano il vostro testo e restano incerti.
ours-rule-compared = Un giudice lo ha confermato. Tocca di nuovo per ritirare la conferma.
ours-cards-list = L’elenco delle carte
ours-cards-upload = Carica l’elenco
ours-cards-settle = Chiarisci le carte non capite
ours-cards-count = { $count ->
        [0] Il club non ha ancora carte sue, e gioca con quelle inventate da lifitutor
        [one] Il club ha una carta
       *[other] Il club ha { $count } carte
    }.{ $unread ->
        [0] { "" }
        [one] { " " }Una non è stata capita.
       *[other] { " " }{ $unread } non sono state capite.
    }
ours-pictures = Le immagini
ours-pictures-upload = Carica più immagini insieme
ours-pictures-count = Carte con un’immagine: { $count } su { $of }.
ours-pictures-hint = Ogni file deve chiamarsi come la sua carta, per esempio «Re dei ratti.jpg». Puoi anche copiarli nella cartella del club, in una sottocartella «immagini».
ours-picture-choose = Scegli un’immagine
ours-picture-change = Cambia l’immagine
ours-picture-remove = Togli l’immagine
ours-hands = Le mani
ours-opening-hand = Carte iniziali
ours-hand-limit = Limite di carte in mano
ours-hands-hint = Valgono per ciascuna delle due mani: mercenari e profezie.
ours-deck-of = { $side }: { $count }
ours-deck-all = Tutte le carte
ours-deck-none = Nessuna
ours-decks-own = Scegli un giocatore, poi tocca le carte per metterle nei suoi mazzi o toglierle.
ours-decks-starter = Queste sono le carte inventate da lifitutor: carica prima le vostre, al passo «Carte».
ours-trial-intro = Due giocatori automatici fanno { $count } partite veloci con il vostro gioco, comprese le modifiche non salvate.
ours-trial-start = Gioca { $count } partite
ours-trial-playing = Partite giocate: { $count } su { $of }
ours-trial-declared = Avete deciso che sono i giocatori a dire chi ha vinto, quindi una partita automatica non finirebbe mai. Indica un modo di vincere al passo «Vittoria».
ours-trial-done = Com’è andata
ours-trial-play = Gioca tu una partita
ours-trial-hint = Questi giocatori sono sbrigativi: non rispondono all’avversario e giocano le carte un po’ a caso. Al tavolo le cifre saranno diverse.
ours-trial-all-finish = Tutte e { $of } le partite sono finite con un vincitore.
ours-trial-some-finish = Partite finite con un vincitore: { $count } su { $of }. Nelle altre, al turno { $turns } non aveva vinto nessuno.
ours-trial-none-finish = Nessuna partita, su { $of }, ha avuto un vincitore entro il turno { $turns }. Controlla che i mazzi abbiano abbastanza mercenari, e che la vittoria si possa raggiungere.
ours-trial-no-battle = Non c’è stata nessuna battaglia.
ours-trial-length = Una partita tipica finisce al turno { $turns }, contando i turni di entrambi; otto su dieci finiscono tra il turno { $short } e il turno { $long }.
ours-trial-sides = Vittorie: { $red } del Rosso e { $blue } del Blu. { $lead ->
        [ahead] Il Rosso è avvantaggiato
        [behind] Il Blu è avvantaggiato
       *[even] La differenza può essere un caso
    }.
ours-trial-first = Chi comincia ne vince { $count } su { $of }: { $lead ->
        [ahead] cominciare è un vantaggio
        [behind] cominciare è uno svantaggio
       *[even] non si vede un vantaggio
    }.
ours-trial-ways = Come sono state vinte: { $ways }.
ours-trial-by-arrive = { $count } arrivando in fondo
ours-trial-by-towers = { $count } con le torri
ours-trial-by-fallen = { $count } con i caduti
ours-trial-by-card = { $count } con una carta
ours-made-up-cleared = Le torri e le caselle speciali inventate da lifitutor sono state tolte: segna le vostre.
ours-mark-taken = Lì c’è già la casella { $number }.
ours-mark-or-finish = Tocca la casella { $number }, se c’è
ours-special-hint = Scrivi solo l’effetto, senza il nome della casella: «avanza di 3», «resta fermo un turno», «pesca una profezia».
ours-towers-hint = Non si possono chiedere più torri di quante ognuno possa raggiungerne: si segnano al passo «Tabellone».
