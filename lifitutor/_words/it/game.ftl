game-stops-at-end = Il { $card } si ferma sull’ultima casella del suo percorso e perde il resto del movimento.
game-not-won-yet = Il { $card } è sull’ultima casella del suo percorso, ma per vincere non basta.
game-wins = Il { $card } supera la fine del suo percorso: vince il { $side }.
game-wins-reach = Il { $side } ha raggiunto la fine del suo percorso e vince.
game-arrives = Il { $card } supera la fine del suo percorso. Arrivi del { $side }: { $count } su { $goal }.
game-leaves = Chi arriva esce dal gioco, quindi il { $card } lascia il tabellone.
game-wins-arrive = Il { $card } supera la fine del suo percorso{ $goal ->
        [1] { "" }
       *[other] , e con questo gli arrivi sono { $count }
    }: vince il { $side }.
game-wins-towers = Il { $side } tiene { $count ->
        [one] una torre avversaria
       *[other] { $count } torri avversarie
    } senza nemici sopra, e vince.
game-fallen = Caduti del { $side }: { $count } su { $goal }.
game-wins-fallen = L’avversario del { $side } ha perso { $count ->
        [one] un mercenario
       *[other] { $count } mercenari
    }: vince il { $side }.
game-both-win = I due giocatori vincerebbero insieme: prevale il { $side }, che è di turno.
game-off-route = La casella { $square } non è sul percorso del { $side }, quindi il { $card } non può andarci.
game-stranded = Il { $card } è sulla casella { $square }, fuori dal percorso del { $side }: da lì non può né avanzare né arretrare.
game-restarts = Il { $card } è fuori dal percorso del { $side }, quindi riparte dalla prima casella.
game-rolls = Il { $card } tira { $count ->
        [one] un dado e lo somma
       *[other] { $count } dadi e li somma
    } al proprio valore.
game-dice-due = Per questa battaglia { $count ->
        [one] serve un dado
       *[other] servono { $count } dadi, prima quelli di chi attacca, ciascuno
    } da 1 a { $number }.
game-no-aggression = L’aggressività non conta per chi { $role ->
        [attacker] attacca
       *[other] si difende
    }, quindi il { $card } non la usa.
game-no-lifi = I lifi non contano per chi { $role ->
        [attacker] attacca
       *[other] si difende
    }, quindi il { $side } non ne spende.
game-lifo-spent = Il lifo { $face } del { $side } vale +{ $count } in questa battaglia.
game-hand-limit = Il { $side } ha in mano { $count } { $suit }, e in questo gioco il limite per quella mano è { $limit }, non 4.
game-rule-stands = La regola { $rule } non è una carta né una mossa, quindi il { $source } non la annulla.
game-reworded = Nel testo del club la regola { $rule } dice: «{ $text }». Noi ne applichiamo una versione scritta in altro modo, e nessun giudice ha ancora detto che il senso è lo stesso.

game-not-squares = «{ $value }» non indica delle caselle. Scrivi un numero, oppure un tratto come 1-20 (o 20-1, per contare all’indietro).
game-route-short = Il percorso del { $side } deve avere almeno due caselle.
game-route-twice = Il percorso del { $side } passa due volte dalla casella { $square }. Un percorso non ha bivi e non torna sui suoi passi: in un anello finisce sulla casella che precede la partenza.
game-home-shared = La casella { $square } è nel terreno di entrambi i giocatori: può essere di uno solo, o di nessuno.
game-tower-at-end = Sulla casella { $square } non può esserci una torre: lì comincia o finisce il percorso del { $side }.
game-tower-unowned = La torre sulla casella { $square } non è nel terreno di nessuno, ma le regole parlano di torri proprie e avversarie. Di’ di chi è quella casella, sotto «terreno» (home).
game-square-unreached = Dalla casella { $square } non passa nessun percorso, quindi lì non possono esserci torri né caselle speciali.
game-addend-repeated = «{ $addend }» può contare { $count ->
        [one] una volta sola
       *[other] al massimo { $count } volte
    } per ciascun combattente.
game-one-way-each = Ogni voce della vittoria deve indicare un solo modo di vincere: arrivati (arrive), torri (towers) o caduti (fallen). Ne basta uno qualsiasi.
game-way-twice = Questo modo di vincere è indicato due volte.
game-too-few-towers = Il { $side } non può vincere con { $goal ->
        [one] una torre avversaria
       *[other] { $goal } torri avversarie
    }: sul suo percorso { $count ->
        [0] non ce ne sono
        [one] ce n’è una sola
       *[other] ce ne sono solo { $count }
    }.
game-rule-is-a-power = Il programma applica solo le regole che valgono sempre, a ogni turno, oppure ogni volta che succede qualcosa. Questa non riesce a leggerla così.
game-rule-of-a-card = Sembra il testo di un singolo mercenario. Di’ a quali mercenari o a quali giocatori si applica.
game-rule-whose = Non è chiaro quale dei due giocatori debba farlo o scegliere. Dillo con «ogni giocatore» o «il suo proprietario».
game-rule-is-text = La regola { $rule } resta un testo, e il programma non la applica. { $cause }

game-say-squares = Il tabellone ha { $count } caselle.
game-say-route = Percorso del { $side }: { $stretches }.
game-say-homes = Terreno del Rosso: { $red }. Terreno del Blu: { $blue }.
game-say-towers = { $towers_count ->
        [0] Non ci sono torri.
        [one] La torre è sulla casella { $towers }.
       *[other] Le torri sono sulle caselle { $towers }.
    }
game-say-attack = il suo attacco
game-say-defence = la sua difesa
game-say-aggression = l’aggressività (se la usa)
game-say-lifi = i lifi che spende
game-say-die = { $count ->
        [one] un dado
       *[other] { $count } dadi
    }
game-say-battle = Chi attacca conta { $attacker }; chi si difende conta { $defender }. { $count ->
        [0] I lifi non contano
       *[other] Ogni lifo vale { $count }
    }. Il totale più basso perde.
game-say-victory = Vince chi { $ways }.
game-say-or = { $first }, oppure { $rest }
game-say-win-arrive = porta { $count ->
        [one] un mercenario
       *[other] { $count } mercenari
    } oltre la fine del proprio percorso
game-say-win-towers = tiene { $count ->
        [one] una torre avversaria
       *[other] { $count } torri avversarie
    } senza nemici sopra
game-say-win-fallen = distrugge { $count ->
        [one] un mercenario avversario
       *[other] { $count } mercenari avversari
    }
game-square-how-long = Scrivi per quanto tempo, per esempio «fino al tuo prossimo turno».
