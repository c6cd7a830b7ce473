turn-game-over = La partita è finita: non si può fare altro.
turn-nothing-asked = In questo momento a { $side } non viene chiesto nulla.
turn-pending = { $side } non può farlo adesso: prima va risolto ciò che è in sospeso.
turn-not-yours = È il turno di { $active }, quindi { $side } non può farlo.
turn-throw-first = { $side } deve prima lanciare i lifi: ogni turno comincia dal lancio.
turn-phase-past = La fase «{ $phase }» è passata: { $side } è già alla fase «{ $now }» e le fasi vanno in ordine.
turn-move-compulsory = { $side } può ancora muovere { $card }, quindi deve prima fare la mossa del turno.
turn-battle-optional = { $card } avrebbe potuto attaccare { $enemy }, ma combattere non è obbligatorio.
turn-battle-compulsory = { $card } può attaccare { $enemy }, quindi { $side } non può chiudere il turno senza dare battaglia.
turn-declared-over = { $side } dichiara finito il turno.
turn-excess-waits = { $side } ha troppe carte in mano, ma scarterà solo alla fine del proprio turno.
turn-hands-apart = { $side } tiene tutte e { $count } le carte: il limite è di 4 mercenari e 4 profezie, contati a parte.
turn-over-limit = { $side } ha in mano { $count } { $suit }, e il limite per quella mano è 4.
turn-excess-now = Il turno sta finendo: è adesso che { $side } deve scartare { $count ->
        [1] la carta
       *[other] le { $count } carte
    } in più.
turn-drawn = Dopo { $count ->
        [one] un turno
       *[other] { $count } turni
    } non ha vinto nessuno: la partita è patta.
turn-mark-ends = { $card } { $verb ->
        [protect] perde la protezione
       *[block] si libera dal blocco
    }.
turn-bonus-ends = { $card } perde il bonus di { $source }.
turn-own-bonus-ends = { $card } perde il bonus dato dal suo potere.
turn-begins = Comincia il turno di { $side }.
turn-skipped = { $side } aveva sbagliato la moneta di Salta turno, quindi salta questo turno.
turn-excess-loop = La mano di { $side } è tornata com’era, e andrebbe avanti così all’infinito: gli scarti si fermano qui.
turn-on-to-battle = La mossa è finita: ora viene la fase «Battaglia».
turn-on-to-end = La battaglia è finita: resta solo da chiudere il turno.
turn-move-optional = { $side } avrebbe potuto muovere, ma non è obbligatorio.
turn-skipped-still-ends = Anche un turno saltato ha una fine, quindi per { $side } vale il limite di carte in mano.
turn-summon-lifo-lost = I lifi Evocazione che { $side } non ha usato si perdono con il turno.
turn-effect-ends = Con il turno finisce anche ciò che { $source } aveva imposto o concesso.
