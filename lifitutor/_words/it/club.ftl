club-changed-meanwhile = Un altro giudice ha appena cambiato qualcosa, quindi non è stato salvato nulla. Ricontrolla che cosa cambierebbe e conferma di nuovo.
club-unreadable = Non si riesce a leggere { $file } ({ $cause }).
club-unwritable = Non è stato salvato nulla: non si riesce a scrivere { $file } ({ $cause }). Ciò che era già salvato è intatto.
club-locked-unwritable = Non è stato salvato nulla: un altro programma tiene occupato { $file }. Chiudilo, o aspetta un momento, e riprova. Ciò che hai scritto è ancora qui.
club-locked-unreadable = Un altro programma tiene occupato { $file }. Chiudilo, o aspetta un momento, e riprova.
club-newer = { $file } è stato scritto da un lifitutor più recente di questo.
club-foreign-store = { $file } non è di lifitutor, oppure è danneggiato. È rimasto com’era: con «lifitutor restore» puoi sostituirlo con una copia.
club-unknown-point = Una decisione su «{ $point }» non è tra quelle che questo lifitutor conosce. Forse la legge un lifitutor più recente.
club-passphrase-damaged = Non si riesce a leggere la parola d’ordine salvata. Chi organizza può sceglierne una nuova con «lifitutor passphrase».
club-passphrase-short = La parola d’ordine deve avere almeno { $count } caratteri.
club-passphrase-unset = Il club non ha ancora una parola d’ordine. Chi organizza può sceglierla con «lifitutor passphrase».
club-passphrase-wait = Troppi tentativi sbagliati. Riprova tra { $count ->
        [1] 1 secondo
       *[other] { $count } secondi
    }.
club-passphrase-wrong = Non è la parola d’ordine dei giudici.
club-passphrase-needed = Serve la parola d’ordine dei giudici.
club-passphrase-prompt = Nuova parola d’ordine dei giudici
club-passphrase-again = Ripetila
club-passphrase-changed = La parola d’ordine è stata cambiata.
club-no-folder = { $folder } non è la cartella di un club: manca { $file }. Si crea con «lifitutor init».
club-two-lists = C’è più di un elenco di carte: { $files }. Tienine uno e sposta gli altri fuori dalla cartella.
club-two-texts = C’è più di un testo delle regole: { $files }. Tienine uno e sposta gli altri fuori dalla cartella.
club-exists = { $folder } è già la cartella di un club, quindi è rimasta com’è.
club-launcher = avvia
club-cards-file = carte
club-created = La cartella del club è pronta: { $folder }
club-created-cards = 1. Scrivi le vostre carte in carte.xlsx. Il resto del gioco si inserisce dalla pagina «Il nostro gioco».
club-created-example = 1. Contiene un club inventato, con tabellone, carte e regole tutti suoi.
club-example-not-empty = Per l’esempio serve una cartella nuova o vuota, e in { $folder } ci sono già dei file.
club-created-start = 2. Fai doppio clic su avvia.bat (su Mac, avvia.command) per aprire il tutor a tutta la sala.
club-created-passphrase = 3. Segnati la parola d’ordine dei giudici, perché compare solo adesso: { $passphrase }
club-original = Come l’ha scritta il club: { $text }
club-part-board = tabellone
club-part-dice = dadi
club-part-cards = carte
club-supplied = Il club ha fornito: { $parts }.
club-rest-made-up = Restano inventati da noi: { $parts }.
club-confirmed = Le regole non lo dicono: era una nostra ipotesi, e il club l’ha confermata.
club-otherwise-as-assumed = A parte questo, vale quanto avevamo ipotizzato: { $text }
club-cannot-follow = Sono le parole del club. Il programma non sa applicarle: quando si pronuncia su questo punto, fanno fede queste.
club-does-otherwise = Il club fa diversamente
club-added-rules = Altre regole del club
club-added-rules-blurb = Sotto ciascuna è scritto se il programma la applica, e come la intende.
club-card = Una carta del club.
club-card-printed = Una carta del club. Il testo stampato è: { $text }
club-card-unread = Il programma non riesce a seguire il testo di questa carta.
club-card-by-hand = Questa carta si applica a mano. Un giudice ha confermato quanto segue. { $wording }
club-home-note = Alcune lezioni e alcuni livelli si giocano sul nostro tavolo inventato.
club-notices = { $count ->
        [one] 1 avviso
       *[other] { $count } avvisi
    } sui file del club
club-card-decided = Una carta del club. Il suo significato l’ha deciso il club; il testo stampato è: { $text }
club-meaning-unkept = Non è stato salvato nulla: il programma non riuscirebbe a rileggere questo significato. Prova a dirlo in un altro modo.
