board-special-on-tower = { $card } è un mercenario speciale, e non si può posizionare sulla torre alla casella { $square }.
board-nowhere = { $card } non ha una casella su cui andare, e resta dov’è.
board-already-there = { $card } è già sulla casella { $square }, quindi { $source } non sposta nulla.
board-placed = { $source } sposta { $card } direttamente dalla casella { $origin } alla { $square }.
board-nothing-to-swap = { $source } non trova due carte su caselle diverse da scambiare.
board-no-swap = Lo scambio di posto tra { $cards } non avviene.
board-swapped = { $source } scambia di posto { $cards }.
board-trap-waits = { $card } finisce su { $trap } alla casella { $square }, ma per il suo testo il trabocchetto non scatta.
board-move-altered = I dadi fanno { $number }, ma { $cause } la mossa di { $card } è di { $count ->
        [1] una casella
       *[other] { $count } caselle
    }.
board-no-more-moves = { $card } non ha altre mosse in questo turno.
board-no-more-battles = { $card } non ha altre battaglie in questo turno.
board-no-moves = Per effetto di { $sources }, { $card } non ha mosse in questo turno.
board-no-battles = Per effetto di { $sources }, { $card } non ha battaglie in questo turno.
board-on-to-more = { $side } può chiudere il turno, o fare ciò che le carte ancora permettono.
board-skip_turn = Per effetto di { $source }, { $side } salterà { $count ->
        [1] il prossimo turno
       *[other] i prossimi { $count } turni
    }, senza moneta.
board-extra_turn = Per effetto di { $source }, { $side } giocherà { $count ->
        [1] un turno
       *[other] { $count } turni
    } in più.
board-end_turn = { $source } chiude il turno di { $side }, appena è risolto ciò che è in sospeso.
board-not-their-turn = Non è il turno di { $side }, quindi { $source } non lo può chiudere.
board-cut-short = Il turno di { $side } finisce qui.
board-extra-begins = Comincia un turno in più per { $side }.
board-turn-lost = Una carta fa saltare questo turno a { $side }.
board-hand-limit = Per { $side } il limite di { $suit } in mano è { $limit }, e ne ha { $number }.
board-wins = Per effetto di { $source }, vince { $side }.
