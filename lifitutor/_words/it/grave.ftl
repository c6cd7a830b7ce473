grave-revived = Il { $source } riporta in vita il { $card } dalla tomba{ $kind_id ->
        [special] : vale anche per un mercenario speciale
       *[other] { "" }
    }.
grave-recovered = Il { $source } recupera il { $card } dalla tomba{ $kind_id ->
        [special] : vale anche per un mercenario speciale
       *[other] { "" }
    }.
grave-revived-on = Il { $card } rientra alla casella { $square }, dove l{ $card_o } si potrebbe evocare.
grave-aggression-back = Il { $card } era stat{ $card_o } distrutt{ $card_o } e torna in vita, quindi ritrova la sua aggressività.
grave-aggression-not-destroyed = Il { $card } non era stat{ $card_o } distrutt{ $card_o }, quindi la sua aggressività resta consumata.
grave-only-destruction-counts = Per il { $card } il sacrificio non vale come una distruzione.
grave-aggression-revive_only = Tornare in mano non è tornare in vita, quindi l’aggressività del { $card } resta consumata.
grave-aggression-recover_too = Il { $card } era stat{ $card_o } distrutt{ $card_o } e lascia la tomba, quindi ritrova la sua aggressività.
grave-recovered-to-hand = Una volta recuperat{ $card_o }, il { $card } torna in mano.
grave-recovered-to-board = Una volta recuperat{ $card_o }, il { $card } torna in campo sulla sua prima casella.
grave-own-only = Conta solo la tomba del { $side }, non quella avversaria.
