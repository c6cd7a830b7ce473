send-hand = Il { $source } mette il { $card } nella mano del { $side }.
send-top = Il { $source } mette il { $card } in cima al mazzo del { $side }.
send-bottom = Il { $source } mette il { $card } in fondo al mazzo del { $side }.
send-deck = Il { $source } rimette il { $card } nel mazzo del { $side }.
send-grave = Il { $source } manda il { $card } nella tomba del { $side }.
send-removed = Il { $source } toglie il { $card } dal gioco.
send-brought-back = Il { $source } fa tornare il { $card }, che era fuori dal gioco.
send-stolen = Con il { $source }, il { $side } prende in mano il { $card }, che poi tornerà tra le carte del proprietario.
send-not-destroyed = Mandare via non è distruggere: { $why ->
        [special] vale anche per uno speciale come il { $card }
        [protected] la protezione non salva il { $card }
       *[other] per il { $card } non si attiva nessun «se viene distrutto»
    }.
send-not-discarded = Mandare nella tomba non è scartare: per il { $card } non si attiva «se viene scartato».
send-shuffled = Il { $side } mischia il mazzo { $suit_id ->
        [mercenary] dei mercenari
       *[other] delle profezie
    }.
send-looked = Con il { $source }, il { $side } guarda il { $cards }.
send-revealed = Per effetto del { $source }, entrambi i giocatori vedono il { $cards }.
send-reordered = Il { $side } riordina { $count ->
        [1] 1 carta
       *[other] { $count } carte
    } nel mazzo { $suit } del { $other }.
send-swapped-for-nothing = Il { $card } torna sotto il mazzo del proprietario, e il { $side } non ha una carta da pescare al suo posto.
send-no-draw = Il { $source } non fa pescare nessuna carta al { $side }.
send-enters = Il { $card } entra alla casella { $square }, come permette la carta.
send-no-room = Nessuna casella indicata dal { $source } può accogliere il { $card }.
send-serves = Il { $card } ora combatte per il { $side }, ma tornerà nella tomba del proprietario.
send-summon-revives = Per l’aggressività, evocare il { $card } dalla tomba è come riportarl{ $card_o } in vita.
send-returned-not-destroyed = Tornare in mano non è una distruzione: per il { $card } non si attiva «se viene distrutto».
send-from-hand-not-destroyed = Il { $card } era in mano, quindi il suo «se viene distrutto» non si attiva.
