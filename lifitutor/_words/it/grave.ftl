grave-revived = { $source } riporta in vita { $card } dalla tomba{ $kind_id ->
        [special] : vale anche per un mercenario speciale
       *[other] { "" }
    }.
grave-recovered = { $source } recupera { $card } dalla tomba{ $kind_id ->
        [special] : vale anche per un mercenario speciale
       *[other] { "" }
    }.
grave-revived-on = { $card } rientra alla casella { $square }, dove si sarebbe potuto evocare.
grave-aggression-back = { $card } torna in vita dopo una distruzione, quindi ritrova la sua aggressività.
grave-aggression-not-destroyed = { $card } non era nella tomba per una distruzione, quindi la sua aggressività resta consumata.
grave-only-destruction-counts = Per { $card } il sacrificio non vale come una distruzione.
grave-aggression-revive_only = Tornare in mano non è tornare in vita, quindi l’aggressività di { $card } resta consumata.
grave-aggression-recover_too = { $card } lascia la tomba dopo una distruzione, quindi ritrova la sua aggressività.
grave-recovered-to-hand = Dopo il recupero, { $card } torna in mano.
grave-recovered-to-board = Dopo il recupero, { $card } torna in campo sulla propria prima casella.
grave-own-only = Conta solo la tomba di { $side }, non quella avversaria.
