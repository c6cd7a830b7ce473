prompt-which = Il { $side } deve scegliere per il { $source }.
prompt-cards = Il { $side } sceglie su chi agisce il { $source }.
prompt-other = Il { $side } sceglie l’altra carta per il { $source }.
prompt-search = Il { $side } cerca nel mazzo per il { $source }.
prompt-discard = Il { $side } sceglie che cosa scartare per il { $source }.
prompt-sacrifice = Il { $side } sceglie chi sacrificare per il { $source }.
prompt-swap = Il { $side } sceglie che cosa cambiare per il { $source }.
prompt-order = Il { $side } sceglie l’ordine delle carte, a partire da quella più in alto.
prompt-may = Il { $side } vuole usare l’effetto del { $source }?
prompt-branch = Il { $side } sceglie uno degli effetti del { $source }.
prompt-number = Il { $side } sceglie un numero per il { $source }.
prompt-suit = Il { $side } sceglie tra mercenari e profezie per il { $source }.
prompt-side = Il { $side } sceglie su quale giocatore agisce il { $source }.
prompt-arrival = Il { $side } sceglie su quale casella entra il mercenario.
prompt-dice = Il { $side } tira i dadi per il { $source }.
prompt-coin = Il { $side } lancia una moneta per il { $source }.
prompt-lifi = Il { $side } lancia i lifi per il { $source }.
prompt-shuffle = Il { $side } mischia il mazzo.
prompt-random = Il { $source } estrae a sorte.
prompt-option-yes = sì
prompt-option-no = no
prompt-option-branch = effetto { $number }
prompt-wrong-count = Per il { $source }, il { $side } deve scegliere { $exact ->
        [1] esattamente
       *[other] al massimo
    } { $count ->
        [1] 1 carta
       *[other] { $count } carte diverse
    }.
prompt-wrong-option = Per il { $source }, il { $side } può scegliere solo tra: { $options }.
prompt-wrong-square = La casella { $number } non è tra quelle che il { $source } permette.
prompt-wrong-dice = Per il { $source } si { $count ->
        [1] tira 1 dado
       *[other] tirano { $count } dadi
    }.
prompt-wrong-lifi = Per il { $source } si { $count ->
        [1] lancia 1 lifo
       *[other] lanciano { $count } lifi
    }.
prompt-wrong-order = Il caso può scegliere solo tra le carte indicate dal { $source }, ciascuna una volta.
prompt-place = Il { $side } sceglie la casella per il { $source }.
prompt-gain = Il { $side } sceglie quale lifo dà il { $source }.
prompt-own_lifo = Il { $side } sceglie un lifo della propria tabella per il { $source }.
prompt-enemy_lifo = Il { $side } sceglie un lifo della tabella avversaria per il { $source }.
prompt-thrown_lifo = Il { $side } sceglie uno dei lifi usciti per il { $source }.
prompt-new_face = Il { $side } sceglie la nuova faccia per il { $source }.
prompt-die = Il { $side } sceglie quale dado ritirare per il { $source }.
prompt-entry = Il { $side } sceglie su quale casella il { $source } fa entrare il mercenario.
prompt-unanswered = { $what } Nessuna voce di «then» risolve la scelta.{ $refusal } Le risposte possibili sono: { $answers }
prompt-unrolled = { $what } Nessuna voce di «then» dice che cosa esce.{ $refusal } Per esempio: { $answers }
prompt-step_in = Il { $side } vuole usare il { $source }, dalla mano, al posto della distruzione?
