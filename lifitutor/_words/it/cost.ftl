cost-no-discard = { $source } costa { $count ->
        [1] 1 scarto
       *[other] { $count } scarti
    } e { $side } { $held ->
        [0] non ha carte
        [1] ha solo 1 carta
       *[other] ha solo { $held } carte
    } da dare: se non si paga tutto, l’effetto non c’è.
cost-no-sacrifice = { $source } costa { $count ->
        [1] 1 sacrificio
       *[other] { $count } sacrifici
    } e { $side } { $held ->
        [0] non ha mercenari
        [1] ha solo 1 mercenario
       *[other] ha solo { $held } mercenari
    } da dare: se non si paga tutto, l’effetto non c’è.
cost-protected = { $cards } { $cards_count ->
        [1] ha
       *[other] hanno
    } una protezione, che vieta il sacrificio anche al proprietario: { $source } non ha effetto.
cost-burns-card = È { $source } ad aver chiesto il sacrificio, quindi è questa la carta che viene bruciata.
cost-burns-mercenary = Il tentativo brucia { $cards }, senza attivare alcun potere.
cost-wrong-payment = { $source } costa { $sacrifice } in sacrifici e { $discard } in scarti, quindi non si può pagare con { $cards }.
cost-unpaid-burned = Chi gioca { $card } senza poter pagare non riprende la carta.
cost-unpaid-refused = { $card } non si può pagare, quindi resta in mano.
