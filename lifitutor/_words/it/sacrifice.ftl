sacrifice-protected = { $cards } { $cards_count ->
        [1] ha una protezione e non si può
       *[other] hanno una protezione e non si possono
    } sacrificare.
sacrifice-not-yours = { $card } non è di { $side }: il sacrificio lo fai tu, con i tuoi mercenari.
sacrifice-not-itself = { $card } non si può sacrificare per il suo stesso potere.
sacrifice-not-on-board = { $card } non è un mercenario in campo, quindi non si può sacrificare.
sacrifice-nobody = { $side } non ha mercenari sacrificabili, quindi non succede nulla.
sacrifice-forced = { $source } impone { $count ->
        [1] 1 sacrificio
       *[other] { $count } sacrifici
    }, ma a scegliere è { $side }.
sacrifice-count = { $side } deve sacrificare esattamente { $count ->
        [1] 1 mercenario
       *[other] { $count } mercenari
    }.
sacrifice-made = { $side } sacrifica { $cards }: è un gesto del proprietario, non una distruzione.
sacrifice-special = { $card } è un mercenario speciale, ma questo lo ripara solo dalla distruzione, non dal sacrificio.
sacrifice-not-destroyed = Per { $card } è un sacrificio e non una distruzione, quindi il suo «se viene distrutto» non scatta.
sacrifice-not-from-hand = Si sacrificano solo i mercenari in campo, quindi { $cards }, in mano, non { $cards_count ->
        [1] conta
       *[other] contano
    }.
