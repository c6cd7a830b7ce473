upload-intro = Scegli un file xlsx, ods, CSV o YAML con una carta per riga, e guarda come viene inteso ogni testo. Non cambia nulla finché un giudice non lo conferma.
upload-choose = Scegli un file
upload-template = Scarica il modello
upload-template-file = modello-carte.xlsx
upload-current = Scarica le carte attuali
upload-current-file = carte.xlsx
upload-large = Un file così grande tiene occupato il server: entra come giudice, poi sceglilo di nuovo.
upload-only-examples = In questo file ci sono solo gli esempi del modello. Sostituiscili con le carte del club.
upload-reading = Lettura delle carte in corso…
upload-preview = Anteprima di { $file }
upload-row = Riga { $row }
upload-added = Da aggiungere ({ $count }): { $names }
upload-changed = Da modificare ({ $count }): { $names }
upload-removed = Da togliere ({ $count }): { $names }
upload-same = Sono le stesse carte che il club ha già.
upload-only-judges = Solo un giudice può farne l’elenco del club.
upload-adopt = Usa come elenco del club
upload-done = Ora è questo l’elenco del club. Se ce n’era un altro, lo trovi nella cartella «{ $folder }».
upload-done-waiting = L’elenco è salvato, ma non è ancora in uso: prima va corretto l’errore indicato in cima alla pagina. Il vecchio elenco è conservato nella cartella «{ $folder }».
upload-to-gallery = Guarda le carte
upload-to-confirm = { $count ->
        [one] 1 carta da chiarire
       *[other] { $count } carte da chiarire
    }
upload-breaks-decks = Questo elenco non si può usare con i mazzi scritti nelle impostazioni: correggi prima l’uno o gli altri. { $cause }
upload-open = Non è stato cambiato nulla: { $file } è aperto in Excel o in LibreOffice. Chiudilo e riprova. Se è già chiuso, elimina dalla cartella del club il file nascosto { $lock }.
upload-locked = Non è stato salvato nulla: non si riesce a scrivere { $file }. Se è aperto in Excel chiudilo, altrimenti controlla che non sia in sola lettura; poi riprova.
upload-changed-meanwhile = Non è stato salvato nulla: nel frattempo le carte del club sono cambiate. Ricontrolla le differenze e conferma di nuovo.
upload-is-rules = Sono regole
upload-is-flavour = Non sono regole
upload-answer-first = Prima di usare l’elenco serve una risposta per ogni colonna in dubbio.
upload-answers-unsaved = L’elenco è stato cambiato, ma le risposte sulle colonne non sono state salvate ({ $cause }). Caricalo di nuovo.
upload-settled = Resta valido quello che ha deciso un giudice ({ $count }): { $names }
upload-to-game = Continua con «Il nostro gioco»
