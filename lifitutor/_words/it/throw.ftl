throw-made = { $side } lancia i lifi: { $faces_count ->
        [0] niente
       *[other] { $faces }
    }.
throw-done = Il lancio è risolto: ora { $side } può evocare e giocare carte.
throw-skip-stands = { $face } è rimasto tra i lifi usciti, quindi { $side } deve indovinare il lancio della moneta.
throw-copy-nothing = Nel lancio non resta nessun’altra faccia: il Copiatore non ha nulla da copiare.
throw-multiply-nothing = Nel lancio non c’è nessuna faccia che il Moltiplicatore possa raddoppiare.
throw-recorded = { $side } segna { $faces } nella tabella dei lifi.
throw-reroll-not-now = Ritira dado si usa subito dopo il lancio, prima che accada altro.
throw-reroll-not-yours = Il lancio non è di { $side }, che quindi non può ritirare i dadi.
throw-face-absent = In questo lancio { $face } non c’è.
throw-reroll-none = { $side } non ha un lifo Ritira dado libero con cui rilanciare { $face }.
throw-rerolled = { $side } spende un Ritira dado e rilancia { $face }: esce { $result }.
throw-toss-won = { $side } indovina la moneta e non salta il turno.
throw-toss-lost-next = { $side } sbaglia la moneta: questo turno continua, ma salterà il prossimo.
throw-toss-lost = { $side } sbaglia la moneta e salta questo turno.
throw-rest-lost = Insieme al turno si perde il resto del lancio: { $faces }.
throw-copy-not-table = { $face } è nella tabella dei lifi ma non in questo lancio, quindi non si può copiare.
throw-copy-absent = { $face } non è tra le altre facce di questo lancio, quindi non si può copiare.
throw-copied = { $face } è tra le facce uscite e { $side } lo sceglie: il Copiatore vale come un altro lifo { $face }.
throw-copied-table = { $side } copia { $face } dalla propria tabella dei lifi.
throw-multiply-refused = Qui il Moltiplicatore non può raddoppiare { $face }, ma solo { $options }.
throw-multiplied = Il Moltiplicatore raddoppia { $face }.
throw-upkeep-lost = Con il turno salta anche il mantenimento, quindi per { $cards } non succede nulla.
throw-copy-gone = { $face } era uscito, ma si può copiare solo una faccia che c’è ancora, e mai il Copiatore stesso.
throw-nothing-recorded = { $side } non ha lifi da segnare in tabella.
