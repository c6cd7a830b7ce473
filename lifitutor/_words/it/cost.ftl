cost-no-discard = Il { $source } costa { $count ->
        [1] 1 scarto
       *[other] { $count } scarti
    } e il { $side } { $held ->
        [0] non ha carte
        [1] ha solo 1 carta
       *[other] ha solo { $held } carte
    } da dare: se non si paga tutto, l’effetto non c’è.
cost-no-sacrifice = Il { $source } costa { $count ->
        [1] 1 sacrificio
       *[other] { $count } sacrifici
    } e il { $side } { $held ->
        [0] non ha mercenari
        [1] ha solo 1 mercenario
       *[other] ha solo { $held } mercenari
    } da dare: se non si paga tutto, l’effetto non c’è.
cost-protected = Il { $cards } { $cards_count ->
        [1] è protett{ $cards_o }, e nemmeno il proprietario può sacrificarl{ $cards_o }
       *[other] sono protett{ $cards_o }, e nemmeno il proprietario può sacrificarl{ $cards_o }
    }: il { $source } non ha effetto.
cost-burns-card = Il sacrificio lo chiedeva il { $source }, quindi è questa la carta che viene bruciata.
cost-burns-mercenary = Il tentativo brucia il { $cards }, senza attivare nessun potere.
cost-wrong-payment = Il { $source } costa { $sacrifice ->
        [1] 1 sacrificio
       *[other] { $sacrifice } sacrifici
    } e { $discard ->
        [1] 1 scarto
       *[other] { $discard } scarti
    }, quindi non si può pagare con il { $cards }.
cost-unpaid-burned = Chi gioca il { $card } senza poter pagare non può riprenderl{ $card_o }.
cost-unpaid-refused = Il { $card } non si può pagare, quindi resta in mano.
