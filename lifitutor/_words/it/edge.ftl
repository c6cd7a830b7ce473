edge-searching = Provo le carte
edge-no-room = Per provare le carte servono tre caselle normali sul percorso di ciascun giocatore.
edge-often = { $times ->
        [0] mai visto nelle partite casuali
       *[other] frequenza: { $times } a partita
    }
edge-alike = Vale anche con: { $cards }{ $more ->
        [0] { "" }
        [1] { " " }e un altro caso
       *[other] { " " }e altri { $more } casi
    }.
edge-found = Casi che il testo non decide: { $count }. Carte esaminate: { $examined }. Cicli infiniti: { $loops }. Partite casuali giocate per calcolare le frequenze: { $games }. Nessuno vi tenta mosse vietate.
edge-sampled = Con tante carte è stato provato solo un campione delle coppie: { $tried } su { $pairs }. Ogni carta è stata provata anche da sola.
edge-unread = { $count ->
        [1] Una carta è stata esclusa, perché il suo testo non è stato capito.
       *[other] { $count } carte sono state escluse, perché il loro testo non è stato capito.
    }
edge-to-rulings = Verdetti
edge-rulings = Verdetti su questa carta
edge-rulings-intro = Il motore l’ha provata con torri, caselle, trabocchetti, lanci e con le altre carte. Non è riportato ciò che vale per qualsiasi carta.
edge-rulings-sample = Delle altre carte ne sono state provate solo { $count }.
edge-rulings-none = Non è emerso nulla che riguardi questa carta in particolare.
edge-rulings-unread = Il suo testo non è stato capito, quindi il motore non può provarla.
edge-settled = Casi decisi
edge-open = Casi che il testo non decide
edge-placed = { $card } ({ $side }), { $where }{ $tower ->
        [0] { "" }
       *[other] { " " }(una torre)
    }
