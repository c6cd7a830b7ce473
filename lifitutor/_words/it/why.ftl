why-not-own-turn = { $card } dice «ogni turno tuo» ed è di { $side }: nel turno di { $active } non scatta.
why-not-destroyed = Nessuno distrugge { $card }, quindi il suo «se viene distrutto» non scatta.
why-no-annul = { $source } non dice «annulla», quindi non ferma { $what }.
why-backwards = { $card } è di { $side }: arretrare vuol dire andare verso la casella { $first }, da cui parte.
why-untouched = Niente di tutto questo sposta { $card }, che resta { $place ->
        [hand] in mano
        [deck] nel mazzo
        [grave] nella tomba
       *[other] dov’è
    }.
why-card-draws = Il testo di { $source } fa pescare.
why-annul-elsewhere = { $source } annulla solo { $what }, non { $spared }.
