dice-erase = Il { $source } cancella { $faces } dalla tabella del { $side }.
dice-steal_lifi = Il { $source } sposta { $faces } dalla tabella del { $other } a quella del { $side }.
dice-swap_lifi = Il { $source } scambia { $faces } tra le tabelle del { $side } e del { $other }.
dice-convert = Nella tabella del { $side }, il { $source } trasforma { $faces } in { $results }.
dice-no-lifi = Il { $source } non trova lifi su cui agire.
dice-no-gain = Il { $source } non dà lifi al { $side }.
dice-nothing-to-change = In questo momento non c’è un risultato che il { $source } possa cambiare.
dice-reroll_lifi = Per effetto del { $source }, il { $side } ritira { $faces } e ottiene { $results }.
dice-turn_face = Nel lancio del { $side }, il { $source } gira { $faces } su { $results }.
dice-thrown-more = Per effetto del { $source }, il { $side } aggiunge al lancio: { $faces }.
dice-thrown-apart = Per effetto del { $source }, il { $side } lancia altri lifi ({ $faces }), di cui contano solo quelli che si segnano in tabella.
dice-reroll_dice = Per effetto del { $source }, il { $side } ritira e ora fa { $dice }.
dice-due = Per effetto del { $source }, il { $side } { $count ->
        [0] non tira dadi numerati
        [1] tira un solo dado numerato
       *[other] tira { $count } dadi numerati
    }.
dice-lifi-due = Per effetto del { $sources }, il { $side } { $count ->
        [0] non lancia lifi
        [1] lancia un solo lifo
       *[other] lancia { $count } lifi
    }.
dice-empty-throw = Il { $side } comincia il turno senza lanciare lifi.
