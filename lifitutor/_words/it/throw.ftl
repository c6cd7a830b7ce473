throw-made = Il { $side } lancia i lifi: { $faces_count ->
        [0] niente
       *[other] { $faces }
    }.
throw-done = Il lancio è risolto: ora il { $side } può evocare e giocare carte.
throw-skip-stands = Il { $face } è rimasto tra i lifi usciti, quindi il { $side } deve indovinare il lancio della moneta.
throw-copy-nothing = Nel lancio non resta nessun’altra faccia: il Copiatore non ha nulla da copiare.
throw-multiply-nothing = Nel lancio non c’è nessuna faccia che il Moltiplicatore possa raddoppiare.
throw-recorded = Il { $side } segna { $faces } nella tabella dei lifi.
throw-reroll-not-now = Il Ritira dado si usa subito dopo il lancio, prima che accada altro.
throw-reroll-not-yours = Il lancio non è del { $side }, che quindi non può ritirare i dadi.
throw-face-absent = In questo lancio non c’è nessun lifo { $face }.
throw-reroll-none = Il { $side } non ha un lifo Ritira dado libero con cui rilanciare il { $face }.
throw-rerolled = Il { $side } spende un Ritira dado e rilancia il { $face }: esce { $result }.
throw-toss-won = Il { $side } indovina, e non salta il turno.
throw-toss-lost-next = Il { $side } non indovina: porta a termine questo turno, ma salterà il prossimo.
throw-toss-lost = Il { $side } non indovina, e salta questo turno.
throw-rest-lost = Insieme al turno si perde il resto del lancio: { $faces }.
throw-copy-not-table = Il lifo { $face } è nella tabella dei lifi ma non in questo lancio, quindi non si può copiare.
throw-copy-absent = Il lifo { $face } non è tra le altre facce di questo lancio, quindi non si può copiare.
throw-copied = Il { $side } sceglie il lifo { $face }, che è tra quelli usciti: il Copiatore ne diventa una copia.
throw-copied-table = Il { $side } copia un lifo { $face } dalla sua tabella dei lifi.
throw-multiply-refused = Qui il Moltiplicatore non può raddoppiare il lifo { $face }, ma solo { $options }.
throw-multiplied = Il Moltiplicatore raddoppia il lifo { $face }.
throw-upkeep-lost = Con il turno salta anche il mantenimento, quindi per il { $cards } non succede nulla.
throw-copy-gone = Il lifo { $face } era uscito, ma si può copiare solo una faccia che c’è ancora, e mai il Copiatore stesso.
throw-nothing-recorded = Il { $side } non ha lifi da segnare in tabella.
