quick-title = Verdetto rapido
quick-intro = Componi la disputa toccando le opzioni, oppure scrivila nella casella di ricerca: la giochiamo su un tavolo ridotto al minimo.
quick-change = Cambia: { $phrase }
quick-not_offered = Il link descrive una disputa che qui non è prevista. Riparti da questa domanda.
quick-no_fit = La tua disputa non sta in una frase?
quick-empty_bench = Costruiscila sul banco del giudice
quick-open_bench = Apri sul banco
quick-again = Nuova disputa
quick-why = Perché
quick-certainty = Quanto è sicuro
quick-supposed = Le carte e le caselle che abbiamo usato
quick-supposed_note = Se sulla carta vera c’è scritto altro, il verdetto può cambiare: provala sul banco.
quick-square_named = Casella { $square }
quick-whole = Tutto quello che succede, in ordine
quick-yes = Sì
quick-no = No
quick-burned = { $cards_count ->
        [one] Inoltre, il { $cards } viene bruciat{ $cards_o }.
       *[other] Inoltre, il { $cards } vengono bruciat{ $cards_o }.
    }
quick-same_answer = Con un’altra interpretazione cambiano i dettagli, ma non la risposta.
quick-other_answer = Con un’altra interpretazione la risposta si ribalta.
quick-change_filled_in = Supposto da noi. Cambia: { $phrase }
quick-sides = Tu sei il Rosso. Le parti tratteggiate le abbiamo supposte noi; tocca una parte qualsiasi per cambiarla.
quick-understood = Abbiamo capito così
quick-table = Il tavolo, al momento della mossa
quick-add = Manca qualcosa?
quick-by_name = Oppure una carta specifica
quick-absent = No
quick-depends = Dipende. { $question }
quick-what_if = In altre circostanze la risposta cambia
quick-unplayable = Così non si può giocare: una mossa viene fermata prima, o una carta ha condizioni che la frase non dice. Cambia una parte.
quick-small_board = Sul vostro tabellone non c’è posto per questa situazione: l’abbiamo giocata su uno nostro, più piccolo.
quick-near = Regole correlate
quick-edge_cases = Casi limite correlati
quick-filled_in = Supposto da noi: { $phrases }. Tu sei il Rosso.
