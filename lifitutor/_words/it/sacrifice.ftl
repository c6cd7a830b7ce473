sacrifice-protected = Il { $cards } { $cards_count ->
        [1] è protett{ $cards_o } e non si può
       *[other] sono protett{ $cards_o } e non si possono
    } sacrificare.
sacrifice-not-yours = Il { $card } non è del { $side }: ognuno sacrifica solo i suoi mercenari.
sacrifice-not-itself = Il { $card } non si può sacrificare per il suo stesso potere.
sacrifice-not-on-board = Il { $card } non è un mercenario in campo, quindi non si può sacrificare.
sacrifice-nobody = Il { $side } non ha mercenari sacrificabili, quindi non succede nulla.
sacrifice-forced = Il { $source } impone { $count ->
        [1] 1 sacrificio
       *[other] { $count } sacrifici
    }, ma a scegliere è il { $side }.
sacrifice-count = Il { $side } deve sacrificare esattamente { $count ->
        [1] 1 mercenario
       *[other] { $count } mercenari
    }.
sacrifice-made = Il { $side } sacrifica il { $cards }: lo fa il proprietario, quindi non è una distruzione.
sacrifice-special = Il { $card } è un mercenario speciale, ma questo l{ $card_o } mette al riparo solo dalla distruzione, non dal sacrificio.
sacrifice-not-destroyed = Il { $card } viene sacrificat{ $card_o } e non distrutt{ $card_o }, quindi il suo «se viene distrutto» non scatta.
sacrifice-not-from-hand = Si sacrificano solo i mercenari in campo, quindi il { $cards }, in mano, non { $cards_count ->
        [1] conta
       *[other] contano
    }.
