board-special-on-tower = Il { $card } è un mercenario speciale, quindi non si può posizionare sulla torre alla casella { $square }.
board-nowhere = Il { $card } non ha una casella su cui andare, e resta dov’è.
board-already-there = Il { $card } è già sulla casella { $square }, quindi il { $source } non sposta nulla.
board-placed = Il { $source } sposta il { $card } direttamente dalla casella { $origin } alla { $square }.
board-nothing-to-swap = Il { $source } non trova due carte su caselle diverse da scambiare.
board-no-swap = Lo scambio di posto tra il { $cards } non avviene.
board-swapped = Il { $source } scambia di posto il { $cards }.
board-trap-waits = Il { $card } finisce sul { $trap } alla casella { $square }, ma per il suo testo il trabocchetto non scatta.
board-move-altered = I dadi fanno { $number }, ma { $cause } il { $card } si muove di { $count ->
        [1] una casella
       *[other] { $count } caselle
    }.
board-no-more-moves = Il { $card } non ha altre mosse in questo turno.
board-no-more-battles = Il { $card } non ha altre battaglie in questo turno.
board-no-moves = Per effetto del { $sources }, il { $card } non ha mosse in questo turno.
board-no-battles = Per effetto del { $sources }, il { $card } non ha battaglie in questo turno.
board-on-to-more = Il { $side } può chiudere il turno, o fare ciò che le carte ancora permettono.
board-skip_turn = Per effetto del { $source }, il { $side } salterà { $count ->
        [1] il prossimo turno
       *[other] i prossimi { $count } turni
    }, senza moneta.
board-extra_turn = Per effetto del { $source }, il { $side } giocherà { $count ->
        [1] un turno
       *[other] { $count } turni
    } in più.
board-end_turn = Il { $source } chiude il turno del { $side }, appena è risolto ciò che è in sospeso.
board-not-their-turn = Non è il turno del { $side }, quindi il { $source } non lo può chiudere.
board-cut-short = Il turno del { $side } finisce qui.
board-extra-begins = Comincia un turno in più per il { $side }.
board-turn-lost = Una carta fa saltare questo turno al { $side }.
board-hand-limit = Per il { $side } il limite di { $suit } in mano è { $limit }, e ne ha { $number }.
board-wins = Per effetto del { $source }, vince il { $side }.
