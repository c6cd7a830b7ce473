## Il comando

lab-copy = La tua copia dei notebook è in { $folder }
lab-kept = { $names_count ->
        [1] Hai modificato { $names }, quindi resta com’è. Per averne la versione aggiornata, rinominalo e rilancia il comando.
       *[other] Hai modificato { $names }, quindi restano come sono. Per averne la versione aggiornata, rinominali e rilancia il comando.
    }
lab-starting = JupyterLab sta partendo. Se il browser non si apre, usa l’indirizzo che compare qui sotto. Per chiudere premi Ctrl-C.
lab-unwritable = Non si può scrivere in { $folder }: { $cause }. Scegli un’altra cartella con --dir.

## Le dashboard

lab-lesson = Lezione
lab-run-the-cell = Per vedere il tavolo esegui il notebook: menu Run, poi Run All Cells.
lab-no-such-language = La lingua può essere "it" o "en", non { $given }.
lab-no-such-button = Il pulsante { $given } non esiste. Ci sono: { $known }.
lab-no-such-choice = Le risposte vanno da 1 a { $count }, quindi { $given } non esiste.
lab-no-such-level = Il livello { $given } non esiste. I livelli hanno nomi come "14.watch", "14.predict" e "14.do".
lab-no-such-square = Sul tabellone non c’è la casella { $given }.
lab-no-question = Sul tavolo non c’è nessuna domanda.
lab-no-bench-open = Un collegamento ha portato fuori dal banco del giudice. Tornaci dal menu.
lab-no-lesson-open = Sul tavolo non c’è nessuna lezione. Prima scegli una regola.
lab-again = Da capo
lab-stops = Da qui lo scenario non può continuare com’è scritto, quindi si ferma.
lab-moment-on-show = Questo è un momento a metà di un passo. Il banco può mostrarlo, ma le mosse si provano solo tra un passo e l’altro.
lab-moment-back = Torna a prima di questo passo
lab-not-a-lesson = Lessons accetta il numero di una regola, uno scenario o il percorso di un file, non { $given }.
lab-not-a-case = Il banco accetta uno scenario, uno stato, il percorso di un file o il nome di un caso, non { $given }.
lab-no-such-case = Non c’è né un file né un caso «{ $name }».{ $hint }
lab-given-twice = Indica «{ $first }» oppure «scenario», non tutti e due.
lab-not-a-state = «state» accetta uno stato del gioco, non { $given }.
lab-not-readings = «readings» accetta un dizionario che all’id di un’interpretazione associa una delle sue opzioni, non { $given }.
lab-no-such-step = I passi vanno da 0 a { $last }, quindi il passo { $given } non esiste.
lab-state-elsewhere = Questo scenario non passa mai per quello stato. Imposta prima «scenario», oppure metti lo stato su un JudgesBench.
lab-state-under-way = Il banco non può partire da questo stato, perché una mossa è ancora in corso. Prima rispondi, per esempio con default_answer, oppure passa lo scenario che porta fin qui.
lab-state-remembers = Il banco non può partire da questo stato: una posizione scritta perderebbe o cambierebbe { $parts }. Passa lo scenario che porta fin qui e imposta «step».
lab-state-impossible = Il banco non può accettare questa posizione. { $cause }
lab-scenario-differs = Sul banco il passo { $step } di questo scenario finirebbe in un altro modo. Scorrilo con Lessons.

## Il tavolo a parole

lab-moment = Turno del { $side }, fase: { $phase }.
lab-verdict = Esito: { $verdict }
lab-side = { $side } — { $parts }.
lab-nothing = nessuna carta
lab-placed = { $card } (casella { $square })
lab-part-board = sul tabellone: { $things }
lab-part-lasting = promemoria: { $things }
lab-part-playing = in attesa di risposta: { $things }
lab-part-hand = in mano: { $things }
lab-part-deck = nei mazzi: { $things }
lab-part-grave = nelle tombe: { $things }
lab-part-removed = fuori dal gioco: { $things }
lab-part-lifi = lifi: { $things }
