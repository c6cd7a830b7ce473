dice-erase = { $source } cancella { $faces } dalla tabella di { $side }.
dice-steal_lifi = { $source } sposta { $faces } dalla tabella di { $other } a quella di { $side }.
dice-swap_lifi = { $source } scambia { $faces } tra le tabelle di { $side } e { $other }.
dice-convert = Nella tabella di { $side }, { $source } trasforma { $faces } in { $results }.
dice-no-lifi = { $source } non trova lifi su cui agire.
dice-no-gain = { $source } non dà lifi a { $side }.
dice-nothing-to-change = In questo momento non c’è un risultato che { $source } possa cambiare.
dice-reroll_lifi = Per effetto di { $source }, { $side } ritira { $faces } e ottiene { $results }.
dice-turn_face = Nel lancio di { $side }, { $source } gira { $faces } su { $results }.
dice-thrown-more = Per effetto di { $source }, { $side } aggiunge al lancio: { $faces }.
dice-thrown-apart = Per effetto di { $source }, { $side } lancia: { $faces }. Fuori dal lancio del turno contano solo le facce che si trascrivono.
dice-reroll_dice = Per effetto di { $source }, { $side } ritira: ora i dadi fanno { $dice }.
dice-due = Per effetto di { $source }, { $side } { $count ->
        [0] non tira dadi numerati
        [1] tira un solo dado numerato
       *[other] tira { $count } dadi numerati
    }.
dice-lifi-due = Per effetto di { $sources }, { $side } { $count ->
        [0] non lancia lifi
        [1] lancia un solo lifo
       *[other] lancia { $count } lifi
    }.
dice-empty-throw = { $side } comincia il turno senza lanciare lifi.
