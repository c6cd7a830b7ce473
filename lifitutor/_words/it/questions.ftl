questions-title = Domande per il club
questions-intro = Le regole lasciano aperti questi punti. A chi ha creato il gioco basta una parola per chiudere ciascuno; nel frattempo ogni verdetto dice se ne dipende.
questions-ranking = Da dove cominciare
questions-ranking_intro = Quante mosse andrebbero diversamente con l’altra interpretazione.
questions-ranking_plot = Grafico a barre delle interpretazioni che cambiano più mosse. Gli stessi numeri sono riportati accanto a ogni domanda.
questions-axis = mosse cambiate su 100
questions-method_title = Come abbiamo contato
questions-method = Abbiamo simulato { $games } partite (seme { $seed }), in tutto { $steps } mosse, ciascuna con le sue risposte e conseguenze. Poi abbiamo rigiocato ogni mossa cambiando una sola interpretazione alla volta. Una mossa conta se cambia il verdetto o il tavolo, oppure se non si può più giocare allo stesso modo.
questions-caveat = Sono partite giocate a caso, con carte inventate: al club i numeri sarebbero diversi. I giocatori simulati non tentano mai una mossa vietata, perciò resta a zero ogni interpretazione che si limita a permettere di più o a punire diversamente un errore. Al tavolo può far discutere lo stesso.
questions-rate = 1 su { $every }
questions-changes = { $every ->
        [0] Non cambia nessuna mossa simulata
        [1] Cambia quasi ogni mossa
       *[other] Cambia una mossa su { questions-every }
    }
questions-uncounted = Non ancora conteggiata
questions-readings = Interpretazioni ({ $count })
questions-readings_intro = Qui il testo si può leggere in più modi. Prima vengono le domande che pesano di più.
questions-assumptions = Ipotesi ({ $count })
questions-assumptions_intro = Qui il testo tace. Un «sì» conferma ciò che abbiamo supposto.
questions-show_difference = Vedi la differenza
questions-show_example = Vedi un esempio
questions-hide = Chiudi l’esempio
questions-open_bench = Apri sul banco
questions-unknown = Il link rimanda a una domanda che non è in questo elenco.
questions-decided = Decise dal club ({ $count })
questions-decided_intro = Questi punti sono chiusi. Regolamento, lezioni e banco seguono il club.
questions-every = { $every ->
        [2] due
        [3] tre
        [4] quattro
        [5] cinque
        [6] sei
        [7] sette
        [8] otto
        [9] nove
        [10] dieci
       *[other] { $every }
    }
