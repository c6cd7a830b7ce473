annul-nothing = Non c’è nulla in sospeso, quindi { $source } non ha niente da annullare.
annul-first-stands = { $what } è a sua volta un «annulla», e vale il primo: { $source } non può farci nulla.
annul-face = «Annulla» funziona su tutto, anche sui lifi: { $source } annulla { $face }.
annul-skip-turn = Annullato { $face }, a { $side } non serve lanciare la moneta.
annul-one-face = Un «annulla» cancella una sola faccia. Il resto del lancio rimane: { $faces }.
annul-done = { $source } annulla { $what }{ $sort ->
        [prophecy] , quindi nessuno dei suoi effetti avviene
        [power] , quindi nessuno dei suoi effetti avviene
        [trap] , quindi nessuno dei suoi effetti avviene
       *[other] : «annulla» funziona su tutto
    }.
annul-square = Di norma una casella speciale non si ferma, ma { $source } { $by ->
        [prophecy] è una profezia
       *[other] ha un potere
    } che annulla, quindi la casella { $square } non fa nulla.
annul-last-wins = Anche un «annulla» si può annullare: { $source } arriva dopo, e vince.
annul-wins-clash = { $source } e { $what } si scontrano, e in uno scontro vince sempre chi annulla.
annul-move-lost = La mossa annullata conta comunque come la mossa di { $side } in questo turno.
annul-battle-lost = La battaglia annullata conta comunque come la battaglia di { $side } in questo turno.
annul-summon-lost = Annullata l’evocazione, { $card } va nella tomba.
annul-no-refund = Ciò che { $side } ha pagato non viene restituito.
annul-trap-lost = Anche se annullato, il trabocchetto { $card } è consumato e va nella tomba.
annul-other-sort = { $source } annulla solo { $sort ->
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
    }, quindi non può fermare { $what }.
annul-must-name = Per annullare una carta in gioco, come { $cards }, bisogna indicarla quando si usa { $source }.
annul-too-late = Un «annulla» non cancella un effetto già risolto, né un lifo conservato in tabella.
annul-in-play-works = «Annulla» funziona su tutto, anche su una carta già in gioco: { $source } annulla { $card }, che va nella tomba.
annul-in-play-too_late = La carta { $card } è già in gioco: { $source } arriva troppo tardi per annullarla.
annul-lifo-lost = Il lifo annullato resta speso: { $side } non lo riprende.
