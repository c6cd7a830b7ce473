decide-open = Decidi
decide-change = Cambia la decisione
decide-sign_in = Solo un giudice può decidere per il club.
decide-legend = La risposta del club
decide-right = Giusto
decide-this-way = Noi facciamo così
decide-none-fits = Nessuna di queste: lo scriviamo noi
decide-unknown = Non lo sappiamo
decide-leave-open = Lasciamo la questione aperta
decide-words = Come si gioca al club
decide-next = Vedi che cosa cambierebbe
decide-cancel = Lascia stare
decide-back = Indietro
decide-confirm = Conferma la decisione
decide-about-to = Stai per decidere, per tutto il club
decide-stays-open = La questione resta aperta, e i verdetti seguono la nostra scelta.
decide-engine-cannot = Queste parole compariranno al posto delle nostre. Il programma non sa applicarle, e lo dirà ogni volta che si pronuncia su questo punto.
decide-changes = { $count ->
        [0] Non cambierebbe nessun verdetto salvato.
        [1] Cambierebbe 1 verdetto salvato:
       *[other] Cambierebbero { $count } verdetti salvati:
    }
decide-resting = Questi verdetti salvati si basano su questo punto. Confrontali con ciò che hai scritto:
decide-done = La risposta è stata salvata.
decide-onward = Passa alla domanda successiva
decide-decided-on = Deciso dal club il { $date }
decide-in-settings = Deciso dal club, nelle sue impostazioni
decide-left-open-on = Lasciato aperto dal club il { $date }
decide-answer-needed = Scegli una delle risposte.
decide-words-needed = Scrivi come si gioca al club, al massimo in { $count } caratteri.
