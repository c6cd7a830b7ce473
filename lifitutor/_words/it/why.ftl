why-not-own-turn = Il { $card } dice «ogni turno tuo» ed è del { $side }: nel turno del { $active } non scatta.
why-not-destroyed = Il { $card } non viene distrutt{ $card_o }, quindi il suo «se viene distrutto» non scatta.
why-no-annul = Il { $source } non dice «annulla», quindi non ferma il { $what }.
why-backwards = Il { $card } è del { $side }, quindi arretra verso la casella { $first }, da cui è partit{ $card_o }.
why-untouched = Niente di tutto questo sposta il { $card }, che resta { $place ->
        [hand] in mano
        [deck] nel mazzo
        [grave] nella tomba
       *[other] dov’è
    }.
why-card-draws = Il testo del { $source } fa pescare.
why-annul-elsewhere = Il { $source } annulla solo il { $what }, non il { $spared }.
why-short-anyway = Non basterebbe nemmeno contare il { $card }, che usa il potere.
