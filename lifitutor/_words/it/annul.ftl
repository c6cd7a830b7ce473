annul-nothing = Non c’è nulla in sospeso, quindi il { $source } non ha niente da annullare.
annul-first-stands = Il { $what } è a sua volta un «annulla», e vale il primo: il { $source } non può farci nulla.
annul-face = «Annulla» funziona su tutto, anche sui lifi: il { $source } annulla il { $face }.
annul-skip-turn = Il { $face } è annullato, quindi il { $side } non deve lanciare la moneta.
annul-one-face = Un «annulla» cancella una sola faccia, e il resto del lancio rimane: { $faces }.
annul-done = Il { $source } annulla { $sort ->
        [prophecy] il { $what }, quindi nessuno dei suoi effetti avviene
        [power] il { $what }, quindi nessuno dei suoi effetti avviene
        [trap] il { $what }, quindi nessuno dei suoi effetti avviene
       *[other] il { $what }: «annulla» funziona su tutto
    }.
annul-square = Di norma una casella speciale non si ferma, ma il { $source } { $by ->
        [prophecy] è una profezia
       *[other] ha un potere
    } che annulla, quindi la casella { $square } non fa nulla.
annul-last-wins = Anche un «annulla» si può annullare: il { $source } arriva dopo, e vince.
annul-wins-clash = Il { $source } e il { $what } si scontrano, e in uno scontro vince sempre chi annulla.
annul-move-lost = La mossa annullata conta comunque come la mossa del { $side } in questo turno.
annul-battle-lost = La battaglia annullata conta comunque come la battaglia del { $side } in questo turno.
annul-summon-lost = L’evocazione è annullata, quindi il { $card } va nella tomba.
annul-no-refund = Il { $side } non riprende quello che ha pagato.
annul-trap-lost = Il { $card } è stat{ $card_o } annullat{ $card_o }, ma va nella tomba lo stesso.
annul-other-sort = Il { $source } annulla solo { $sort ->
        [prophecy] una profezia
        [power] un potere
        [trap] un trabocchetto che scatta
        [move] una mossa
        [battle] una battaglia
        [summon] un’evocazione
       *[other] una casella speciale
    }{ $whose ->
        [enemy] { " " }dell’avversario
       *[other] { "" }
    }, quindi non può fermare il { $what }.
annul-must-name = Per annullare una carta in gioco, come il { $cards }, bisogna indicarla quando si usa il { $source }.
annul-too-late = Un «annulla» non cancella un effetto già risolto, né un lifo già segnato in tabella.
annul-in-play-works = «Annulla» funziona su tutto, anche su una carta già in gioco: il { $source } annulla il { $card }, che va nella tomba.
annul-in-play-too_late = Il { $card } è già in gioco: il { $source } arriva troppo tardi per annullarl{ $card_o }.
annul-lifo-lost = Il lifo annullato resta speso: il { $side } non lo riprende.
