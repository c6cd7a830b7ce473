lifo-none = Il { $side } non ha lifi { $face } in tabella.
lifo-block-not-your-turn = Il { $side } può usare il { $face } nel suo turno, e adesso non tocca a lui.
lifo-not-your-turn = Il { $side } non può spendere un lifo { $face } nel turno dell’avversario.
lifo-too-early = A parte i due che cancellano, i lifi in tabella si spendono dalla fase Carte in poi: il { $side } non può ancora spendere un lifo { $face }.
lifo-too-late = Il turno è all’ultima fase: per il { $side } è troppo tardi per spendere un lifo { $face }.
lifo-wrong-moment = Adesso non si può spendere un lifo { $face }: { $face_id ->
        [reroll] serve durante un lancio
        [summon] serve a pagare un’evocazione
       *[other] serve in battaglia
    }.
lifo-nobody-to-move = Il { $side } non ha nessun mercenario da muovere con un lifo { $face }.
lifo-forward-own = Il lifo Avanzamento muove solo i mercenari del { $side }, e il { $card } non è su{ $card_o }.
lifo-tower-attacker = Il { $card } sta attaccando su una torre, quindi non può usare lifi.
lifo-tower-both = Su una torre non può usare lifi nemmeno chi si difende, cioè il { $card }.
lifo-tower-defender = Su una torre i lifi sono vietati solo a chi attacca: il { $card }, che si difende, può usarli.
lifo-not-for-battle = Il { $side } { $role ->
        [attacker] sta attaccando
       *[other] si sta difendendo
    } e non può spendere un lifo { $face } in questa battaglia.
lifo-nothing-to-erase = Il { $face } cancella un lifo { $erased } avversario, e il { $other } non ne ha.
lifo-spent-in-battle = Il lifo { $face } del { $side } vale +1 in questa battaglia.
lifo-erased-in-battle = Con un { $face }, il { $side } cancella il lifo { $erased } che il { $other } ha speso in questa battaglia.
lifo-erased = Con un { $face }, il { $side } cancella un lifo { $erased } dalla tabella del { $other }.
lifo-erased-no-battle = Con un { $face }, il { $side } cancella un lifo { $erased } dalla tabella del { $other }: non serve una battaglia.
lifo-back-own = Il { $side } spende un lifo Indietro della tabella per far arretrare il { $card }, che è su{ $card_o }.
lifo-back-enemy = Il lifo Indietro vale anche sugli avversari, quindi il { $side } può spenderne uno sul { $card }.
lifo-one-square = Un lifo { $face } sposta il { $card } di una casella.
lifo-announced = Il { $side } spende un lifo { $face }{ $targets_count ->
        [0] { "" }
       *[other] { " " }sul { $targets }
    }.
lifo-foiled = Il lifo { $face } non può più avere effetto, e va perso.
lifo-spent-is-safe = Il { $face } cancella solo i lifi in tabella, e il { $other } ha già speso il suo lifo { $erased }.
