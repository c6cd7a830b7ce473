effect-limit_summons = { $source } limita { $side } a { $count ->
        [1] 1 evocazione
       *[other] { $count } evocazioni
    } { $span ->
        [card] per turno, finché resta in gioco
        [turn] in questo turno
       *[other] in un turno
    }.
effect-limit-length = Il limite vale fino al prossimo fine turno di { $side }.
effect-holds-for-later = Per ora { $source } non ha mercenari su cui agire.
effect-protect = { $source } protegge { $cards }{ $span ->
        [card] , finché resta in gioco
       *[other] { "" }
    }.
effect-block = { $source } blocca { $cards }: niente avanzate né attacchi { $span ->
        [card] finché resta in gioco
        [turn] in questo turno
       *[other] fino alla fine del prossimo turno del proprietario
    }.
effect-give_attack = { $source } dà a { $cards } +{ $count } in attacco { $span ->
        [card] finché resta in gioco
       *[other] fino alla fine del turno
    }.
effect-give_defence = { $source } dà a { $cards } +{ $count } in difesa { $span ->
        [card] finché resta in gioco
       *[other] fino alla fine del turno
    }.
effect-protection-no-help = { $card } ha una protezione, che però ferma solo distruzioni e sacrifici.
effect-target-gone = { $source } non può più raggiungere { $targets }, quindi quell’effetto va a vuoto.
effect-advance = { $source } spinge avanti { $cards } di { $count }.
effect-push_back = { $source } spinge indietro { $cards } di { $count }.
effect-both_draw = È { $side } ad aver attivato { $source }, quindi pesca prima { $side } e poi { $other }.
effect-discard = { $count ->
        [0] { $source } non trova carte da far scartare a { $side }
        [1] { $source } fa scartare 1 carta a { $side }
       *[other] { $source } fa scartare { $count } carte a { $side }
    }.
effect-gain = { $source } dà a { $side } { $count } { $count ->
        [1] lifo
       *[other] lifi
    } { $face }.
effect-cannot-advance = Nemmeno una carta fa avanzare { $card } finché è sotto blocco o deve combattere.
effect-no-annul = Proteggere non è annullare: { $source } non ferma { $what }.
