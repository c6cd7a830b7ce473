turn-game-over = La partita è finita: non si può fare altro.
turn-nothing-asked = In questo momento il { $side } non ha niente da scegliere.
turn-pending = Il { $side } non può farlo adesso: prima va risolto ciò che è in sospeso.
turn-not-yours = È il turno del { $active }, quindi il { $side } non può farlo.
turn-throw-first = Il { $side } deve prima lanciare i lifi: ogni turno comincia dal lancio.
turn-phase-past = La fase «{ $phase }» è passata: il { $side } è già alla fase «{ $now }» e le fasi vanno in ordine.
turn-move-compulsory = Il { $side } può ancora muovere il { $card }, quindi deve prima fare la mossa del turno.
turn-battle-optional = Il { $card } avrebbe potuto attaccare il { $enemy }, ma combattere non è obbligatorio.
turn-battle-compulsory = Il { $card } può attaccare il { $enemy }, quindi il { $side } non può chiudere il turno senza dare battaglia.
turn-declared-over = Il { $side } dichiara finito il turno.
turn-excess-waits = Il { $side } ha troppe carte in mano, ma scarterà solo alla fine del proprio turno.
turn-hands-apart = Il { $side } tiene tutte e { $count } le carte: il limite è di 4 mercenari e 4 profezie, contati a parte.
turn-over-limit = Il { $side } ha in mano { $count } { $suit }, e il limite per quella mano è 4.
turn-excess-now = Il turno sta finendo: è adesso che il { $side } deve scartare { $count ->
        [1] la carta
       *[other] le { $count } carte
    } in più.
turn-drawn = Dopo { $count ->
        [one] un turno
       *[other] { $count } turni
    } non ha vinto nessuno: la partita è patta.
turn-mark-ends = Il { $card } non è più { $verb ->
        [protect] protett{ $card_o }
       *[block] bloccat{ $card_o }
    }.
turn-bonus-ends = Il { $card } perde il bonus del { $source }.
turn-own-bonus-ends = Il { $card } perde il bonus dato dal suo potere.
turn-begins = Comincia il turno del { $side }.
turn-skipped = Il { $side } non aveva indovinato la moneta del Salta turno, quindi salta questo turno.
turn-excess-loop = La mano del { $side } è tornata com’era, e andrebbe avanti così all’infinito: gli scarti si fermano qui.
turn-on-to-battle = La mossa è finita: si passa alla fase «Battaglia».
turn-on-to-end = La battaglia è finita: resta solo da chiudere il turno.
turn-move-optional = Il { $side } avrebbe potuto muovere, ma non è obbligatorio.
turn-skipped-still-ends = Anche un turno saltato ha una fine, quindi per il { $side } vale il limite di carte in mano.
turn-summon-lifo-lost = I lifi Evocazione che il { $side } non ha usato si perdono con il turno.
turn-effect-ends = Con il turno finisce anche l’effetto del { $source }.
