send-hand = { $source } mette { $card } nella mano di { $side }.
send-top = { $source } mette { $card } in cima al mazzo di { $side }.
send-bottom = { $source } mette { $card } in fondo al mazzo di { $side }.
send-deck = { $source } rimette { $card } nel mazzo di { $side }.
send-grave = { $source } manda { $card } nella tomba di { $side }.
send-removed = { $source } toglie { $card } dal gioco.
send-brought-back = { $source } fa tornare { $card }, che era fuori dal gioco.
send-stolen = Con { $source }, { $side } prende in mano { $card }, che poi tornerà tra le carte del proprietario.
send-not-destroyed = Mandare via non è distruggere: { $why ->
        [special] vale anche per uno speciale come { $card }
        [protected] la protezione non salva { $card }
       *[other] per { $card } non si attiva nessun «se viene distrutto»
    }.
send-not-discarded = Mandare nella tomba non è scartare: per { $card } non si attiva «se viene scartato».
send-shuffled = { $side } mischia il mazzo { $suit_id ->
        [mercenary] dei mercenari
       *[other] delle profezie
    }.
send-looked = Con { $source }, { $side } guarda { $cards }.
send-revealed = Per effetto di { $source }, entrambi i giocatori vedono { $cards }.
send-reordered = { $side } riordina { $count ->
        [1] 1 carta
       *[other] { $count } carte
    } nel mazzo { $suit } di { $other }.
send-swapped-for-nothing = { $card } torna sotto il mazzo del proprietario, e { $side } non ha una carta da pescare al suo posto.
send-no-draw = { $source } non fa pescare nessuna carta a { $side }.
send-enters = { $card } entra alla casella { $square }, come permette la carta.
send-no-room = Nessuna casella indicata da { $source } può accogliere { $card }.
send-serves = { $card } ora combatte per { $side }, ma tornerà nella tomba del proprietario.
send-summon-revives = Evocare { $card } dalla tomba conta come riportare in vita, per l’aggressività.
send-returned-not-destroyed = Tornare in mano non è una distruzione: per { $card } non si attiva «se viene distrutto».
send-from-hand-not-destroyed = { $card } era in mano, quindi il suo «se viene distrutto» non si attiva.
