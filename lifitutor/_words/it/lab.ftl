## Il comando

lab-copy = La tua copia dei notebook è in { $folder }
lab-kept = { $names_count ->
        [1] Hai modificato { $names }, quindi resta com’è. Per averne la versione aggiornata, rinominalo e rilancia il comando.
       *[other] Hai modificato { $names }, quindi restano come sono. Per averne la versione aggiornata, rinominali e rilancia il comando.
    }
lab-starting = JupyterLab sta partendo. Se il browser non si apre, usa l’indirizzo che compare qui sotto. Per chiudere premi Ctrl-C.
lab-unwritable = Non si può scrivere in { $folder }: { $cause }. Scegli un’altra cartella con --dir.

## Le dashboard

lab-rule = Regola
lab-run-the-cell = Per vedere il tavolo esegui il notebook: menu Run, poi Run All Cells.
lab-no-such-language = La lingua può essere "it" o "en", non { $given }.
lab-no-such-button = Il pulsante { $given } non esiste. Ci sono: { $known }.
lab-no-such-choice = Le risposte vanno da 1 a { $count }, quindi { $given } non esiste.
lab-no-such-level = Il livello { $given } non esiste. I livelli hanno nomi come "14.watch", "14.predict" e "14.do".
lab-no-such-square = Sul tabellone non c’è la casella { $given }.
lab-no-question = Sul tavolo non c’è nessuna domanda.
lab-no-bench-open = Un collegamento ha portato fuori dal banco del giudice. Tornaci dal menu.
lab-no-lesson-open = Sul tavolo non c’è nessuna lezione. Prima scegli una regola.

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
