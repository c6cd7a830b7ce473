price-short = Il { $side } non può pagare tutto il costo del { $source }, quindi l’effetto non c’è.
price-wrong = Il costo del { $source } non si può pagare con il { $cards }.
price-no-more-prophecies = Per effetto del { $sources }, il { $side } può giocare al massimo { $count ->
        [1] 1 profezia
       *[other] { $count } profezie
    } in un turno.
price-summon-unmet = La condizione per evocare il { $card } non si verifica.
