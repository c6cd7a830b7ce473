lifo-none = { $side } non ha lifi { $face } in tabella.
lifo-block-not-your-turn = { $side } può usare { $face } nel proprio turno, e questo non lo è.
lifo-not-your-turn = { $side } non può spendere { $face } nel turno avversario.
lifo-too-early = A parte i due che cancellano, i lifi in tabella si spendono dalla fase Carte in poi: { $side } non può ancora spendere { $face }.
lifo-too-late = Il turno è all’ultima fase: per { $side } è troppo tardi per spendere { $face }.
lifo-wrong-moment = Adesso non si può spendere { $face }: { $face_id ->
        [reroll] serve durante un lancio
        [summon] serve a pagare un’evocazione
       *[other] serve in battaglia
    }.
lifo-nobody-to-move = Non c’è nessun mercenario che { $side } possa muovere con { $face }.
lifo-forward-own = Avanzamento muove solo i mercenari di { $side }, e { $card } non è tra questi.
lifo-tower-attacker = { $card } sta attaccando su una torre, quindi non può usare lifi.
lifo-tower-both = Su una torre non può usare lifi nemmeno chi si difende, cioè { $card }.
lifo-tower-defender = Su una torre i lifi sono vietati solo a chi attacca: { $card }, che si difende, può usarli.
lifo-not-for-battle = { $side } { $role ->
        [attacker] sta attaccando
       *[other] si sta difendendo
    } e non può spendere { $face } in questa battaglia.
lifo-nothing-to-erase = { $face } cancella un lifo { $erased } avversario, e { $other } non ne ha.
lifo-spent-in-battle = Il lifo { $face } di { $side } vale +1 in questa battaglia.
lifo-erased-in-battle = Con { $face }, { $side } cancella il lifo { $erased } che { $other } ha speso in questa battaglia.
lifo-erased = Con { $face }, { $side } cancella un lifo { $erased } dalla tabella di { $other }.
lifo-erased-no-battle = Con { $face }, { $side } cancella un lifo { $erased } dalla tabella di { $other }: non serve una battaglia.
lifo-back-own = { $side } spende un lifo Indietro della tabella per far arretrare il proprio { $card }.
lifo-back-enemy = Il lifo Indietro vale anche sugli avversari: { $side } ne spende uno della tabella su { $card }.
lifo-one-square = Un lifo { $face } sposta { $card } di una casella.
lifo-announced = { $side } spende un lifo { $face }{ $targets_count ->
        [0] { "" }
       *[other] { " " }su { $targets }
    }.
lifo-foiled = Il lifo { $face } non può più avere effetto, e va perso.
lifo-spent-is-safe = { $face } cancella solo i lifi in tabella, e { $other } ha già speso il suo lifo { $erased }.
