card-burned = Qui il { $card } non è inerente, quindi viene bruciat{ $card_o }: va subito nella tomba, senza effetto.
card-not-in-hand = Il { $side } non ha in mano il { $card }.
card-not-yours = Il { $card } non è del { $side }.
card-not-on-board = Il { $card } non è un mercenario in campo.
card-destroyed-from-hand = Il { $card } è in mano, e dalla mano «se viene distrutto» non funziona.
card-power-from-hand = Il { $card } è in mano, e i poteri funzionano solo in campo.
card-was-discarded = Il { $card } è stat{ $card_o } scartat{ $card_o }, e una carta scartata non si può attivare.
card-in-grave = Il { $card } è nella tomba, e dalla tomba le carte non si usano.
card-in-grave-even-discarded = Il { $card } non si potrebbe attivare nemmeno se fosse stat{ $card_o } solo scartat{ $card_o }.
card-target-count = Bisogna scegliere esattamente { $count ->
        [1] 1 mercenario
       *[other] { $count } mercenari diversi
    }.
card-misaimed = Il { $source } non può agire sul { $target }.
card-aimed-at-special = Contro un mercenario speciale, il { $source } non ha nulla da distruggere.
card-no-object = Il { $source } { $verb ->
        [destroy] non ha mercenari da distruggere
        [protect] non ha mercenari da proteggere
        [block] non ha mercenari da bloccare
        [unprotect] non ha nessuna protezione da togliere
        [unblock] non ha mercenari bloccati da liberare
        [revive] non trova nella tomba mercenari da riportare in vita
        [recover] non trova nella tomba mercenari da recuperare
        [restore] non trova aggressività usate da rigenerare
        [discard] non trova carte da scartare
        [opponent_discards] non trova carte nella mano avversaria
       *[other] non ha mercenari su cui agire
    }.
card-nothing-to-play = Sul { $card } non c’è scritto nessun effetto da giocare.
card-not-prophecy = Il { $card } è un mercenario: si evoca, non si gioca come una profezia.
card-hidden = Il { $card } dura nel tempo, quindi il { $side } deve tenerl{ $card_o } bene in vista per l’avversario.
card-hidden-removed = Il { $card } era nascost{ $card_o }, quindi viene bruciat{ $card_o } ed esce dal gioco.
card-hidden-grave = Il { $card } era nascost{ $card_o }, quindi viene bruciat{ $card_o } e va nella tomba.
card-played = Il { $side } gioca il { $card }{ $targets_count ->
        [0] { "" }
       *[other] { " " }sul { $targets }
    }.
card-displayed = Il { $card } resta bene in vista{ $count ->
        [0] { "" }
        [1] , con 1 fiche per contare i turni
       *[other] , con { $count } fiches per contare i turni
    }.
card-stays = Il { $card } non indica un numero di turni, quindi resta in gioco.
card-power-fires-itself = Il potere del { $card } agisce da solo: non si può usare a piacere.
card-no-power = Il { $card } non ha poteri.
card-power-used = Il { $card } ha già usato questo potere in questo turno.
card-power-announced = Il { $side } usa il potere del { $card }{ $targets_count ->
        [0] { "" }
       *[other] { " " }sul { $targets }
    }.
card-aimed = Il { $source } prende di mira il { $targets }.
card-spent = Il { $card } ha fatto il suo effetto e va nella tomba.
card-not-followed = Il programma non capisce il testo del { $card }: non c’è verdetto finché un giudice non ne conferma momento e costo.
card-answer-dropped = Il { $source } doveva rispondere al { $card }, che però non è in sospeso: la risposta non viene data.
card-answer-first = Il { $source } è una risposta, quindi ha effetto prima del { $what }.
card-mistimed-kept = Sbagliare il momento non brucia la carta: il { $card } resta in mano.
card-first-effect-counts = Il { $card } ha altri effetti, ma per stabilire se è inerente conta solo il primo.
card-some-parts = Del { $card } hanno effetto solo le parti permesse in questo momento.
card-played-answer = Il { $side } risponde al { $what } con il { $card }{ $targets_count ->
        [0] { "" }
       *[other] { " " }sul { $targets }
    }.
card-power-announced-answer = Il { $side } risponde al { $what } con il potere del { $card }{ $targets_count ->
        [0] { "" }
       *[other] { " " }sul { $targets }
    }.
