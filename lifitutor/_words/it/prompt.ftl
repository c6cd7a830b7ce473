prompt-which = { $side } deve scegliere per { $source }.
prompt-cards = { $side } sceglie su chi agisce { $source }.
prompt-other = { $side } sceglie l’altra carta per { $source }.
prompt-search = { $side } cerca nel mazzo per { $source }.
prompt-discard = { $side } sceglie che cosa scartare per { $source }.
prompt-sacrifice = { $side } sceglie chi sacrificare per { $source }.
prompt-swap = { $side } sceglie che cosa cambiare per { $source }.
prompt-order = { $side } sceglie l’ordine delle carte, a partire da quella più in alto.
prompt-may = { $side } vuole fare ciò che { $source } permette?
prompt-branch = { $side } sceglie uno degli effetti di { $source }.
prompt-number = { $side } sceglie un numero per { $source }.
prompt-suit = { $side } sceglie tra mercenari e profezie per { $source }.
prompt-side = { $side } sceglie le carte di quale giocatore tocca { $source }.
prompt-arrival = { $side } sceglie su quale casella entra il mercenario.
prompt-dice = { $side } tira i dadi per { $source }.
prompt-coin = { $side } lancia una moneta per { $source }.
prompt-lifi = { $side } lancia i lifi per { $source }.
prompt-shuffle = { $side } mischia il mazzo.
prompt-random = { $source } prende a caso.
prompt-option-yes = sì
prompt-option-no = no
prompt-option-branch = effetto { $number }
prompt-wrong-count = Per { $source }, { $side } deve scegliere { $exact ->
        [1] esattamente
       *[other] al massimo
    } { $count ->
        [1] 1 carta
       *[other] { $count } carte diverse
    }.
prompt-wrong-option = Per { $source }, { $side } può scegliere solo tra: { $options }.
prompt-wrong-square = La casella { $number } non è tra quelle che { $source } permette.
prompt-wrong-dice = Per { $source } si { $count ->
        [1] tira 1 dado
       *[other] tirano { $count } dadi
    }.
prompt-wrong-lifi = Per { $source } si { $count ->
        [1] lancia 1 lifo
       *[other] lanciano { $count } lifi
    }.
prompt-wrong-order = Il caso può scegliere solo tra le carte indicate da { $source }, ciascuna una volta.
prompt-place = { $side } sceglie la casella per { $source }.
prompt-gain = { $side } sceglie quale lifo dà { $source }.
prompt-own_lifo = { $side } sceglie un lifo della propria tabella per { $source }.
prompt-enemy_lifo = { $side } sceglie un lifo della tabella avversaria per { $source }.
prompt-thrown_lifo = { $side } sceglie uno dei lifi usciti per { $source }.
prompt-new_face = { $side } sceglie la nuova faccia per { $source }.
prompt-die = { $side } sceglie quale dado ritirare per { $source }.
prompt-entry = { $side } sceglie su quale casella { $source } fa entrare il mercenario.
prompt-unanswered = { $what } Nessuna voce di «then» risolve la scelta.{ $refusal } Le risposte possibili sono: { $answers }
prompt-unrolled = { $what } Nessuna voce di «then» dice che cosa esce.{ $refusal } Per esempio: { $answers }
prompt-step_in = { $side } vuole usare { $source }, dalla mano, al posto della distruzione?
