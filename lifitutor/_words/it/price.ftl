price-short = { $side } non ha di che pagare tutto il costo di { $source }: senza pagamento non c’è effetto.
price-wrong = Il costo di { $source } non si può pagare con { $cards }.
price-no-more-prophecies = Per effetto di { $sources }, { $side } può giocare al massimo { $count ->
        [1] 1 profezia
       *[other] { $count } profezie
    } in un turno.
price-summon-unmet = La condizione per evocare { $card } non è soddisfatta.
